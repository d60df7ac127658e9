//! All that follows from one clue or two, found by brute force. It explains nothing, but tells
//! which suppositions are worth following.

use std::borrow::Cow;

use crate::engine::Puzzle;
use crate::engine::code_set::CodeSet;
use crate::engine::grid::Grid;
use crate::engine::universe::Universe;

pub(super) struct Consequences {
    universe: Cow<'static, Universe>,
    fitting: Vec<CodeSet>,
    answer: Grid,
}

impl Consequences {
    pub fn new(puzzle: &Puzzle) -> Self {
        let universe = Universe::of(puzzle.board());
        let rules = [puzzle.board().rule()];
        let fitting = puzzle.clues().iter().map(|clue| universe.fitting(clue, &rules)).collect();
        Self { universe, fitting, answer: Grid::of_code(puzzle.answer()) }
    }

    /// Each clue, and then each pair, that rules out cells which no smaller set does.
    pub fn of_one_or_two(&self, left: Grid) -> Vec<(Vec<usize>, Grid)> {
        let within = self.universe.within(left);
        let mut fitting = self.fitting.clone();
        fitting.iter_mut().for_each(|codes| *codes &= &within);

        let mut found = Vec::new();
        let mut in_doubt = left - self.answer;
        for pairs in [false, true] {
            let mut ruled_out = Grid::EMPTY;
            for (second, codes) in fitting.iter().enumerate() {
                for first in if pairs { 0..second } else { second..second + 1 } {
                    let cells = self.universe.absent(in_doubt, &fitting[first], codes);
                    if !cells.is_empty() {
                        ruled_out = ruled_out | cells;
                        found.push((if pairs { vec![first, second] } else { vec![first] }, cells));
                    }
                }
            }
            in_doubt = in_doubt - ruled_out;
        }
        found
    }
}
