//! Codes in a form that is quick to score. A score is 8 × greens + hits, the hits being the dots
//! that are not red; under the exact rule it is 8 × greens.

use crate::engine::{Board, Code, Feedback, Kind, Puzzle, Rule};

pub const GREEN: u8 = 8;
pub const SCORES: usize = GREEN as usize * (Puzzle::MAX_PLACES + 1);
/// A code has one fact for each place, "place p holds kind k", and one for each flower, "kind k
/// stands more than n times". Two codes' greens and hits are the facts that they share.
pub const FACTS: usize = 128;

pub const fn holds(place: usize, kind: usize) -> usize {
    place * Kind::COUNT + kind
}

pub const fn exceeds(kind: usize, times: usize) -> usize {
    64 + holds(times, kind)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Packed {
    pub code: Code,
    /// A bit for each fact of the first sort, and of the second.
    pub cells: u64,
    pub copies: u64,
    /// The same facts by their numbers, two for each place.
    pub facts: [[u8; 2]; Puzzle::MAX_PLACES],
}

impl Packed {
    pub fn new(code: Code) -> Self {
        let mut packed = Self { code, cells: 0, copies: 0, facts: Default::default() };
        let mut seen = [0; Kind::COUNT];
        for (place, kind) in code.iter().map(|kind| kind.index()).enumerate() {
            let cell = holds(place, kind);
            let copy = exceeds(kind, seen[kind]);
            packed.cells |= 1 << cell;
            packed.copies |= 1 << (copy - 64);
            packed.facts[place] = [cell as u8, copy as u8];
            seen[kind] += 1;
        }
        packed
    }

    #[inline(always)]
    pub fn score(&self, rule: Rule, secret: &Self) -> usize {
        let greens = u32::from(GREEN) * (self.cells & secret.cells).count_ones();
        match rule {
            Rule::Standard => (greens + (self.copies & secret.copies).count_ones()) as usize,
            Rule::Exact => greens as usize,
            Rule::Paper => score_of(rule, rule.score(self.code, secret.code)).into(),
        }
    }
}

fn score_of(rule: Rule, feedback: Feedback) -> u8 {
    GREEN * feedback.green + if rule == Rule::Exact { 0 } else { feedback.hits() }
}

/// Every score that the board may give, the winning one last.
pub fn scores(board: Board) -> Vec<u8> {
    let possible = board.all_dots().filter(|dots| !dots.is_lone_orange());
    possible.map(|dots| score_of(board.rule(), dots)).collect()
}

/// The secrets other than the guess, by their scores and in their order.
pub fn split(rule: Rule, guess: &Packed, secrets: &[Packed]) -> Vec<Vec<Packed>> {
    let mut sizes = [0; SCORES];
    let others = || secrets.iter().filter(|secret| secret.cells != guess.cells);
    others().for_each(|secret| sizes[guess.score(rule, secret)] += 1);
    let (mut parts, mut part_of) = (Vec::new(), [0; SCORES]);
    for (score, &size) in sizes.iter().enumerate().filter(|(_, size)| **size > 0) {
        part_of[score] = parts.len();
        parts.push(Vec::with_capacity(size));
    }
    others().for_each(|secret| parts[part_of[guess.score(rule, secret)]].push(*secret));
    parts
}
