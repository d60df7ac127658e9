//! Five Dice, for any number of dice and faces. A roll is a code whose kind `A` is the face 1.

use std::ops::RangeInclusive;

use super::distribution::overlaps;
use super::{Distribution, falling};
use crate::engine::{Board, Code, Kind};

pub const MOST_DICE: usize = 10;
/// Comparisons that a hint may take.
const HINT_WORK: u64 = 1_000_000;

/// Dice whose order is ignored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pattern {
    /// In rising order.
    pub dice: Code,
    counts: [u8; Kind::COUNT],
    /// How many ordered rolls show it.
    pub rolls: u128,
}

impl Pattern {
    pub fn of(roll: Code) -> Self {
        let counts = roll.counts();
        let alike: u128 = counts.iter().map(|&count| falling(count.into(), count.into())).product();
        Self { dice: roll.sorted(), counts, rolls: falling(roll.len(), roll.len()) / alike }
    }

    pub fn matches(&self, other: &Self) -> u8 {
        self.counts.iter().zip(other.counts).map(|(&ours, theirs)| ours.min(theirs)).sum()
    }
}

pub fn sum(roll: &[Kind]) -> usize {
    roll.iter().map(|kind| kind.index() + 1).sum()
}

pub fn sums(board: Board) -> RangeInclusive<usize> {
    board.places()..=board.places() * board.kind_count()
}

/// All of them, or those with this sum.
pub fn patterns(board: Board, wanted: Option<usize>) -> Vec<Pattern> {
    let next = |code: &Code| {
        let raised = code.iter().rposition(|kind| kind.index() + 1 < board.kind_count())?;
        let kind = Kind::new(code[raised].index() + 1)?;
        Some(Code::from_fn(code.len(), |place| if place < raised { code[place] } else { kind }))
    };
    let rising = std::iter::successors(Some(Code::from_fn(board.places(), |_| Kind::FIRST)), next);
    rising.filter(|code| wanted.is_none_or(|wanted| sum(code) == wanted)).map(Pattern::of).collect()
}

/// The matches between two ordered rolls that both have this sum, or between any two.
pub fn distribution(board: Board, sum: Option<usize>) -> Distribution {
    let counts = match sum {
        None => overlaps(board.places(), board.kind_count()).pop().unwrap_or_default(),
        Some(_) => {
            let patterns = patterns(board, sum);
            let mut counts = vec![0; board.places() + 1];
            for one in &patterns {
                patterns.iter().for_each(|other| {
                    counts[usize::from(one.matches(other))] += one.rolls * other.rolls
                });
            }
            counts
        }
    };
    let mut all = Distribution::default();
    (0..).zip(counts).for_each(|(score, count)| all.add(score, count));
    all
}

/// How many ordered rolls have each sum.
pub fn sum_distribution(board: Board) -> Distribution {
    let mut all = Distribution::default();
    patterns(board, None)
        .iter()
        .for_each(|pattern| all.add(sum(&pattern.dice) as u32, pattern.rolls));
    all
}

/// The possible pattern that leaves the fewest on average. If there are very many, only some are tried.
pub fn hint(possible: &[Pattern]) -> Option<Pattern> {
    let patterns_left = |guess: &&Pattern| {
        let mut parts = [(0, 0); MOST_DICE + 1];
        for secret in possible {
            let (rolls, count) = &mut parts[usize::from(guess.matches(secret))];
            *rolls += secret.rolls;
            *count += u128::from(secret != *guess);
        }
        parts.iter().map(|(rolls, count)| rolls * count).sum::<u128>()
    };
    possible
        .iter()
        .step_by(((possible.len() as u64).pow(2) / HINT_WORK) as usize + 1)
        .min_by_key(patterns_left)
        .copied()
}
