//! Suppose a flower, and follow that to a contradiction. This always makes progress, so it comes
//! last; the work is in choosing a supposition that is easy to follow and gets far.

use super::prover::techniques;
use super::search::doubt;
use super::{Known, Prover, Refutation, Supposition, Technique};
use crate::engine::grid::Grid;

/// Refutations are tried with at most this many cases in turn, so that no long one is ever built
/// while a short one exists.
const MOST_CASES: [usize; 2] = [0, 6];

pub async fn find(prover: &Prover<'_>, known: Known) -> Option<Supposition> {
    let wrong = known.left - Grid::of_code(prover.puzzle.answer());
    let with_one_row = techniques(Technique::AllRed, Technique::ForcesGreens);
    for most_cases in MOST_CASES {
        let mut best: Option<(usize, Supposition)> = None;
        for cell in wrong.singly() {
            let Some(found) = refute(prover, known, cell, most_cases).await else { continue };
            let effort = found.refutation.effort();
            if best.as_ref().is_none_or(|(least, _)| effort < *least) {
                let total = effort + doubt(prover.as_far_as(with_one_row, found.after()));
                if best.as_ref().is_none_or(|(least, _)| total < *least) {
                    best = Some((total, found));
                }
            }
        }
        if let Some((_, found)) = best {
            return Some(found);
        }
    }
    // Nothing is short. The place with the fewest flowers left is the nearest to being settled.
    let cell = wrong.singly().min_by_key(|cell| (known.left & cell.whole_places()).len())?;
    refute(prover, known, cell, usize::MAX).await
}

async fn refute(
    prover: &Prover<'_>,
    before: Known,
    cell: Grid,
    mut most_cases: usize,
) -> Option<Supposition> {
    let refutation = Refutation::find(prover, before.supposing(cell), &mut most_cases).await?;
    Some(Supposition { before, cell, refutation: refutation.into() })
}
