//! As `kind_out`, where the flowers that are in already stand in their places.

use super::{Bunch, Finding, Known, Reading, kind_out};

pub fn find(row: &Reading, known: Known) -> Option<Finding> {
    let placed = || Bunch::of_cells(known.left.settled());
    kind_out::find(row, known).filter(|finding| (finding.grounds.has - placed()).is_empty())
}
