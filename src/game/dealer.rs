//! Chooses the puzzles that no link spells out.

use super::fingerprint::fingerprint;
use crate::engine::seed::Random;
use crate::engine::{Board, Generator, Level, Puzzle, Seed, Weights};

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
