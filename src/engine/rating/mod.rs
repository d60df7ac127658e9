//! How able a pupil is, on the puzzles' scale. `gap` is always ability minus difficulty.
//! Functions come from `libm`, so that ratings are the same natively and in wasm.

mod ability;
mod elo;
mod response;

pub(crate) use ability::Ability;
pub use elo::Elo;
pub(crate) use response::{Response, chance_right, draw_score};
pub use response::{expected_score, signed_residual_time};
