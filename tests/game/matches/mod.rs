//! Matches, on a simulated clock.

mod disputes;
mod fairness;
mod golden;
mod pacing;
mod people;
mod random;
mod saves;
mod scene;
mod setup;
mod timing;
