//! The state machine, driven by timed events.

mod adapting;
mod device;
mod editing;
mod handing_in;
mod hints;
mod keys;
mod lessons;
mod lms;
mod misreadings;
mod opening;
mod pictures;
mod players;
mod random_play;
mod random_tabs;
mod rounds;
mod saving;
mod scoring;
mod screens;
mod settings;
mod table;
mod tabs;
mod tasks;
mod tutorial;
mod wording;
