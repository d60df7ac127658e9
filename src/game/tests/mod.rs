//! The state machine, driven by timed events.

mod editing;
mod hints;
mod rounds;
mod scoring;
mod settings;
mod table;
mod wording;
