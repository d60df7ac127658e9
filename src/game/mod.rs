//! What a player does, as a state machine: [`Game::update`] takes an event and the time, and
//! returns effects for the shell to perform. Nothing here knows the browser, a clock or storage.

pub mod answer;
pub mod bank;
pub mod boards;
pub mod card;
pub mod carried;
pub mod chapters;
pub mod classic;
pub mod coins;
pub mod courier;
pub mod dealer;
pub mod event;
pub mod garden;
mod grade;
pub mod hint;
pub mod ideas;
pub mod keys;
pub mod lab;
pub mod learner;
pub mod letters;
pub mod log;
mod machine;
pub mod marks;
pub mod mastery;
pub mod misreading;
pub mod notice;
pub mod page;
pub mod path;
pub mod pencil;
pub mod player;
pub mod preferences;
pub mod purse;
pub mod reports;
pub mod reveal;
pub mod review;
pub mod round;
pub mod row;
pub mod save;
pub mod scene;
pub mod screen;
pub mod settings;
pub mod simulation;
pub mod skill;
pub mod spotlight;
pub mod standing;
pub mod task;
pub mod telling;
pub mod ties;
pub mod tray;
pub mod turn;
pub mod tutorial;
pub mod voices;
pub mod wording;
pub mod work;

#[cfg(test)]
pub(crate) mod tests;

pub use machine::{Game, Hosting, Scope, Transfer};
pub use screen::Screen;
