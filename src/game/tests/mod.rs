//! The state machine, driven by timed events.

mod adapting;
mod editing;
mod hints;
mod keys;
mod lessons;
mod lms;
mod players;
mod random_play;
mod rounds;
mod saving;
mod scoring;
mod screens;
mod settings;
mod table;
mod wording;
