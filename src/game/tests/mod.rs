//! The state machine, driven by timed events.

mod editing;
mod rounds;
mod scoring;
mod settings;
mod table;
