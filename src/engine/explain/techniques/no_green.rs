//! No green dot: no flower of the row is in its place.

use super::{Facts, Finding, Known, Reading};

pub fn find(row: &Reading, _: Known) -> Option<Finding> {
    (row.dots.green == 0).then(|| Finding::at_sight(Facts { crossed: row.cells, ..Facts::NONE }))
}
