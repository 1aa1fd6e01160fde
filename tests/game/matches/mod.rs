//! Matches, on a simulated clock.

mod absence;
mod disputes;
mod fairness;
mod golden;
mod names;
mod pacing;
mod people;
mod powers;
mod random;
mod record;
mod saves;
mod scene;
mod setup;
mod timing;
