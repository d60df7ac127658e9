//! The classic game, in which the breaker chooses the guesses.

mod action;
pub mod coach;
mod contest;
mod save;
mod scoring;
mod setup;
mod sitting;

#[cfg(test)]
mod tests;

pub use action::{Action, Screen};
pub use contest::{Contest, Move, Phase, Row};
#[cfg(any(test, fuzzing))]
pub use save::FORMAT;
pub use setup::{MOST_PLAYERS, Mode, PRESETS, Setup};
pub use sitting::Sitting;
