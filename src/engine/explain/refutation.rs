//! Why no answer is left: a chain of deductions that ends in a clash, or in cases that each do.

use super::prover::techniques;
use super::{Clash, Deduction, Known, Prover, Technique};
use crate::engine::grid::Grid;
use crate::engine::pause::pause;

/// What a clash, and each case, adds to the effort.
const CLASH_EFFORT: usize = 16;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Refutation {
    /// What is known at the outset.
    pub start: Known,
    pub chain: Vec<Deduction>,
    pub ending: Ending,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Clash(Clash),
    /// Each cell that is left for one place fails.
    Cases(Vec<(Grid, Refutation)>),
}

impl Refutation {
    /// `start` must not hold the answer. None if showing that takes more cases than `most_cases`,
    /// which is counted down.
    pub(super) async fn find(
        prover: &Prover<'_>,
        start: Known,
        most_cases: &mut usize,
    ) -> Option<Self> {
        pause().await;
        // Comparing rows inside a supposition is too much to hold in mind.
        let with_one_row = techniques(Technique::AllRed, Technique::ForcesGreens);
        let (mut known, mut chain) = (start, Vec::new());
        while prover.clash(known).is_none()
            && let Some(deduction) = prover.easiest_deduction(with_one_row, known)
        {
            known = deduction.after;
            chain.push(deduction);
        }
        if let Some(clash) = prover.clash(known) {
            return Some(Self { start, chain, ending: Ending::Clash(clash) }.shortened(prover));
        }

        let open = known.left - known.left.settled();
        let cells = open.places().map(|place| open.at(place)).min_by_key(|cells| cells.len())?;
        *most_cases = most_cases.checked_sub(cells.len().into())?;
        let mut cases = Vec::new();
        for cell in cells.singly() {
            let case = Box::pin(Self::find(prover, known.supposing(cell), most_cases)).await?;
            cases.push((cell, case));
        }
        Some(Self { start, chain, ending: Ending::Cases(cases) })
    }

    /// The same reasoning from another start, if it holds there too.
    pub(super) fn again(&self, prover: &Prover, start: Known) -> Option<Self> {
        Self::following(prover, start, &mut self.chain.iter())
    }

    fn following(
        prover: &Prover,
        start: Known,
        earlier: &mut dyn Iterator<Item = &Deduction>,
    ) -> Option<Self> {
        let (mut known, mut chain) = (start, Vec::new());
        loop {
            if let Some(clash) = prover.clash(known) {
                return Some(Self { start, chain, ending: Ending::Clash(clash) });
            }
            if let Some(deduction) = prover.deduce(earlier.next()?.by, known) {
                known = deduction.after;
                chain.push(deduction);
            }
        }
    }

    /// Drops each deduction without which the rest still end in a clash.
    fn shortened(mut self, prover: &Prover) -> Self {
        for dropped in (0..self.chain.len()).rev() {
            let others = self.chain.iter().enumerate().filter(|&(index, _)| index != dropped);
            let mut others = others.map(|(_, deduction)| deduction);
            self = Self::following(prover, self.start, &mut others).unwrap_or(self);
        }
        self
    }

    pub(super) fn effort(&self) -> usize {
        let cases = match &self.ending {
            Ending::Clash(_) => 0,
            Ending::Cases(cases) => {
                cases.iter().map(|(_, case)| CLASH_EFFORT + case.effort()).sum()
            }
        };
        self.chain.iter().map(Deduction::effort).sum::<usize>() + CLASH_EFFORT + cases
    }

    /// The rows that it reads, a bit each.
    pub(super) fn row_bits(&self) -> u64 {
        let ending = match &self.ending {
            Ending::Clash(clash) => clash.row().map_or(0, |row| 1 << row),
            Ending::Cases(cases) => cases.iter().fold(0, |bits, (_, case)| bits | case.row_bits()),
        };
        self.chain.iter().flat_map(Deduction::rows).fold(ending, |bits, row| bits | 1 << row)
    }
}
