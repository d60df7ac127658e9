//! A puzzle in play.

mod actions;
mod bar;
mod board;
mod cover;
mod screen;

pub use actions::Enabled;
pub use screen::Play;
