//! The chapters of the path, each about one idea: their data, and which of them a puzzle needs.

mod data;
mod glimpse;
mod needs;
mod run;
mod variation;

pub use data::{Chapter, Help, SandboxPlan};
pub use glimpse::Glimpse;
pub use needs::Needs;
pub use run::{Exercise, MOST_STARS, OnPath, Run, STARS_TO_PASS, Stars};
pub use variation::exercises;
