//! The command, run as users run it.

mod bad_input;
mod calibrate;
mod lab;
mod logs;
mod puzzles;
mod reasoning;
mod run;
#[cfg(feature = "server")]
mod school;
mod simulate;
mod simulated_log;
mod strategy;
