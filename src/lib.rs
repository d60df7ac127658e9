//! Petalogic is a deductive puzzle game for children. This crate's public part is its [`engine`].
//!
//! ```
//! use petalogic::engine::Puzzle;
//!
//! let puzzle: Puzzle = "2x3.AB-gr.AC-gr".parse()?;
//! assert_eq!(puzzle.answer().to_string(), "AA");
//! # Ok::<(), petalogic::engine::PuzzleError>(())
//! ```

pub mod engine;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;

// Natively it is compiled for its tests; the wasm lint finds what is really unused.
#[cfg_attr(not(feature = "web"), allow(dead_code, unused_imports))]
mod game;

#[cfg(feature = "web")]
#[doc(hidden)]
pub mod web;
