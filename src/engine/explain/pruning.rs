//! Drops the steps, and then the parts of steps, that the answer does not need.

use super::deduction::Move;
use super::{Evidence, Facts, Known, Prover, Technique};
use crate::engine::bunch::Bunch;
use crate::engine::grid::Grid;
use crate::engine::pause::pause;

pub async fn pruned(prover: &Prover<'_>, mut proof: Vec<Evidence>) -> Vec<Evidence> {
    for index in (0..proof.len()).rev() {
        pause().await;
        if let Some(rest) = finished(prover, proof[index].before(), &proof[index + 1..]) {
            proof.splice(index.., rest);
        }
    }
    for index in (0..proof.len()).rev() {
        pause().await;
        trim(prover, &mut proof, index);
    }
    proof
}

fn trim(prover: &Prover, proof: &mut Vec<Evidence>, index: usize) {
    let Evidence::Deduction(mut kept) = proof[index] else { return };
    let (Facts { crossed, has, lacks, .. }, technique) = (kept.facts, kept.by.technique);
    // These are told in one breath, and would lose their reason with any part left out.
    if matches!(
        technique,
        Technique::AllRed
            | Technique::AllOrange
            | Technique::NoRed
            | Technique::CountKind
            | Technique::KindNeeded
    ) {
        return;
    }
    let cells = crossed.singly().map(|cell| (cell, Bunch::EMPTY));
    let kinds =
        (has | lacks).kinds().map(|kind| (Grid::EMPTY, Bunch::of_kinds(Grid::of_kind(kind))));
    for (cell, flowers) in cells.chain(kinds) {
        let by =
            Move { spared: kept.by.spared | cell, untold: kept.by.untold | flowers, ..kept.by };
        let Some(smaller) = prover.deduce(by, kept.before) else { continue };
        if let Some(rest) = finished(prover, smaller.after, &proof[index + 1..]) {
            proof.splice(index.., [Evidence::Deduction(smaller)].into_iter().chain(rest));
            kept = smaller;
        }
    }
}

/// Those of the steps that still work from `known`, if they reach the answer.
fn finished(prover: &Prover, mut known: Known, steps: &[Evidence]) -> Option<Vec<Evidence>> {
    let mut kept = Vec::new();
    for step in steps {
        if let Some(step) = step.again(prover, known) {
            known = step.after();
            kept.push(step);
        }
    }
    known.is_solved().then_some(kept)
}
