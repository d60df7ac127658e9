//! The default estimator: a normal belief about the pupil's ability. Each answer multiplies it by
//! its likelihood on a grid, and the result is summed up as a normal again.

use super::Response;

const FIRST_MEAN: f64 = -3.0;
const FIRST_VARIANCE: f64 = 3.5 * 3.5;

/// A little past the puzzles' range, so that a long run at either end is soon undone.
const LIMIT: f64 = 7.5;

/// The variance that each answer adds, since children learn.
const DRIFT: f64 = 0.01;
/// The variance that each day away adds: a summer holiday gives a logit either way.
const DRIFT_A_DAY: f64 = 0.02;

/// The weight of the latest surprise in their running mean.
const TREND_WEIGHT: f64 = 0.1;
/// A running mean beyond this is seldom chance: the child has changed, and the variance grows.
const TREND_NOISE: f64 = 0.22;
const TREND_DRIFT: f64 = 0.25;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Ability {
    pub mean: f64,
    pub variance: f64,
    pub trend: f64,
}

impl Default for Ability {
    fn default() -> Self {
        Self { mean: FIRST_MEAN, variance: FIRST_VARIANCE, trend: 0.0 }
    }
}

impl Ability {
    pub fn deviation(self) -> f64 {
        self.variance.sqrt()
    }

    /// The log-odds of solving a puzzle. The less is known of the pupil, the nearer to even they are.
    pub fn log_odds(self, difficulty: f64) -> f64 {
        (self.mean - difficulty) / self.doubt()
    }

    /// The difficulty that has these [`Self::log_odds`].
    pub fn difficulty_for(self, log_odds: f64) -> f64 {
        self.mean - log_odds * self.doubt()
    }

    /// MacKay's (1992) approximation of a logistic curve that is averaged over a normal belief.
    fn doubt(self) -> f64 {
        (1.0 + std::f64::consts::PI * self.variance / 8.0).sqrt()
    }

    /// The step before each update.
    pub fn age(&mut self, days_away: f64) {
        let change = TREND_DRIFT * (self.trend.abs() - TREND_NOISE).max(0.0);
        self.variance =
            (self.variance + DRIFT + DRIFT_A_DAY * days_away + change).min(FIRST_VARIANCE);
    }

    pub fn after(self, difficulty: f64, response: Response) -> Self {
        let mut total = 0.0;
        let mut sum = 0.0;
        let mut squares = 0.0;
        for point in -12..=12 {
            let deviations = f64::from(point) * 0.4;
            let shift = deviations * self.deviation();
            let prior = libm::exp(-deviations * deviations / 2.0);
            let weight = prior * response.likelihood(self.mean + shift - difficulty);
            total += weight;
            sum += weight * shift;
            squares += weight * shift * shift;
        }
        let shift = sum / total;
        let surprise = response.surprise(self.mean - difficulty);
        Self {
            mean: libm::fmin(libm::fmax(self.mean + shift, -LIMIT), LIMIT),
            variance: squares / total - shift * shift,
            trend: self.trend + TREND_WEIGHT * (surprise - self.trend),
        }
    }
}
