//! The classic game, in which the breaker chooses the guesses.

pub mod coach;
mod contest;
mod save;
mod scoring;
mod setup;

#[cfg(test)]
mod tests;

pub use contest::{Contest, Move, Phase, Row};
#[cfg(any(test, fuzzing))]
pub use save::FORMAT;
pub use setup::{MOST_PLAYERS, Mode, PRESETS, Setup};
