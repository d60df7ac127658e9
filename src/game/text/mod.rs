//! Every word that a player reads or hears, in English, Dutch and Spanish.
//!
//! The Dutch and Spanish are model-made translations.

pub mod flowers;
pub mod help;
pub mod lab;
pub mod menus;
mod message;
mod phrases;
pub mod play;
pub mod players;
pub mod proof;
mod reasons;
pub mod refusals;
pub mod voice;

pub use message::{Language, Message, Plural, list};
