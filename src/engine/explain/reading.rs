//! A clue, as the techniques look at it.

use crate::engine::bunch::Bunch;
use crate::engine::grid::Grid;
use crate::engine::{Board, Clue, Feedback, Rule};

pub(super) struct Reading {
    /// The row's flowers, each in its place. The green dots tell about these.
    pub cells: Grid,
    /// The same without their places. The red dots tell about these.
    pub bunch: Bunch,
    pub dots: Feedback,
    /// The standard rule, wherever the board's rule comes to the same for this row.
    pub rule: Rule,
}

impl Reading {
    pub fn new(board: Board, clue: &Clue) -> Self {
        let cells = Grid::of_code(clue.guess);
        let as_standard = board.places() <= 2 || clue.guess.first_repeat().is_none();
        let rule = match board.rule() {
            Rule::Paper if as_standard => Rule::Standard,
            rule => rule,
        };
        Self { cells, bunch: Bunch::of_cells(cells), dots: clue.feedback, rule }
    }

    /// Whether it has exactly one green or orange dot for each of its flowers that the answer has.
    pub fn is_standard(&self) -> bool {
        self.rule == Rule::Standard
    }

    /// Whether it has at least that, as under the paper's rule.
    pub fn tells_of_matches(&self) -> bool {
        self.rule != Rule::Exact
    }
}
