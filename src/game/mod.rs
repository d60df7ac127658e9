//! What a player does, as a state machine: [`Game::update`] takes an event and the time, and
//! returns effects for the shell to perform. Nothing here knows the browser, a clock or storage.

pub mod answer;
pub mod coins;
mod dealer;
pub mod event;
mod machine;
pub mod preferences;
pub mod round;
pub mod row;
pub mod settings;
pub mod text;
pub mod turn;

#[cfg(test)]
mod tests;

pub use machine::{Game, Screen};
