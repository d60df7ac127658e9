//! Where two rows agree they have the same greens, so any extra greens come from where they differ.
//! The grounds are the second row's flowers in those places.

use super::{Finding, Grid, Reading};

pub fn find(first: &Reading, second: &Reading, left: Grid) -> Option<Finding> {
    let extra = first.dots.green.checked_sub(second.dots.green)?;
    let ours = first.flowers - second.flowers;
    let theirs = second.flowers - first.flowers;
    if extra == 0 && ours.len() == 1 {
        // If either flower were green, its row would have one more.
        return Some(Finding { left: left - ours - theirs, grounds: theirs });
    }
    ((ours & left).len() == extra)
        .then(|| Finding { left: left.narrowed_to(ours & left) - theirs, grounds: theirs })
}
