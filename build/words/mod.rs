//! From Fluent files to typed Rust calls, and to a catalogue for each language.

mod catalogue;
mod locale;
mod output;
mod plurals;
mod rust;
mod signature;

pub use locale::{Fault, Locale};
pub use output::{Output, compile};
