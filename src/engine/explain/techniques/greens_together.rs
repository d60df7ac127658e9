//! A place gives two rows at most two greens where they agree, and one where they differ. If their green
//! dots need all of that, every place gives it. If they need all but one, those where they agree still
//! do. The grounds are their flowers that can be green.

use super::{Facts, Finding, Grid, Grounds, Known, Reading};

pub fn find(first: &Reading, second: &Reading, known: Known) -> Option<Finding> {
    let cells = (first.cells | second.cells) & known.left;
    let planted = cells & first.cells & second.cells;
    let crossed = match (cells.place_count() + planted.len())
        .checked_sub(first.dots.green + second.dots.green)?
    {
        0 => cells.whole_places() - cells,
        1 => Grid::EMPTY,
        _ => return None,
    };
    Some(Finding {
        facts: Facts { planted, crossed, ..Facts::NONE },
        grounds: Grounds { cells, ..Grounds::NONE },
    })
}
