//! The mathematics of the game. It knows nothing of players, the clock, files or the browser.
//!
//! A [`Problem`] is a [`Board`] with any [`Clue`]s. A [`Puzzle`] is a problem with exactly one
//! answer. Both are read with `parse` and written with `to_string`, as in `2x3.AB-gr.AC-gr`.
//!
//! ```
//! use petalogic::engine::{Level, Puzzle, Seed};
//!
//! let puzzle = Level::new(10).unwrap().puzzle(Seed(1), 0);
//! assert_eq!(puzzle.to_string().parse::<Puzzle>()?, puzzle);
//! for step in puzzle.explain() {
//!     println!("{} on clues {:?}", step.technique().name(), step.clues());
//! }
//! # Ok::<(), petalogic::engine::PuzzleError>(())
//! ```

mod board;
pub(crate) mod bunch;
pub(crate) mod clashing;
mod code;
mod code_set;
pub(crate) mod counting;
mod difficulty;
pub(crate) mod explain;
mod feedback;
mod generate;
pub(crate) mod grid;
mod kind;
mod notation;
pub(crate) mod pause;
mod problem;
mod puzzle;
pub(crate) mod rating;
mod satisfy;
pub(crate) mod seed;
mod solve;
pub(crate) mod strategy;
pub(crate) mod tableau;
pub(crate) mod typed;
mod universe;

pub use board::{Board, BoardError};
pub use code::{Code, CodeError};
pub(crate) use difficulty::Weights;
pub use difficulty::{Difficulty, Feature, Level};
pub use explain::{Step, Technique};
pub use feedback::{Clue, Feedback, Rule};
pub use generate::Generator;
pub use kind::Kind;
pub use problem::{ClueError, Problem, ProblemError};
pub use puzzle::{Puzzle, PuzzleError};
pub use rating::{Elo, expected_score, signed_residual_time};
pub use seed::Seed;
pub use solve::Solutions;
pub use tableau::{ClueOrder, Formula, Tableau, TableauError, Work};
