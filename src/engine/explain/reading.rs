//! A clue, as the techniques look at it.

use crate::engine::grid::Grid;
use crate::engine::{Board, Clue, Feedback, Rule};

pub(super) struct Reading {
    /// The row's flowers, each in its place.
    pub flowers: Grid,
    /// The row's kinds, in every place.
    pub kinds: Grid,
    pub dots: Feedback,
    /// The standard rule, wherever the board's rule comes to the same for this row.
    pub rule: Rule,
    /// Each kind of the row in every place, with how often the row shows it.
    copies: Vec<(Grid, u8)>,
}

impl Reading {
    pub fn new(board: Board, clue: &Clue) -> Self {
        let flowers = Grid::of_code(clue.guess);
        let copies = flowers.kinds().map(Grid::of_kind).map(|kind| (kind, (flowers & kind).len()));
        let as_standard = board.places() <= 2 || clue.guess.first_repeat().is_none();
        let rule = match board.rule() {
            Rule::Paper if as_standard => Rule::Standard,
            rule => rule,
        };
        Self {
            flowers,
            kinds: flowers.whole_kinds(),
            dots: clue.feedback,
            rule,
            copies: copies.collect(),
        }
    }

    pub fn copies(&self) -> &[(Grid, u8)] {
        &self.copies
    }

    /// How many of the row's flowers find a match of their own among `cells`.
    pub fn matches_among(&self, cells: Grid) -> u8 {
        let mut matches = 0;
        for &(kind, copies) in &self.copies {
            matches += copies.min((cells & kind).len());
        }
        matches
    }

    /// How many of `flowers`, if they are not green, find a match among `cells` in another place.
    pub fn oranges(&self, flowers: Grid, cells: Grid) -> u8 {
        let mut oranges = 0;
        for &(kind, _) in &self.copies {
            oranges += (flowers & kind).len().min(((cells - self.flowers) & kind).len());
        }
        oranges
    }

    /// The cells in open places that would give one more of the row's flowers a match.
    pub fn further_matches(&self, left: Grid) -> Grid {
        let settled = left.settled();
        let mut unmatched = Grid::EMPTY;
        for &(kind, copies) in &self.copies {
            if (settled & kind).len() < copies {
                unmatched = unmatched | kind;
            }
        }
        (left - settled) & unmatched
    }
}
