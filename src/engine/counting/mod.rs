//! The mathematics of the lab: how often each score occurs.

pub mod dice;
mod distribution;
mod impossible;
pub mod score_map;

pub use distribution::{Distribution, MOST_ENUMERATED, score};
pub use impossible::{Impossible, impossible_scores};

/// The ways to take `part` of `whole`.
fn choose(whole: usize, part: usize) -> u128 {
    falling(whole, part) / falling(part, part)
}

/// The ways to take `part` of `whole` in order.
fn falling(whole: usize, part: usize) -> u128 {
    (0..part).map(|taken| whole.saturating_sub(taken) as u128).product()
}
