//! What a player does, as a state machine: [`Game::update`] takes an event and the time, and
//! returns effects for the shell to perform. Nothing here knows the browser, a clock or storage.

pub mod answer;
pub mod coins;
mod dealer;
pub mod event;
pub mod hint;
mod machine;
pub mod marks;
pub mod preferences;
pub mod review;
pub mod round;
pub mod row;
pub mod settings;
pub mod spotlight;
pub mod text;
pub mod turn;
pub mod tutorial;

#[cfg(test)]
mod tests;

pub use machine::{Game, Screen};
