//! The signed-residual-time model of Maris and van der Maas (2012).

use libm::{exp, log};

/// What one answer says.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Response {
    /// A [`signed_residual_time`].
    Score(f64),
    /// Only whether it was right.
    Right(bool),
}

/// The share of the time that was left: positive for a right answer, and negative for a wrong one.
///
/// ```
/// assert_eq!(petalogic::engine::signed_residual_time(false, 10.0, 40.0), -0.75);
/// ```
pub fn signed_residual_time(right: bool, time: f64, limit: f64) -> f64 {
    let left = (1.0 - time / limit).max(0.0);
    if right { left } else { -left }
}

/// The mean score of a pupil whose ability is `gap` logits above the puzzle's difficulty.
pub fn expected_score(gap: f64) -> f64 {
    if gap.abs() < 1e-4 { gap / 3.0 } else { 1.0 + 2.0 / (exp(2.0 * gap) - 1.0) - 1.0 / gap }
}

fn chance_right(gap: f64) -> f64 {
    1.0 / (1.0 + exp(-gap))
}

/// The score that lies at the fraction `uniform` of its distribution.
pub(crate) fn draw_score(gap: f64, uniform: f64) -> f64 {
    if gap.abs() < 1e-6 {
        2.0 * uniform - 1.0
    } else {
        log(uniform * exp(gap) + (1.0 - uniform) * exp(-gap)) / gap
    }
}

impl Response {
    pub fn likelihood(self, gap: f64) -> f64 {
        match self {
            Self::Right(right) => chance_right(if right { gap } else { -gap }),
            Self::Score(_) if gap.abs() < 1e-6 => 0.5,
            Self::Score(score) => gap * exp(gap * (score - 1.0)) / (1.0 - exp(-2.0 * gap)),
        }
    }

    /// The variance of its surprise, which is also how much it tells about the gap.
    pub fn information(self, gap: f64) -> f64 {
        match self {
            Self::Right(_) => chance_right(gap) * chance_right(-gap),
            Self::Score(_) if gap.abs() < 1e-2 => 1.0 / 3.0,
            Self::Score(_) => {
                let ratio = exp(-2.0 * gap.abs());
                1.0 / (gap * gap) - 4.0 * ratio / ((1.0 - ratio) * (1.0 - ratio))
            }
        }
    }

    /// How much better it is than was expected.
    pub fn surprise(self, gap: f64) -> f64 {
        match self {
            Self::Right(right) => f64::from(right) - chance_right(gap),
            Self::Score(score) => score - expected_score(gap),
        }
    }
}
