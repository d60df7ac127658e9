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

pub(crate) fn chance_right(gap: f64) -> f64 {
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

    pub fn is_right(self) -> bool {
        matches!(self, Self::Right(true))
            || matches!(self, Self::Score(score) if score.is_sign_positive())
    }

    /// Its [`Self::surprise`], and the variance of that, which is also how much it tells about the
    /// gap. `odds` is e to the power of `gap`: a fit has it as a product, and so spares the power.
    pub fn surprise_and_information(self, gap: f64, odds: f64) -> (f64, f64) {
        match self {
            Self::Right(right) => {
                let chance = odds / (1.0 + odds);
                (f64::from(right) - chance, chance * (1.0 - chance))
            }
            Self::Score(score) if gap.abs() < 1e-2 => (score - gap / 3.0, 1.0 / 3.0),
            Self::Score(score) => {
                let (coth, inverse) = (1.0 + 2.0 / (odds * odds - 1.0), 1.0 / gap);
                (score - coth + inverse, inverse * inverse + 1.0 - coth * coth)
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
