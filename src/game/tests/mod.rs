//! The state machine, driven by timed events.

mod adapting;
mod editing;
mod hints;
mod lessons;
mod lms;
mod players;
mod random_play;
mod rounds;
mod saving;
mod scoring;
mod settings;
mod table;
mod wording;
