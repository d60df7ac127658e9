//! All that follows from one clue or two, found by brute force. It explains nothing, but tells
//! how deep a supposition has to go, and which answers to a hint's question are right.

use std::borrow::Cow;

use super::Known;
use crate::engine::Puzzle;
use crate::engine::bunch::Bunch;
use crate::engine::code_set::CodeSet;
use crate::engine::grid::Grid;
use crate::engine::pause::finish;
use crate::engine::universe::Universe;

pub(super) struct Consequences {
    universe: Cow<'static, Universe>,
    fitting: Vec<CodeSet>,
    answer: Grid,
}

impl Consequences {
    pub fn new(puzzle: &Puzzle) -> Self {
        let universe = finish(Universe::of(puzzle.board()));
        let rules = [puzzle.board().rule()];
        let fitting = puzzle.clues().iter().map(|clue| universe.fitting(clue, &rules)).collect();
        Self { universe, fitting, answer: Grid::of_code(puzzle.answer()) }
    }

    /// The cells that some one clue rules out, or some pair of clues.
    pub fn ruled_out(&self, known: Known, in_pairs: bool) -> Grid {
        let within = self.universe.within(known.left, known.sure, known.possible);
        let mut ruled_out = Grid::EMPTY;
        for (second, codes) in self.fitting.iter().enumerate() {
            let mut codes = codes.clone();
            codes &= &within;
            for first in if in_pairs { 0..second } else { second..second + 1 } {
                let in_doubt = known.left - self.answer - ruled_out;
                ruled_out =
                    ruled_out | self.universe.absent(in_doubt, &self.fitting[first], &codes);
            }
        }
        ruled_out
    }
}

impl Puzzle {
    /// On a large board it gives all that is true, which would take too long to tell apart.
    pub(crate) fn all_that_follows(&self, rows: &[usize], known: Known) -> Known {
        let mut follows = Known::of_cells(Grid::of_code(self.answer()));
        if self.board().is_large() {
            return follows;
        }
        let universe = finish(Universe::of(self.board()));
        let mut codes = universe.within(known.left, known.sure, known.possible);
        for &row in rows {
            codes &= &universe.fitting(&self.clues()[row], &[self.board().rule()]);
        }
        for index in codes.indices() {
            let cells = Grid::of_code(universe.code(index));
            let bunch = Bunch::of_cells(cells);
            let Known { left, sure, possible } = follows;
            follows = Known { left: left | cells, sure: sure & bunch, possible: possible | bunch };
        }
        follows
    }
}
