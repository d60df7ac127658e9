//! Strategies for the classic game, in which the breaker chooses the guesses.

mod bitsets;
mod chooser;
mod colours_first;
mod method;
mod optimal;
pub mod packed;
mod scan;
pub mod static_game;
mod suggest;
mod symmetry;
mod tally;
mod tree;
#[cfg(not(target_arch = "wasm32"))]
mod vectors;

pub use method::{Method, TooLarge};
pub use suggest::{Suggestion, suggest};
pub use tree::{Tree, total_guesses};
