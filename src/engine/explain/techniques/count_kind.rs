//! A row of one kind tells how often the answer has it.

use super::{Bunch, Facts, Finding, Grid, Known, Reading};

pub fn find(row: &Reading, _: Known) -> Option<Finding> {
    let (_, kind) = row.cells.cells().next()?;
    ((row.cells - Grid::of_kind(kind)).is_empty() && row.dots.green > 0).then(|| {
        let has = Bunch::of(kind, row.dots.green);
        Finding::at_sight(Facts { has, lacks: row.bunch - has, ..Facts::NONE })
    })
}
