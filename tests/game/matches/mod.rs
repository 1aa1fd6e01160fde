//! Matches, on a simulated clock.

mod disputes;
mod fairness;
mod pacing;
mod people;
mod random;
mod scene;
mod setup;
mod timing;
