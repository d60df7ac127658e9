//! Fits abilities and difficulties together: the most probable values, given the answers and normal
//! priors. Each puzzle's prior is its predicted difficulty, which also fixes the scale's zero.

use std::collections::HashMap;

use super::log::Log;
use crate::engine::rating::Response;
use crate::engine::{Difficulty, Puzzle};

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

pub struct Calibration {
    /// In the order of the log's pupils.
    pub abilities: Vec<Estimate>,
    pub pools: Vec<Pool>,
    /// For each of the log's puzzles, its pool's index.
    pub pool_of: Vec<u32>,
}

/// Puzzles that differ only by relabelling.
pub struct Pool {
    pub estimate: Estimate,
    pub predicted: Difficulty,
}

#[derive(serde::Serialize)]
#[serde(untagged)]
pub enum Line {
    Pupil { pupil: String, ability: f64, standard_error: f64, answers: u32 },
    Puzzle { puzzle: String, difficulty: f64, standard_error: f64, answers: u32, predicted: f64 },
}

impl Calibration {
    /// One for each pupil, then one for each puzzle as logged.
    pub fn lines(&self, log: &Log) -> impl Iterator<Item = Line> {
        let pupil = |(pupil, &Estimate { logits, standard_error, answers }): (&String, _)| {
            Line::Pupil { pupil: pupil.clone(), ability: logits, standard_error, answers }
        };
        let puzzle = |(puzzle, &pool): (&Puzzle, &u32)| {
            let Pool { estimate: Estimate { logits, standard_error, answers }, ref predicted } =
                self.pools[pool as usize];
            Line::Puzzle {
                puzzle: puzzle.to_string(),
                difficulty: logits,
                standard_error,
                answers,
                predicted: predicted.logits(),
            }
        };
        log.pupils
            .iter()
            .zip(&self.abilities)
            .map(pupil)
            .chain(log.puzzles.iter().zip(&self.pool_of).map(puzzle))
    }
}

impl Pool {
    /// The difficulty and its variance, with the pull towards the prediction taken out again.
    pub fn by_answers_alone(&self) -> Option<(f64, f64)> {
        let Estimate { logits, standard_error, .. } = self.estimate;
        let pull = 1.0 / PREDICTION_VARIANCE;
        let information = standard_error.powi(-2) - pull;
        let shift = (logits - self.predicted.logits()) * pull / information;
        (information > 1e-3).then_some((logits + shift, 1.0 / information))
    }
}

/// Pupils, or pools of puzzles.
struct Side {
    estimates: Vec<Estimate>,
    priors: Vec<f64>,
    prior_variance: f64,
}

pub fn calibrate(log: &Log, progress: &dyn Fn(f64)) -> Calibration {
    let (pool_of, predictions) = pools(&log.puzzles);
    let answers: Vec<_> = log
        .answers
        .iter()
        .map(|answer| (answer.pupil, pool_of[answer.puzzle as usize], answer.response()))
        .collect();
    let (abilities, pools) = fit(log.pupils.len(), predictions, &answers, progress);
    Calibration { abilities, pools, pool_of }
}

/// Each answer has the indices of its pupil and of its pool's prediction.
pub fn fit(
    pupils: usize,
    predictions: Vec<Difficulty>,
    answers: &[(u32, u32, Response)],
    progress: &dyn Fn(f64),
) -> (Vec<Estimate>, Vec<Pool>) {
    let predicted: Vec<_> = predictions.iter().map(Difficulty::logits).collect();
    let mut pupils = Side::new(vec![mean(predicted.iter().copied()); pupils], PUPIL_VARIANCE);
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
    let pools = puzzles
        .estimates
        .into_iter()
        .zip(predictions)
        .map(|(estimate, predicted)| Pool { estimate, predicted });
    (pupils.estimates, pools.collect())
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
fn pools(puzzles: &[Puzzle]) -> (Vec<u32>, Vec<Difficulty>) {
    let (mut known, mut predicted) = (HashMap::new(), Vec::new());
    let pool = |puzzle: &Puzzle| {
        *known.entry(puzzle.unlabelled()).or_insert_with(|| {
            predicted.push(puzzle.difficulty());
            predicted.len() as u32 - 1
        })
    };
    (puzzles.iter().map(pool).collect(), predicted)
}
