//! The command, run as users run it.

mod bad_input;
mod puzzles;
mod reasoning;
mod run;
mod simulate;
