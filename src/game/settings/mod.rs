//! What a link fixes. A setting that cannot be used is named and left out; the rest still hold.

mod declared;
mod fixed;
pub mod link;
mod values;

#[cfg(any(test, feature = "assets"))]
pub use declared::SETTINGS;
pub use fixed::{Cause, MAX_PUZZLES, MAX_SECONDS, MAX_TITLE_CHARS, Open, Refusal, Settings};
