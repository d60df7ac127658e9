//! Abilities and difficulties from an answer log.

mod fit;
mod held_out;

use std::collections::HashMap;

use fit::Given;
pub use fit::{Estimate, Model};
pub use held_out::Band;

use super::log::{Log, Logged};
use crate::engine::{Difficulty, Puzzle};

pub struct Calibration {
    pub model: Model,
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
    prediction_variance: f64,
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
            let Pool {
                estimate: Estimate { logits, standard_error, answers }, ref predicted, ..
            } = self.pools[pool as usize];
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
        let pull = 1.0 / self.prediction_variance;
        let information = standard_error.powi(-2) - pull;
        let shift = (logits - self.predicted.logits()) * pull / information;
        (information > 1e-3).then_some((logits + shift, 1.0 / information))
    }
}

pub fn calibrate(log: &Log, progress: &dyn Fn(f64)) -> Calibration {
    let (pool_of, predictions) = pools(&log.puzzles);
    let fitted = fit_pools(log.pupils.len(), predictions, &given(log, &pool_of), progress);
    Calibration { pool_of, ..fitted }
}

/// Each puzzle is a pool of its own.
pub fn fit_pools(
    pupils: usize,
    predictions: Vec<Difficulty>,
    answers: &[Given],
    progress: &dyn Fn(f64),
) -> Calibration {
    let fit = fit::fit(pupils, &logits(&predictions), answers, progress);
    let pool_of = (0..predictions.len() as u32).collect();
    let prediction_variance = fit.prediction_variance;
    let pools = fit.puzzles.into_iter().zip(predictions);
    let pools = pools
        .map(|(estimate, predicted)| Pool { estimate, predicted, prediction_variance })
        .collect();
    Calibration { model: fit.model, abilities: fit.pupils, pools, pool_of }
}

/// How often each predicted chance comes true on answers that are held out.
pub fn check(log: &Log) -> Vec<Band> {
    let (pool_of, predictions) = pools(&log.puzzles);
    held_out::bands(log.pupils.len(), &logits(&predictions), &given(log, &pool_of))
}

fn given(log: &Log, pool_of: &[u32]) -> Vec<Given> {
    let given = |&Logged { pupil, puzzle, outcome, time_ms, limit_ms }| {
        (pupil, pool_of[puzzle as usize], outcome.response(time_ms, limit_ms))
    };
    log.answers.iter().map(given).collect()
}

fn logits(predictions: &[Difficulty]) -> Vec<f64> {
    predictions.iter().map(Difficulty::logits).collect()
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
