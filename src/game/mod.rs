//! What a player does, as a state machine: [`Game::update`] takes an event and the time, and
//! returns effects for the shell to perform. Nothing here knows the browser, a clock or storage.

pub mod answer;
pub mod classic;
pub mod coins;
mod dealer;
pub mod event;
pub mod five_dice;
pub mod garden;
pub mod hint;
pub mod learner;
pub mod log;
mod machine;
pub mod marks;
pub mod player;
pub mod preferences;
pub mod reports;
pub mod review;
pub mod round;
pub mod row;
pub mod save;
pub mod scene;
pub mod settings;
pub mod simulation;
pub mod skill;
pub mod spotlight;
pub mod standing;
pub mod text;
pub mod turn;
pub mod tutorial;

#[cfg(test)]
mod tests;

pub use machine::{Game, Screen, Transfer};
