//! Rates the bank's puzzles by the answers of all the school's children.

use std::collections::{BTreeMap, HashSet};

use super::messages::{BankReport, RatedPuzzle};
use crate::classroom::calibrate::{Calibration, Estimate, Pool, fit_pools};
use crate::classroom::refit::{FEWEST, refit};
use crate::engine::rating::Response;
use crate::engine::{Level, Puzzle, Seed, Weights};
use crate::game::learner::level_of;

const PUZZLES_A_LEVEL: usize = 8;
/// The lowest levels have hardly that many.
const DRAWS_A_LEVEL: u64 = 200;
/// With this many children a rating goes half the way from its prediction to what their answers say.
const CHILDREN_FOR_HALF: f64 = 7.0;
/// An answer that by itself moves a rating by more logits than this is left out.
const MOST_PULL: f64 = 0.4;
/// A level with pupils and fewer puzzles than this is a gap.
const FEWEST_A_LEVEL: usize = 3;

/// A child's first answer to one of the bank's puzzles. Later ones say more of their memory.
#[derive(Clone, Copy, Debug)]
pub struct Meeting {
    pub pupil: i64,
    /// Its index in the bank.
    pub puzzle: u32,
    pub(crate) response: Response,
}

/// The pupils and the bank's puzzles on one level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stock {
    pub level: Level,
    pub pupils: u32,
    pub puzzles: usize,
}

/// What a new school begins with, each without its labels.
pub fn first_bank() -> Vec<Puzzle> {
    let of_level = |level: Level| {
        let mut seen = HashSet::new();
        let drawn = (0..DRAWS_A_LEVEL).map(move |index| level.puzzle(Seed(1), index).unlabelled());
        drawn.filter(move |puzzle| seen.insert(puzzle.clone())).take(PUZZLES_A_LEVEL)
    };
    Level::all().flat_map(of_level).collect()
}

/// The fit begins afresh from the predictions each time, and keeps their mean, so it cannot drift.
pub fn rate(bank: &[Puzzle], meetings: &[Meeting]) -> BankReport {
    let (mut pupils, mut met) = (BTreeMap::new(), BTreeMap::new());
    let mut predictions = Vec::new();
    let mut index = |meeting: &Meeting| {
        let pool = *met.entry(meeting.puzzle).or_insert_with(|| {
            predictions.push(bank[meeting.puzzle as usize].difficulty());
            predictions.len() as u32 - 1
        });
        let next = pupils.len() as u32;
        (*pupils.entry(meeting.pupil).or_insert(next), pool, meeting.response)
    };
    let mut answers: Vec<_> = meetings.iter().map(&mut index).collect();
    let Calibration { abilities, pools: first, .. } =
        fit_pools(pupils.len(), predictions.clone(), &answers, &|_| {});
    answers.retain(|&(pupil, pool, response)| {
        let Estimate { logits, standard_error, answers } = first[pool as usize].estimate;
        let surprise = response.surprise(abilities[pupil as usize].logits - logits);
        surprise.abs() * standard_error.powi(2) * trust(answers) <= MOST_PULL
    });
    let Calibration { abilities, mut pools, .. } =
        fit_pools(pupils.len(), predictions, &answers, &|_| {});

    let rated = |(number, puzzle): (u32, &Puzzle)| {
        rated(puzzle, met.get(&number).map(|&pool| &pools[pool as usize]))
    };
    let puzzles = (0..).zip(bank).map(rated).collect();
    let on_level =
        |level| abilities.iter().filter(|it| level_of(it.logits) == level).count() as u32;
    pools.retain(|pool| pool.estimate.answers as usize >= FEWEST);
    let weights = if pools.len() >= FEWEST { refit(&pools).weights } else { Weights::default() };
    BankReport { puzzles, weights, pupils: Level::all().map(on_level).collect() }
}

fn rated(puzzle: &Puzzle, pool: Option<&Pool>) -> RatedPuzzle {
    let predicted = puzzle.difficulty().logits();
    let (logits, children) =
        pool.map_or((predicted, 0), |it| (it.estimate.logits, it.estimate.answers));
    let rating = predicted + (logits - predicted) * trust(children);
    RatedPuzzle { puzzle: puzzle.to_string(), predicted, rating, children }
}

/// From 0 to 1. A few children hardly count.
fn trust(children: u32) -> f64 {
    let weight = (f64::from(children) / CHILDREN_FOR_HALF).powi(2);
    weight / (1.0 + weight)
}

impl BankReport {
    pub fn stock(&self) -> Vec<Stock> {
        let stock = |(index, level)| Stock {
            level,
            pupils: self.pupils.get(index).copied().unwrap_or(0),
            puzzles: self.puzzles.iter().filter(|it| Level::of_logits(it.rating) == level).count(),
        };
        Level::all().enumerate().map(stock).collect()
    }
}

impl Stock {
    pub fn is_gap(&self) -> bool {
        self.pupils > 0 && self.puzzles < FEWEST_A_LEVEL
    }
}
