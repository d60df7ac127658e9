//! What the game believes about a player's level, and which level it serves next.

use crate::engine::Level;
use crate::engine::rating::{Ability, Elo, Response};
use crate::engine::seed::Random;

const MOST_LEVELS_UP: u8 = 3;

/// The chance of success is drawn within this much of its target, for variety.
const CHANCE_SPREAD: f64 = 0.07;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Estimator {
    #[default]
    Bayes,
    /// The published one, for researchers. It takes hundreds of answers to find a level.
    Elo,
}

impl Estimator {
    pub const ALL: [Self; 2] = [Self::Bayes, Self::Elo];

    pub fn name(self) -> &'static str {
        ["bayes", "elo"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Challenge {
    Easy,
    Normal,
    Hard,
}

impl Challenge {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    fn chance(self) -> f64 {
        [0.9, 0.7, 0.6][self as usize]
    }
}

/// One answer, as the estimators take it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Observation {
    pub difficulty: f64,
    pub response: Response,
    /// False for any answer but a right one that the child found alone.
    pub may_rise: bool,
    pub days_away: f64,
}

/// Both estimators see every answer, so that either can be chosen at any time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Learner {
    pub ability: Ability,
    pub elo: Elo,
    pub last_level: Option<Level>,
    /// Whether the last answer could raise the rating. If not, it does not raise the level either.
    pub earned: bool,
}

impl Default for Learner {
    fn default() -> Self {
        let ability = Ability::default();
        Self { ability, elo: Elo::new(ability.mean), last_level: None, earned: false }
    }
}

impl Learner {
    pub fn rating(&self, estimator: Estimator) -> f64 {
        match estimator {
            Estimator::Bayes => self.ability.mean,
            Estimator::Elo => self.elo.rating,
        }
    }

    pub fn observe(
        &mut self,
        Observation { difficulty, response, may_rise, days_away }: Observation,
    ) {
        self.ability.age(days_away);
        let ability = self.ability.after(difficulty, response);
        if may_rise || ability.mean < self.ability.mean {
            self.ability = ability;
        }
        self.elo.age(days_away);
        let elo = self.elo.after(difficulty, response);
        if may_rise || elo.rating < self.elo.rating {
            self.elo = elo;
        }
        self.earned = may_rise;
        self.last_level = Some(Level::of_logits(difficulty));
    }

    pub fn next_level(
        &self,
        estimator: Estimator,
        challenge: Challenge,
        random: &mut Random,
    ) -> Level {
        let Some(last) = self.last_level else { return Level::FIRST };
        let chance = challenge.chance() + CHANCE_SPREAD * (2.0 * random.fraction() - 1.0);
        let highest = Level::new(last.number() + if self.earned { MOST_LEVELS_UP } else { 0 });
        let difficulty = match estimator {
            Estimator::Bayes => self.ability.difficulty_for(log_odds(chance)),
            Estimator::Elo => self.elo.rating - log_odds(chance),
        };
        Level::of_logits(difficulty).min(highest.unwrap_or(Level::LAST))
    }
}

/// The level that a pupil with this rating solves seven times in ten.
pub fn level_of(rating: f64) -> Level {
    Level::of_logits(rating - log_odds(Challenge::Normal.chance()))
}

fn log_odds(chance: f64) -> f64 {
    libm::log(chance / (1.0 - chance))
}
