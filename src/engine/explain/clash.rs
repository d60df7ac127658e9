//! Plain contradictions, which end a supposition.

use super::reading::Reading;
use crate::engine::Rule;
use crate::engine::grid::Grid;

/// Why nothing that is left can be the answer. Clues and places count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Clash {
    TooManyGreen(usize),
    TooFewGreen(usize),
    TooManyOrange(usize),
    TooFewOrange(usize),
    TooManyRed(usize),
    TooFewRed(usize),
    NothingLeft(usize),
}

impl Clash {
    pub fn clue(self) -> Option<usize> {
        match self {
            Self::TooManyGreen(clue)
            | Self::TooFewGreen(clue)
            | Self::TooManyOrange(clue)
            | Self::TooFewOrange(clue)
            | Self::TooManyRed(clue)
            | Self::TooFewRed(clue) => Some(clue),
            Self::NothingLeft(_) => None,
        }
    }

    /// Once every place is settled, this misses no contradiction.
    pub(super) fn with_clue(index: usize, row: &Reading, left: Grid) -> Option<Self> {
        let settled = left.settled();
        if (row.flowers & settled).len() > row.dots.green {
            return Some(Self::TooManyGreen(index));
        }
        if (row.flowers & left).len() < row.dots.green {
            return Some(Self::TooFewGreen(index));
        }
        if row.rule == Rule::Standard {
            if row.oranges(row.flowers - left, settled) > row.dots.orange {
                return Some(Self::TooManyOrange(index));
            }
            if row.oranges(row.flowers - settled, left) < row.dots.orange {
                return Some(Self::TooFewOrange(index));
            }
        }
        let (least, most) = match row.rule {
            Rule::Exact => return None,
            Rule::Paper => (paper_hits(row, settled), paper_hits(row, left)),
            Rule::Standard => {
                let found = row.matches_among(settled);
                (
                    found,
                    row.matches_among(left).min(found + row.further_matches(left).place_count()),
                )
            }
        };
        if least > row.dots.hits() {
            return Some(Self::TooFewRed(index));
        }
        (most < row.dots.hits()).then_some(Self::TooManyRed(index))
    }
}

/// Under the paper's rule, a kind that stands out of line makes all its flowers in the row hits.
fn paper_hits(row: &Reading, cells: Grid) -> u8 {
    (row.flowers & (cells | (cells - row.flowers).whole_kinds())).len()
}
