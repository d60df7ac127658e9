//! A flower out of its place in the row makes its own kind orange, and the row's flower in that place
//! too if that is in. Where that would be too many oranges, it cannot stand. The grounds are the row's
//! other flowers that would be orange, its own kind if that would be, and the flower that this lacks.

use super::{Bunch, Facts, Finding, Grid, Grounds, Known, Reading};

pub fn find(tried: Grid, row: &Reading, known: Known) -> Option<Finding> {
    let kind = tried.kinds().next()?;
    let others_in = (row.bunch - row.bunch.only(kind)) & known.sure;
    if !row.is_standard() || row.dots.orange == 0 || others_in.len() < row.dots.orange {
        return None;
    }
    let (shown, settled) = (row.cells & Grid::of_kind(kind), known.left.settled());
    let greens_left = row.dots.green.saturating_sub(((row.cells - shown) & settled).len());
    let is_never_green = (shown & known.left).len().min(greens_left) < shown.len();
    let lacks = if is_never_green {
        Bunch::EMPTY
    } else {
        Bunch::of(kind, shown.len() + 1) - known.possible
    };
    let is_orange = !shown.is_empty() && (is_never_green || !lacks.is_empty());
    let (own, cells) = if is_orange { (1, shown) } else { (0, Grid::EMPTY) };
    let (mut crossed, mut has) = (Grid::EMPTY, Bunch::EMPTY);
    for cell in (tried - row.cells).singly() {
        let oranges = others_in - Bunch::of_cells((row.cells & known.left) - cell.whole_places());
        if own + oranges.len() > row.dots.orange {
            (crossed, has) = (crossed | cell, has | oranges.and_earlier());
        }
    }
    Some(Finding {
        facts: Facts { crossed, ..Facts::NONE },
        grounds: Grounds { cells, has, lacks: lacks & Bunch::of_kinds(cells) },
    })
}
