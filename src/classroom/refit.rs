//! What the puzzles' features explain of their fitted difficulties, and weights that follow those.

use super::calibrate::Pool;
use crate::engine::Weights;

/// How far a puzzle is thought to lie off any sum of its features, as a variance.
const UNEXPLAINED_VARIANCE: f64 = 0.5;
/// How far a weight is thought to be off, as a variance. A free one is held back by almost nothing.
const WEIGHT_VARIANCE: f64 = 0.09;
const FREE: f64 = 100.0;
/// Variance explained is told only from this many puzzles, each with this many answers.
pub const FEWEST: usize = 10;
const FOLDS: usize = 10;
const SWEEPS: usize = 3000;
/// The constant, places, kinds and clues are the first terms of the sum.
const SIZE_TERMS: usize = 4;

pub struct Refit {
    pub weights: Weights,
    pub explained: Option<Explained>,
}

/// Shares of the variance in difficulty, each puzzle being predicted from the others.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Explained {
    pub size: f64,
    pub features: f64,
    pub puzzles: usize,
}

struct Point {
    terms: Vec<f64>,
    difficulty: f64,
    certainty: f64,
}

/// A mean and a variance for each weight.
type Prior = Vec<(f64, f64)>;

pub fn refit(pools: &[Pool]) -> Refit {
    let point = |pool: &Pool| {
        let (difficulty, variance) = pool.by_answers_alone()?;
        let values = pool.predicted.features().map(|feature| feature.value);
        let terms = [1.0].into_iter().chain(values).collect();
        Some(Point { terms, difficulty, certainty: 1.0 / (variance + UNEXPLAINED_VARIANCE) })
    };
    let all: Vec<_> = pools.iter().filter_map(point).collect();
    let played: Vec<_> = pools
        .iter()
        .filter(|pool| pool.estimate.answers as usize >= FEWEST)
        .filter_map(point)
        .collect();

    let mut ours: Prior =
        Weights::default().logits().map(|weight| (weight, WEIGHT_VARIANCE)).collect();
    ours[0].1 = FREE;
    let explained = (played.len() >= FEWEST).then(|| Explained {
        size: explained(&played, &vec![(0.0, FREE); SIZE_TERMS]),
        features: explained(&played, &ours),
        puzzles: played.len(),
    });
    Refit { weights: Weights::of_logits(&fit(all.iter(), &ours)), explained }
}

/// Ridge regression, by Gauss–Seidel steps on the normal equations.
fn fit<'a>(points: impl Iterator<Item = &'a Point>, prior: &Prior) -> Vec<f64> {
    let count = prior.len();
    let mut products = vec![vec![0.0; count]; count];
    let mut targets: Vec<_> = prior.iter().map(|(mean, variance)| mean / variance).collect();
    for point in points {
        for (row, products) in products.iter_mut().enumerate() {
            let weighted = point.certainty * point.terms[row];
            targets[row] += weighted * point.difficulty;
            products.iter_mut().zip(&point.terms).for_each(|(sum, term)| *sum += weighted * term);
        }
    }
    (0..count).for_each(|row| products[row][row] += 1.0 / prior[row].1);
    let mut weights: Vec<_> = prior.iter().map(|&(mean, _)| mean).collect();
    for row in (0..count).cycle().take(SWEEPS * count) {
        weights[row] += (targets[row] - dot(&products[row], &weights)) / products[row][row];
    }
    weights
}

/// By cross-validation, so that more features earn nothing by chance.
fn explained(points: &[Point], prior: &Prior) -> f64 {
    let mean = points.iter().map(|point| point.difficulty).sum::<f64>() / points.len() as f64;
    let (mut missed, mut total) = (0.0, f64::MIN_POSITIVE);
    for fold in 0..FOLDS {
        let others = points.iter().enumerate().filter(|(index, _)| index % FOLDS != fold);
        let weights = fit(others.map(|(_, point)| point), prior);
        for point in points.iter().skip(fold).step_by(FOLDS) {
            missed += (point.difficulty - dot(&point.terms, &weights)).powi(2);
            total += (point.difficulty - mean).powi(2);
        }
    }
    (1.0 - missed / total).max(0.0)
}

fn dot(one: &[f64], other: &[f64]) -> f64 {
    one.iter().zip(other).map(|(one, other)| one * other).sum()
}
