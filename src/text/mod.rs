//! Typed access to the words in `static/locales`, which `build/` compiles. Each English file is a
//! module here, as in `language.say(menus::PLAY)` and `play::puzzle_of(language, 2, 10)`.

mod catalogue;
mod language;
mod messages;
pub mod phrases;
mod value;

#[cfg(test)]
mod tests;

pub use language::{Language, Message};
pub use messages::*;

/// What is kept of a name that a user typed.
pub fn one_line(text: &str, most_chars: usize) -> String {
    text.chars().filter(|c| !c.is_control()).take(most_chars).collect()
}

/// The start of what a user typed, to quote it.
pub fn excerpt(text: &str) -> String {
    const SHOWN: usize = 48;
    let start: String = text.chars().take(SHOWN).collect();
    let ellipsis = if start.len() < text.len() { "…" } else { "" };
    start.replace(char::is_control, " ") + ellipsis
}
