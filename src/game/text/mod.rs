//! Every word that a player reads or hears, in English, Dutch and Spanish.
//!
//! The Dutch and Spanish are model-made translations.

pub mod classic;
pub mod flowers;
pub mod help;
pub mod lab;
pub mod maths;
pub mod menus;
mod message;
pub mod pages;
pub mod phrases;
pub mod play;
pub mod players;
pub mod proof;
mod reasons;
pub mod refusals;
pub mod voice;

pub(crate) use message::messages;
pub use message::{Language, Message, Plural, list};

/// What is kept of a name that a user typed.
pub fn one_line(text: &str, most_chars: usize) -> String {
    text.chars().filter(|c| !c.is_control()).take(most_chars).collect()
}
