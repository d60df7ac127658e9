//! Whether a pupil's wrong answers fit one misreading more often than chance would have it.

use std::cell::LazyCell;
use std::collections::HashSet;

use crate::engine::{Code, Puzzle, Seed};
use crate::game::answer::Outcome;
use crate::game::log::Entry;
use crate::game::misreading::{Misread, Misreading};

/// A habit that a child has dropped should stop showing.
const LATEST_WRONG: usize = 20;
const FEWEST_FOR_A_HABIT: usize = 3;
/// With five misreadings, a child who guesses is then given some habit at most once in twenty.
const BY_CHANCE_AT_MOST: f64 = 0.01;
/// How many wrong answers are tried on each puzzle.
const TRIED: usize = 100;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Habits {
    /// How many wrong answers were looked at, each on another puzzle.
    pub wrong: usize,
    /// Those that some answer fits.
    pub found: Vec<Tally>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tally {
    pub how: Misreading,
    pub count: usize,
    /// How many would fit among random wrong answers to the same puzzles.
    pub expected: f64,
    pub is_habit: bool,
}

impl Habits {
    pub fn of(log: &[Entry]) -> Self {
        Self::counting_from(1, log)
    }

    /// The habit that most wrong answers fit, with how many of how many do.
    pub fn strongest(log: &[Entry]) -> Option<(Misreading, usize, usize)> {
        let Self { wrong, found } = Self::counting_from(FEWEST_FOR_A_HABIT, log);
        let tally = found.iter().filter(|tally| tally.is_habit).max_by_key(|tally| tally.count)?;
        Some((tally.how, tally.count, wrong))
    }

    /// The chances take long to work out, and are needed only for a misreading that is found.
    fn counting_from(fewest: usize, log: &[Entry]) -> Self {
        let mut seen = HashSet::new();
        let wrong = log
            .iter()
            .rev()
            .filter(|entry| entry.outcome == Outcome::Wrong && seen.insert(&entry.puzzle));
        let wrong: Vec<(Puzzle, Code)> = wrong
            .filter_map(|entry| entry.puzzle.parse().ok().zip(entry.given))
            .take(LATEST_WRONG)
            .collect();
        let named: Vec<_> =
            wrong.iter().filter_map(|(puzzle, given)| Misread::of(puzzle, *given)).collect();
        let chances =
            LazyCell::new(|| wrong.iter().map(|(puzzle, _)| chances(puzzle)).collect::<Vec<_>>());
        let tally = |how: Misreading| {
            let count = named.iter().filter(|misread| misread.how == how).count();
            if count < fewest || (fewest > 1 && how == Misreading::RowIgnored) {
                return None;
            }
            let chances: Vec<_> = chances.iter().map(|each| each[how as usize]).collect();
            // A child who reasons well and slips misses one row far more often than a guesser does.
            let is_habit = how != Misreading::RowIgnored
                && count >= FEWEST_FOR_A_HABIT
                && at_least(count, &chances) <= BY_CHANCE_AT_MOST;
            Some(Tally { how, count, expected: chances.iter().sum(), is_habit })
        };
        Self { wrong: wrong.len(), found: Misreading::ALL.into_iter().filter_map(tally).collect() }
    }

    #[cfg(test)]
    pub fn habits(&self) -> impl Iterator<Item = Misreading> {
        self.found.iter().filter(|tally| tally.is_habit).map(|tally| tally.how)
    }
}

/// For each misreading, the share of wrong answers for which it is named: of all, or of a sample.
pub fn chances(puzzle: &Puzzle) -> [f64; Misreading::ALL.len()] {
    let (board, mut random) = (puzzle.board(), Seed(0).random(0));
    let mut codes: Vec<_> = if board.code_count() <= TRIED as u64 {
        board.codes().collect()
    } else {
        (0..TRIED).map(|_| board.random_code(&mut random)).collect()
    };
    codes.retain(|&code| code != puzzle.answer());
    let mut shares = [0.0; Misreading::ALL.len()];
    for misread in codes.iter().filter_map(|&code| Misread::of(puzzle, code)) {
        shares[misread.how as usize] += 1.0 / codes.len() as f64;
    }
    shares
}

/// The chance that this many or more of some independent events happen.
fn at_least(count: usize, chances: &[f64]) -> f64 {
    let mut exactly = vec![1.0];
    for chance in chances {
        exactly.push(0.0);
        for happened in (0..exactly.len()).rev() {
            let one_fewer = happened.checked_sub(1).map_or(0.0, |fewer| exactly[fewer]);
            exactly[happened] = exactly[happened] * (1.0 - chance) + one_fewer * chance;
        }
    }
    exactly.iter().skip(count).sum()
}
