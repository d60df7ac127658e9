//! Chooses the puzzles that no link spells out.

use super::standing::RECENT;
use crate::engine::pause::{Share, pause};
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
    pub async fn first_round(seed: Seed, maker: &Maker, count: usize, done: &Share) -> Vec<Puzzle> {
        let (mut dealer, mut dealt, mut round) = (Self { seed, drawn: 0 }, Vec::new(), Vec::new());
        for position in 0..count {
            pause().await;
            let puzzle = dealer.deal(maker, &dealt[position.saturating_sub(RECENT)..]).await;
            dealt.push(fingerprint(&puzzle.to_string()));
            round.push(puzzle);
            done.set(position as f64 / count as f64);
        }
        round
    }

    /// The next puzzle of the seed's series that is not among `recent`, or else the least recent.
    pub async fn deal(&mut self, maker: &Maker, recent: &[u32]) -> Puzzle {
        let (mut best, mut draws) = (None::<(usize, Puzzle)>, 0);
        loop {
            draws += 1;
            let puzzle = maker.puzzle(self.seed, self.drawn).await;
            self.drawn = self.drawn.wrapping_add(1);
            let print = fingerprint(&puzzle.to_string());
            let Some(dealt) = recent.iter().rposition(|&recent| recent == print) else {
                return puzzle;
            };
            let (dealt, puzzle) = best.filter(|best| best.0 <= dealt).unwrap_or((dealt, puzzle));
            if draws == DRAWS {
                return puzzle;
            }
            best = Some((dealt, puzzle));
        }
    }
}

/// A source, with the tables that it needs.
pub enum Maker {
    Board(Generator),
    Level(Level, Weights),
}

impl Maker {
    pub async fn new(source: Source, weights: Weights) -> Self {
        match source {
            Source::Board(board) => Self::Board(Generator::prepare(board).await),
            Source::Level(level) => Self::Level(level, weights),
        }
    }

    pub async fn puzzle(&self, seed: Seed, index: u64) -> Puzzle {
        match self {
            Self::Board(generator) => generator.draw(&mut seed.random(index)).await,
            Self::Level(level, weights) => level.puzzle_under(weights, seed, index),
        }
    }
}
