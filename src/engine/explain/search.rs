//! The easiest way to get as far as deductions go. They all lead to the same end in any order, so
//! this is a beam search for the cheapest.

use super::prover::techniques;
use super::{Deduction, Known, Prover, Technique};
use crate::engine::pause::pause;

/// How many lines of thought are followed at once.
const BEAM: usize = 8;
const ENDINGS: usize = 3;
/// With more rows than this there is one line, since pairs of rows take long to try.
const FEW_ROWS: usize = 8;

#[derive(Clone)]
struct Line {
    deductions: Vec<Deduction>,
    known: Known,
    effort: usize,
}

/// A guess at the effort that is still to come.
pub fn doubt(known: Known) -> usize {
    let open = known.left - known.left.settled();
    6 * usize::from(open.len()) + 3 * usize::from((known.possible - known.sure).len())
}

/// A few of the easiest ways, since another may be the easiest once it is pruned.
pub async fn deduce_all(prover: &Prover<'_>, known: Known) -> Vec<Vec<Deduction>> {
    let width = if prover.rows.len() <= FEW_ROWS { BEAM } else { 1 };
    // Where plain steps with one row are enough, a shorter way by comparing rows is not easier.
    let plain = techniques(Technique::AllRed, Technique::KindNeeded);
    let allowed = if prover.as_far_as(plain, known).is_solved() { plain } else { Technique::ALL };
    let mut lines = vec![Line { deductions: Vec::new(), known, effort: 0 }];
    let mut ended: Vec<Line> = Vec::new();
    while !lines.is_empty() {
        // By their promise, each with the line that it goes on from.
        let mut next: Vec<(usize, &Line, Deduction)> = Vec::new();
        for line in &lines {
            pause().await;
            let mut has_ended = true;
            prover.visit_deductions(allowed, line.known, &mut |deduction| {
                has_ended = false;
                let promise = line.effort + deduction.effort() + doubt(deduction.after);
                let at = next.partition_point(|&(other, ..)| other <= promise);
                if at < width && next[..at].iter().all(|other| other.2.after != deduction.after) {
                    next.retain(|other| other.2.after != deduction.after);
                    next.insert(at, (promise, line, deduction));
                    next.truncate(width);
                }
                true
            });
            if has_ended {
                ended.insert(
                    ended.partition_point(|other| other.effort <= line.effort),
                    line.clone(),
                );
                ended.truncate(ENDINGS);
            }
        }
        let longer = next.into_iter().map(|(_, line, deduction)| Line {
            deductions: [&line.deductions[..], &[deduction]].concat(),
            known: deduction.after,
            effort: line.effort + deduction.effort(),
        });
        let can_win =
            |line: &Line| ended.get(ENDINGS - 1).is_none_or(|last| line.effort < last.effort);
        lines = longer.filter(can_win).collect();
    }
    ended.into_iter().map(|line| line.deductions).collect()
}
