//! Fits abilities and difficulties together: the most probable values, given the answers and normal
//! priors. Each puzzle's prior is its predicted difficulty, which also fixes the scale's zero.

use std::collections::HashMap;

use super::log::Log;
use crate::engine::rating::Response;
use crate::engine::{Board, Feedback, Puzzle};

/// How far a prediction is thought to be off, and how far pupils lie from their mean, as variances.
const PREDICTION_VARIANCE: f64 = 1.0;
const PUPIL_VARIANCE: f64 = 9.0;

const MOST_SWEEPS: u32 = 60;
const SETTLED_WITHIN: f64 = 0.001;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    pub logits: f64,
    /// With the other side's estimates taken as known.
    pub standard_error: f64,
    pub answers: u32,
}

/// In the order of the log's pupils and puzzles.
pub struct Calibration {
    pub abilities: Vec<Estimate>,
    /// The estimate, and the prediction.
    pub difficulties: Vec<(Estimate, f64)>,
}

/// Pupils, or pools of puzzles.
struct Side {
    estimates: Vec<Estimate>,
    priors: Vec<f64>,
    prior_variance: f64,
}

pub fn calibrate(log: &Log, progress: &dyn Fn(f64)) -> Calibration {
    let (pool_of, predicted) = pools(&log.puzzles);
    let answers: Vec<_> = log
        .answers
        .iter()
        .map(|answer| (answer.pupil, pool_of[answer.puzzle as usize], answer.response()))
        .collect();
    let mut pupils =
        Side::new(vec![mean(predicted.iter().copied()); log.pupils.len()], PUPIL_VARIANCE);
    let mut puzzles = Side::new(predicted, PREDICTION_VARIANCE);

    for sweep in 0..MOST_SWEEPS {
        progress(f64::from(sweep) / f64::from(MOST_SWEEPS));
        let before: Vec<_> = puzzles.logits().chain(pupils.logits()).collect();
        pupils.step(1.0, &puzzles, answers.iter().copied());
        puzzles.step(
            -1.0,
            &pupils,
            answers.iter().map(|&(pupil, pool, response)| (pool, pupil, response)),
        );
        // The answers say nothing about moving everything at once, so steps would find that slowly.
        let drift =
            mean(puzzles.logits().zip(&puzzles.priors).map(|(logits, prior)| logits - prior));
        puzzles
            .estimates
            .iter_mut()
            .chain(&mut pupils.estimates)
            .for_each(|estimate| estimate.logits -= drift);
        let centre = mean(pupils.logits());
        pupils.priors.fill(centre);
        if puzzles
            .logits()
            .chain(pupils.logits())
            .zip(before)
            .all(|(now, before)| (now - before).abs() < SETTLED_WITHIN)
        {
            break;
        }
    }
    let of_pool = |&pool: &u32| (puzzles.estimates[pool as usize], puzzles.priors[pool as usize]);
    Calibration { difficulties: pool_of.iter().map(of_pool).collect(), abilities: pupils.estimates }
}

impl Side {
    fn new(priors: Vec<f64>, prior_variance: f64) -> Self {
        let estimates = priors
            .iter()
            .map(|&logits| Estimate { logits, standard_error: 0.0, answers: 0 })
            .collect();
        Self { estimates, priors, prior_variance }
    }

    fn logits(&self) -> impl Iterator<Item = f64> {
        self.estimates.iter().map(|estimate| estimate.logits)
    }

    /// One step of Newton's method for each. `sign` is 1 if a higher value makes answers better.
    fn step(
        &mut self,
        sign: f64,
        other: &Self,
        answers: impl Iterator<Item = (u32, u32, Response)>,
    ) {
        let mut sums = vec![(0.0, 1.0 / self.prior_variance, 0); self.estimates.len()];
        for (ours, theirs, response) in answers {
            let gap = sign
                * (self.estimates[ours as usize].logits - other.estimates[theirs as usize].logits);
            let (surprise, information, count) = &mut sums[ours as usize];
            *surprise += sign * response.surprise(gap);
            *information += response.information(gap);
            *count += 1;
        }
        for ((estimate, prior), (surprise, information, answers)) in
            self.estimates.iter_mut().zip(&self.priors).zip(sums)
        {
            let step = (surprise + (prior - estimate.logits) / self.prior_variance) / information;
            // Far from the answer the curve is flat, and a whole step would overshoot.
            let logits = estimate.logits + step.clamp(-1.0, 1.0);
            *estimate = Estimate { logits, standard_error: information.sqrt().recip(), answers };
        }
    }
}

fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    sum / f64::max(count, 1.0)
}

/// Puzzles that differ only by relabelling share a pool. Gives each puzzle's, and their predictions.
fn pools(puzzles: &[Puzzle]) -> (Vec<u32>, Vec<f64>) {
    let (mut known, mut predicted) = (HashMap::new(), Vec::new());
    let pool = |puzzle: &Puzzle| {
        *known.entry(unlabelled(puzzle)).or_insert_with(|| {
            predicted.push(puzzle.difficulty().logits());
            predicted.len() as u32 - 1
        })
    };
    (puzzles.iter().map(pool).collect(), predicted)
}

/// With each flower named by where its kind first shows.
fn unlabelled(puzzle: &Puzzle) -> (Board, Vec<u16>, Vec<Feedback>) {
    let flowers: Vec<_> =
        puzzle.clues().iter().flat_map(|clue| clue.guess.iter().copied()).collect();
    let first_shown = |kind| flowers.iter().position(|&other| other == kind).unwrap_or(0) as u16;
    (
        puzzle.board(),
        flowers.iter().map(|&kind| first_shown(kind)).collect(),
        puzzle.clues().iter().map(|clue| clue.feedback).collect(),
    )
}
