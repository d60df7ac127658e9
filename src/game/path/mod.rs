//! The path as one player finds it: what is open, what would help, and how a chapter begins.

mod intro;
mod offer;
mod sandbox;
mod stops;

pub use intro::{Intro, Scene};
pub use offer::offer;
pub use sandbox::Sandbox;
pub use stops::{State, Stop, earned, next, stops};
