//! The classic game, in which the breaker chooses the guesses.

mod action;
pub mod coach;
mod contest;
mod keys;
mod pending;
mod save;
mod scoring;
mod setup;
mod shown;
mod sitting;
pub mod wording;

#[cfg(test)]
mod tests;

pub use action::{Action, Screen};
pub use contest::{Contest, Move, Phase};
pub use save::{Loaded, Request};
pub use setup::{MOST_PLAYERS, Mode, PRESETS, Setup};
pub use sitting::Sitting;
