//! Chooses the puzzles that no link spells out.

use std::rc::Rc;

use crate::engine::{Board, Generator, Puzzle, Seed};

/// The boards that a round climbs through, as places and kinds.
const CLIMB: [(u8, u8); 10] =
    [(1, 2), (1, 3), (2, 2), (2, 3), (2, 3), (2, 4), (3, 2), (3, 3), (3, 4), (4, 3)];

/// How many puzzles back a repeat is avoided.
const RECENT: usize = 20;

/// Draws before a repeat is accepted: the smallest board has only two puzzles.
const DRAWS: usize = 12;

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

    pub fn climbing_board(position: usize, length: usize) -> Board {
        let (places, kinds) = CLIMB[position * (CLIMB.len() - 1) / (length - 1).max(1)];
        Board::sized(places, kinds)
    }

    /// The next puzzle of the seed's series that was not dealt lately, or else the least recent.
    pub fn deal(&mut self, board: Board) -> Rc<Puzzle> {
        let generator = Generator::playable(board);
        let mut draw = || {
            let puzzle = generator.puzzle(self.seed, self.drawn);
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
