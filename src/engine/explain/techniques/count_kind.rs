//! A row of one kind tells how often the answer has it. Once that many are found, or only that many
//! places are left for it, the rest follows. The grounds are where they stand.

use super::{Finding, Grid, Reading, greens_found, greens_needed};

pub fn find(row: &Reading, left: Grid) -> Option<Finding> {
    if row.copies().len() > 1 {
        return None;
    }
    greens_needed::find(row, left).or_else(|| greens_found::find(row, left))
}
