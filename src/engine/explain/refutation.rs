//! Why no answer is left: a chain of deductions that ends in a clash, or in cases that each do.

use super::deduction::Move;
use super::{Clash, Deduction, Prover};
use crate::engine::Kind;
use crate::engine::grid::Grid;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Refutation {
    /// What is left at the outset.
    pub start: Grid,
    pub chain: Vec<Deduction>,
    pub ending: Ending,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Clash(Clash),
    /// Every kind that is left for this place fails.
    Cases(usize, Vec<(Kind, Refutation)>),
}

impl Refutation {
    /// None if these clues allow an answer, or if showing that they do not takes over `limit`.
    pub(super) fn find(
        prover: &Prover,
        start: Grid,
        clues: &[usize],
        limit: usize,
    ) -> Option<Self> {
        if limit == 0 {
            return None;
        }
        let (mut left, mut chain) = (start, Vec::new());
        loop {
            if let Some(clash) = prover.clash(left, clues) {
                let refutation = Self::shortened(prover, start, clues, chain, clash);
                return (refutation.size() <= limit).then_some(refutation);
            }
            // No chain fits in a size of one.
            let next = (limit > 1).then(|| prover.easiest_deduction(left, clues))?;
            let Some(deduction) = next else { break };
            left = deduction.after;
            chain.push(deduction);
        }

        let open = left - left.settled();
        let place = open.places().min_by_key(|&place| left.at(place).len())?;
        // Each case takes at least one, and may use what room the others leave.
        let mut room = limit.checked_sub(chain.len() + 1 + usize::from(left.at(place).len()))?;
        let mut cases = Vec::new();
        for kind in left.at(place).kinds() {
            let case = Self::find(prover, prover.supposing(left, place, kind), clues, room + 1)?;
            room -= case.size() - 1;
            cases.push((kind, case));
        }
        Some(Self { start, chain, ending: Ending::Cases(place, cases) })
    }

    /// Drops each deduction without which the rest still end in a clash.
    fn shortened(
        prover: &Prover,
        start: Grid,
        clues: &[usize],
        chain: Vec<Deduction>,
        clash: Clash,
    ) -> Self {
        let (mut chain, mut clash) = (chain, clash);
        for dropped in (0..chain.len()).rev() {
            let (mut left, mut shorter) = (start, Vec::new());
            for (_, kept) in chain.iter().enumerate().filter(|&(index, _)| index != dropped) {
                let again = Move { technique: kept.technique, clues: kept.clues };
                if let Some(deduction) = prover.deduce(again, left) {
                    left = deduction.after;
                    shorter.push(deduction);
                }
            }
            if let Some(still) = prover.clash(left, clues) {
                (chain, clash) = (shorter, still);
            }
        }
        Self { start, chain, ending: Ending::Clash(clash) }
    }

    /// About the number of sentences that it takes to tell.
    pub fn size(&self) -> usize {
        let cases = match &self.ending {
            Ending::Clash(_) => 0,
            Ending::Cases(_, cases) => cases.iter().map(|(_, case)| case.size()).sum(),
        };
        self.chain.len() + 1 + cases
    }

    /// The clues that it rests on, a bit each.
    fn clue_bits(&self) -> u64 {
        let ending = match &self.ending {
            Ending::Clash(clash) => clash.clue().map_or(0, |clue| 1 << clue),
            Ending::Cases(_, cases) => {
                cases.iter().fold(0, |bits, (_, case)| bits | case.clue_bits())
            }
        };
        self.chain
            .iter()
            .flat_map(|deduction| deduction.clues)
            .fold(ending, |bits, clue| bits | 1 << clue)
    }

    /// The clues that it rests on, in order.
    pub fn clues(&self) -> Vec<usize> {
        let bits = self.clue_bits();
        (0..64).filter(|clue| bits >> clue & 1 == 1).collect()
    }
}
