//! The game, through the public API.

#![cfg(all(feature = "bundled", feature = "builder", feature = "serde"))]

mod awards;
mod bots;
mod forgiving;
mod hosting;
mod house_rules;
mod json;
mod leaflet;
mod limits;
mod matches;
mod named_themes;
mod narration;
mod playthroughs;
mod random_games;
mod reseal;
mod rulings;
mod saves;
mod simulation;
mod support;
