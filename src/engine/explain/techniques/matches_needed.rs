//! The dots need a flower of the row in every open place that can hold one. The grounds are those
//! cells, and the row's flowers that already have their place.

use super::{Bunch, Facts, Finding, Grounds, Known, Reading};

pub fn find(row: &Reading, known: Known) -> Option<Finding> {
    let settled = known.left.settled();
    let has = row.bunch & Bunch::of_cells(settled);
    let cells = (known.left - settled) & (row.bunch - has).whole_kinds();
    (row.is_standard() && has.len() + cells.place_count() == row.dots.hits()).then(|| Finding {
        facts: Facts { crossed: cells.whole_places() - cells, ..Facts::NONE },
        grounds: Grounds { cells, has, ..Grounds::NONE },
    })
}
