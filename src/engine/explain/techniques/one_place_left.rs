//! A kind that the answer has fits in only just enough places, so it stands in them all. The grounds
//! are that kind's flowers and those places.

use super::{Facts, Finding, Grid, Grounds, Kind, Known};

pub fn find(kind: Kind, known: Known) -> Option<Finding> {
    let (has, cells) = (known.sure.only(kind), known.left & Grid::of_kind(kind));
    (has.len() == cells.len()).then_some(Finding {
        facts: Facts { planted: cells, ..Facts::NONE },
        grounds: Grounds { cells, has, ..Grounds::NONE },
    })
}
