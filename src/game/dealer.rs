//! Chooses the puzzles that no link spells out.

use std::rc::Rc;

use crate::engine::{Board, Generator, Level, Puzzle, Seed};

/// The level at which a round ends when nothing else is chosen. It begins at the first.
const CLIMB_TO: usize = 13;

/// How many puzzles back a repeat is avoided.
const RECENT: usize = 20;

/// Draws before a repeat is accepted: the smallest board has only two puzzles.
const DRAWS: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Board(Board),
    Level(Level),
}

#[derive(Clone, Debug)]
pub struct Dealer {
    seed: Seed,
    drawn: u64,
    recent: Vec<Rc<Puzzle>>,
}

impl Dealer {
    pub fn new(seed: Seed) -> Self {
        Self { seed, drawn: 0, recent: Vec::new() }
    }

    pub fn climbing_level(position: usize, length: usize) -> Level {
        Level::new(1 + (position * (CLIMB_TO - 1) / (length - 1).max(1)) as u8)
            .unwrap_or(Level::LAST)
    }

    /// The next puzzle of the seed's series that was not dealt lately, or else the least recent.
    pub fn deal(&mut self, source: Source) -> Rc<Puzzle> {
        let mut generator = None;
        let mut draw = || {
            let puzzle = match source {
                Source::Board(board) => generator
                    .get_or_insert_with(|| Generator::playable(board))
                    .puzzle(self.seed, self.drawn),
                Source::Level(level) => level.puzzle(self.seed, self.drawn),
            };
            self.drawn += 1;
            (self.recent.iter().rposition(|recent| **recent == puzzle), puzzle)
        };
        let mut best = draw();
        for _ in 1..DRAWS {
            if best.0.is_none() {
                break;
            }
            best = std::cmp::min_by_key(best, draw(), |(last_dealt, _)| *last_dealt);
        }
        let puzzle = Rc::new(best.1);
        self.recent.push(puzzle.clone());
        self.recent.drain(..self.recent.len().saturating_sub(RECENT));
        puzzle
    }
}
