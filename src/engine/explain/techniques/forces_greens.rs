//! A flower takes a place that others which are in need, and so pushes them to where the row shows
//! them. Where that would make too many greens, it cannot stand. The grounds are the flowers that are
//! pushed, and the greens that are settled.

use super::{Bunch, Facts, Finding, Grid, Grounds, Known, Reading};

pub fn find(tried: Grid, row: &Reading, known: Known) -> Option<Finding> {
    let settled = known.left.settled();
    let cells = row.cells & settled;
    // Only the flower itself, and those that are in, can be forced to be green.
    if (row.bunch & known.sure).len() < row.dots.green {
        return None;
    }
    let (mut crossed, mut has) = (Grid::EMPTY, Bunch::EMPTY);
    for cell in tried.singly() {
        let (left, greens) = (known.left.narrowed_to(cell), cells | (cell & row.cells));
        let pushed = known.sure - Bunch::of_cells((left - row.cells) | greens);
        let has_room = (pushed - Bunch::of_cells(left)).is_empty();
        if !pushed.is_empty() && has_room && greens.len() + pushed.len() > row.dots.green {
            (crossed, has) = (crossed | cell, has | pushed.and_earlier());
        }
    }
    Some(Finding {
        facts: Facts { crossed, ..Facts::NONE },
        grounds: Grounds { cells, has, ..Grounds::NONE },
    })
}
