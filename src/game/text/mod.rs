//! Every word that a player reads or hears, in English, Dutch and Spanish.
//!
//! The Dutch and Spanish are model-made translations.

pub mod flowers;
pub mod menus;
mod message;
pub mod play;
pub mod refusals;

pub use message::{Language, Message, Plural, list};
