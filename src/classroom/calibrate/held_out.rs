//! Whether predicted chances come true, on answers that had no part in the prediction.

use super::fit::{Given, fit};
use crate::engine::Seed;
use crate::engine::rating::chance_right;
use crate::game::learner::{Learner, Observation};

const FOLDS: usize = 5;
/// Until then the game's estimator is mostly its starting value.
const FIRST_ANSWERS: u32 = 5;

/// The answers whose predicted chance rounds to one multiple of 10%.
#[derive(Clone, Copy, Debug, serde::Serialize)]
pub struct Band {
    pub predictor: &'static str,
    pub percent: usize,
    pub held_out: u32,
    pub right: u32,
}

struct Bands([Band; 11]);

impl Bands {
    fn of(predictor: &'static str) -> Self {
        Self(std::array::from_fn(|tens| Band {
            predictor,
            percent: 10 * tens,
            held_out: 0,
            right: 0,
        }))
    }

    fn add(&mut self, log_odds: f64, &(.., response): &Given) {
        let band = &mut self.0[(10.0 * chance_right(log_odds)).round() as usize];
        band.held_out += 1;
        band.right += u32::from(response.is_right());
    }
}

/// The calibration predicts a random fifth of the answers from the rest. The game's estimator meets
/// each pupil's answers in their order, with difficulties that were fitted to other pupils.
pub fn bands(pupils: usize, predicted: &[f64], answers: &[Given]) -> Vec<Band> {
    let mut random = Seed(0).random(0);
    let by_answer: Vec<_> = answers.iter().map(|_| random.below(FOLDS)).collect();
    let by_pupil: Vec<_> = answers.iter().map(|&(pupil, ..)| pupil as usize % FOLDS).collect();
    let (mut calibration, mut game) = (Bands::of("calibrate"), Bands::of("game"));
    for fold in 0..FOLDS {
        let split = |folds: &[usize]| {
            let part = |is_held| {
                answers.iter().zip(folds).filter(move |(_, it)| (**it == fold) == is_held)
            };
            let [held, rest] =
                [true, false].map(|is_held| Vec::from_iter(part(is_held).map(|it| *it.0)));
            (held, fit(pupils, predicted, &rest, &|_| {}))
        };
        let (held, fitted) = split(&by_answer);
        for answer @ &(pupil, puzzle, _) in &held {
            let gap = fitted.pupils[pupil as usize].logits - fitted.puzzles[puzzle as usize].logits;
            calibration.add(gap, answer);
        }

        let (held, fitted) = split(&by_pupil);
        let mut learners = vec![(Learner::default(), 0); pupils];
        for answer @ &(pupil, puzzle, response) in &held {
            let (learner, seen) = &mut learners[pupil as usize];
            let difficulty = fitted.puzzles[puzzle as usize].logits;
            if *seen >= FIRST_ANSWERS {
                game.add(learner.ability.log_odds(difficulty), answer);
            }
            let may_rise = response.is_right();
            learner.observe(Observation { difficulty, response, may_rise, days_away: 0.0 });
            *seen += 1;
        }
    }
    calibration.0.into_iter().chain(game.0).filter(|band| band.held_out > 0).collect()
}
