//! Chooses the puzzles that no link spells out.

use super::standing::RECENT;
use crate::engine::seed::Random;
use crate::engine::{Board, Generator, Level, Puzzle, Seed, Weights};
use crate::store::fingerprint;

/// Draws before a repeat is accepted. The smallest level has 24 puzzles, and the smallest board 2.
const DRAWS: usize = 150;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Board(Board),
    Level(Level),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dealer {
    pub seed: Seed,
    pub drawn: u64,
}

impl Dealer {
    /// For choosing the next level, from the far end of the seed's series.
    pub fn random(&self) -> Random {
        self.seed.random(!self.drawn)
    }

    /// The first round of a link with this seed, as every player gets it.
    pub fn first_round(seed: Seed, source: Source, weights: &Weights, count: usize) -> Vec<Puzzle> {
        let (mut dealer, mut dealt) = (Self { seed, drawn: 0 }, Vec::new());
        let deal = |position: usize| {
            let puzzle = dealer.deal(source, weights, &dealt[position.saturating_sub(RECENT)..]);
            dealt.push(fingerprint(&puzzle.to_string()));
            puzzle
        };
        (0..count).map(deal).collect()
    }

    /// The next puzzle of the seed's series that is not among `recent`, or else the least recent.
    pub fn deal(&mut self, source: Source, weights: &Weights, recent: &[u32]) -> Puzzle {
        let mut generator = None;
        let mut draw = || {
            let puzzle = match source {
                Source::Board(board) => generator
                    .get_or_insert_with(|| Generator::playable(board))
                    .puzzle(self.seed, self.drawn),
                Source::Level(level) => level.puzzle_under(weights, self.seed, self.drawn),
            };
            self.drawn = self.drawn.wrapping_add(1);
            let print = fingerprint(&puzzle.to_string());
            (recent.iter().rposition(|&recent| recent == print), puzzle)
        };
        let mut best = draw();
        for _ in 1..DRAWS {
            if best.0.is_none() {
                break;
            }
            best = std::cmp::min_by_key(best, draw(), |(last_dealt, _)| *last_dealt);
        }
        best.1
    }
}
