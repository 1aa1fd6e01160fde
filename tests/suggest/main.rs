//! Near misses, and the corrections of the forgiving rule.

#![cfg(all(feature = "bundled", feature = "builder"))]

mod accuracy;
mod children;
mod corrections;
mod search;
mod slips;
mod suggestions;
mod support;
