//! Petalogic is a deductive puzzle game for children. This crate's public part is its [`engine`].
//!
//! ```
//! use petalogic::engine::Puzzle;
//!
//! let puzzle: Puzzle = "2x3.AB-gr.AC-gr".parse()?;
//! assert_eq!(puzzle.answer().to_string(), "AA");
//! # Ok::<(), petalogic::engine::PuzzleError>(())
//! ```

// The page and the command each use only part of the private code. What neither uses is found by
// the lint that has all features on.
#![cfg_attr(
    not(all(feature = "assets", feature = "server", feature = "web")),
    allow(dead_code, unused_imports)
)]

mod classroom;
mod drawing;
pub mod engine;
mod game;
mod store;
mod text;

#[cfg(feature = "assets")]
#[doc(hidden)]
pub mod assets;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;

#[cfg(feature = "server")]
#[doc(hidden)]
pub mod server;

#[cfg(feature = "web")]
#[doc(hidden)]
pub mod web;

#[cfg(any(test, fuzzing))]
#[doc(hidden)]
pub mod robustness;
