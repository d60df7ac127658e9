//! Exact counts of the scores over all ordered pairs of codes. The largest is 10³², which fits.

use std::collections::BTreeMap;

use super::{choose, falling};
use crate::engine::{Board, Code, Feedback, Kind, Rule};

/// Under the paper's rule with repeats, each shape of guess is scored against every code.
pub const MOST_ENUMERATED: u64 = 1_000_000;

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Distribution {
    /// By score. None is zero.
    pub counts: BTreeMap<u32, u128>,
}

/// 10 × green + orange, or under the exact rule the greens. From ten places on it is 100 × green, to stay unambiguous.
pub fn score(board: Board, Feedback { green, orange, .. }: Feedback) -> u32 {
    let weight = match board.rule() {
        Rule::Exact => 1,
        _ if board.places() < 10 => 10,
        _ => 100,
    };
    weight * u32::from(green) + u32::from(orange)
}

impl Distribution {
    /// None under the paper's rule with repeats, on a board of more than [`MOST_ENUMERATED`] codes.
    pub fn of(board: Board) -> Option<Self> {
        let places = board.places();
        let kinds = board.kind_count();
        let codes = u128::from(board.code_count());
        let mut all = Self::default();
        if board.rule() == Rule::Paper && board.repeats() {
            return (board.code_count() <= MOST_ENUMERATED).then(|| enumerated(board));
        }
        let without_greens = if board.rule() == Rule::Standard && board.repeats() {
            without_greens(places, kinds)
        } else {
            Vec::new()
        };
        for green in 0..=places {
            let (rest, ways) = (places - green, choose(places, green));
            let oranges = without_greens.get(rest).map_or(&[][..], Vec::as_slice);
            let most_oranges = if board.rule() == Rule::Exact { 0 } else { rest };
            for orange in 0..=most_oranges {
                let count = match (board.rule(), board.repeats()) {
                    (Rule::Exact, true) => codes * (kinds as u128 - 1).pow(rest as u32),
                    (Rule::Exact, false) => codes * misplacings(rest, kinds - green),
                    (_, true) => {
                        (kinds as u128).pow(green as u32) * oranges.get(orange).unwrap_or(&0)
                    }
                    (_, false) => {
                        codes
                            * choose(rest, orange)
                            * misplacings(orange, rest)
                            * falling(kinds - places, rest - orange)
                    }
                };
                all.add(score(board, board.dots(green as u8, orange as u8)), ways * count);
            }
        }
        Some(all)
    }

    pub fn add(&mut self, score: u32, count: u128) {
        if count > 0 {
            *self.counts.entry(score).or_default() += count;
        }
    }

    pub fn pairs(&self) -> u128 {
        self.counts.values().sum()
    }

    pub fn count(&self, score: u32) -> u128 {
        self.counts.get(&score).copied().unwrap_or(0)
    }

    pub fn percent(&self, score: u32) -> f64 {
        100.0 * self.count(score) as f64 / self.pairs().max(1) as f64
    }

    pub fn mean(&self) -> f64 {
        self.counts.iter().map(|(&score, count)| u128::from(score) * count).sum::<u128>() as f64
            / self.pairs() as f64
    }
}

/// The ways to fill `places` from `kinds` without repeats, each place barring one kind of its own.
fn misplacings(places: usize, kinds: usize) -> u128 {
    let term = |fixed: usize| {
        (-1i128).pow(fixed as u32)
            * (choose(places, fixed) * falling(kinds - fixed, places - fixed)) as i128
    };
    (0..=places).map(term).sum::<i128>() as u128
}

/// For each length up to `places`, the pairs of codes by how many flowers they share, in any order.
pub(super) fn overlaps(places: usize, kinds: usize) -> Vec<Vec<u128>> {
    // By the lengths of the two codes and their overlap, adding one kind at a time.
    let size = places + 1;
    let at = |one: usize, other: usize, shared: usize| (one * size + other) * size + shared;
    let ways: Vec<Vec<_>> =
        (0..size).map(|whole| (0..=whole).map(|part| choose(whole, part)).collect()).collect();
    let mut counts = vec![0; size.pow(3)];
    counts[0] = 1;
    for _ in 0..kinds {
        let mut next = vec![0; counts.len()];
        for (index, &count) in counts.iter().enumerate().filter(|(_, count)| **count > 0) {
            let one = index / size / size;
            let other = index / size % size;
            let shared = index % size;
            for (ours, theirs) in
                (0..size - one).flat_map(|ours| (0..size - other).map(move |theirs| (ours, theirs)))
            {
                next[at(one + ours, other + theirs, shared + ours.min(theirs))] +=
                    count * ways[one + ours][ours] * ways[other + theirs][theirs];
            }
        }
        counts = next;
    }
    (0..size).map(|length| counts[at(length, length, 0)..][..=length].to_vec()).collect()
}

/// The same for pairs without a green: all pairs, less those that are a shorter such pair with greens put in.
fn without_greens(places: usize, kinds: usize) -> Vec<Vec<u128>> {
    let mut counts = overlaps(places, kinds);
    for length in 0..=places {
        for shared in 0..=length {
            for green in 1..=shared {
                counts[length][shared] -= choose(length, green)
                    * (kinds as u128).pow(green as u32)
                    * counts[length - green][shared - green];
            }
        }
    }
    counts
}

fn enumerated(board: Board) -> Distribution {
    let mut shapes: BTreeMap<[u8; Kind::COUNT], (Code, u128)> = BTreeMap::new();
    for code in board.codes() {
        let mut shape = code.counts();
        shape.sort_unstable();
        shapes.entry(shape).or_insert((code, 0)).1 += 1;
    }
    let mut all = Distribution::default();
    for (guess, alike) in shapes.into_values() {
        board
            .codes()
            .for_each(|secret| all.add(score(board, board.rule().score(guess, secret)), alike));
    }
    all
}
