//! A predicted difficulty for every puzzle, and puzzles for every level.

mod features;
mod ladder;
mod level;
mod two_places;
mod weights;

pub use features::{Difficulty, Feature};
pub use level::Level;
pub(crate) use weights::Weights;
