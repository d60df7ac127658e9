//! The update of Klinkenberg, Straatemeier and van der Maas (2011), with its published constants.

use super::{Response, expected_score};

/// A pupil's ability or a puzzle's difficulty, as Math Garden rated them in 2011.
///
/// ```
/// use petalogic::engine::{Elo, signed_residual_time};
///
/// let (mut pupil, mut puzzle) = (Elo::new(6.0), Elo::new(5.5));
/// Elo::play(&mut pupil, &mut puzzle, signed_residual_time(true, 120.0, 900.0), [0.0, 0.0]);
/// assert!((pupil.rating - 6.02325541671409).abs() < 1e-12);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Elo {
    /// In logits.
    pub rating: f64,
    /// From 0 to 1. The higher it is, the further an answer moves the rating.
    pub uncertainty: f64,
}

impl Elo {
    /// A rating with full uncertainty.
    pub fn new(rating: f64) -> Self {
        Self { rating, uncertainty: 1.0 }
    }

    /// The step before each update: one more answer lowers the uncertainty, and days away raise it.
    pub(crate) fn age(&mut self, days_away: f64) {
        self.uncertainty =
            libm::fmin(libm::fmax(self.uncertainty - 1.0 / 40.0 + days_away / 30.0, 0.0), 1.0);
    }

    /// Updates both ratings after an answer with this [score](super::signed_residual_time).
    /// `days_away` is the days since the pupil last played, and since the puzzle was last played.
    pub fn play(pupil: &mut Self, puzzle: &mut Self, score: f64, days_away: [f64; 2]) {
        pupil.age(days_away[0]);
        puzzle.age(days_away[1]);
        let surprise = score - expected_score(pupil.rating - puzzle.rating);
        let (up, down) = (pupil.step(*puzzle), puzzle.step(*pupil));
        pupil.rating += up * surprise;
        puzzle.rating -= down * surprise;
    }

    /// For a puzzle that is met once, and whose rating is not kept.
    pub(crate) fn after(mut self, difficulty: f64, response: Response) -> Self {
        let mut puzzle = Self::new(difficulty);
        puzzle.age(0.0);
        self.rating += self.step(puzzle) * response.surprise(self.rating - difficulty);
        self
    }

    fn step(self, other: Self) -> f64 {
        0.0075 * (1.0 + 4.0 * self.uncertainty - 0.5 * other.uncertainty)
    }
}
