//! Applies the techniques to a puzzle.

use super::deduction::Move;
use super::reading::Reading;
use super::techniques::Finder;
use super::{Deduction, Facts, Known, Technique};
use crate::engine::bunch::Bunch;
use crate::engine::grid::Grid;
use crate::engine::{Kind, Puzzle};

pub(crate) struct Prover<'a> {
    pub(super) puzzle: &'a Puzzle,
    pub(super) rows: Vec<Reading>,
}

impl<'a> Prover<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        let rows = puzzle.clues().iter().map(|clue| Reading::new(puzzle.board(), clue)).collect();
        Self { puzzle, rows }
    }

    /// The hardest technique that no proof can do without.
    pub fn hardest_technique(&self) -> Technique {
        let mut known = Known::of_board(self.puzzle.board());
        let mut hardest = Technique::AllRed;
        while let Some(deduction) = self.easiest_deduction(Technique::ALL, known) {
            known = deduction.after;
            hardest = hardest.max(deduction.by.technique);
        }
        if known.is_solved() { hardest } else { Technique::Suppose }
    }

    /// All that these techniques find.
    pub fn as_far_as(&self, techniques: &[Technique], mut known: Known) -> Known {
        while let Some(deduction) = self.easiest_deduction(techniques, known) {
            known = deduction.after;
        }
        known
    }

    pub(super) fn easiest_deduction(
        &self,
        techniques: &[Technique],
        known: Known,
    ) -> Option<Deduction> {
        let mut easiest = None;
        self.visit_deductions(techniques, known, &mut |deduction| {
            easiest = Some(deduction);
            false
        });
        easiest
    }

    /// Calls `visit` on each deduction that finds something new, for as long as it returns true.
    pub(super) fn visit_deductions(
        &self,
        techniques: &[Technique],
        known: Known,
        visit: &mut dyn FnMut(Deduction) -> bool,
    ) {
        let open = known.left - known.left.settled();
        for &technique in techniques.iter().take_while(|_| !open.is_empty()) {
            let finder = technique.finder();
            let choices = |nth| if finder.row_count() >= nth { self.rows.len() } else { 1 };
            let mut goes_on = |rows, kind| {
                let tried =
                    Move { technique, rows, kind, spared: Grid::EMPTY, untold: Bunch::EMPTY };
                self.deduce(tried, known).is_none_or(&mut *visit)
            };
            for first in 0..choices(1) {
                let goes_on = match finder {
                    Finder::Kind(_) | Finder::KindAndRow(_) | Finder::CellsAndRow(_) => {
                        open.kinds().all(|kind| goes_on([first, 0], kind))
                    }
                    Finder::KindInRow(_) => {
                        self.rows[first].cells.kinds().all(|kind| goes_on([first, 0], kind))
                    }
                    _ => (0..choices(2)).all(|second| goes_on([first, second], Kind::FIRST)),
                };
                if !goes_on {
                    return;
                }
            }
        }
    }

    pub(super) fn deduce(&self, by: Move, before: Known) -> Option<Deduction> {
        let row = |nth: usize| &self.rows[by.rows[nth]];
        let finding = match by.technique.finder() {
            Finder::Alone(find) => find(before),
            Finder::Kind(find) => find(by.kind, before),
            Finder::Row(find) => find(row(0), before),
            Finder::KindInRow(find) | Finder::KindAndRow(find) => find(by.kind, row(0), before),
            Finder::CellsAndRow(find) => {
                let open = before.left - before.left.settled() - by.spared;
                find(open & Grid::of_kind(by.kind), row(0), before)
            }
            Finder::TwoRows(_) if by.rows[0] == by.rows[1] => None,
            Finder::TwoRows(find) => find(row(0), row(1), before),
        }?;
        let Facts { planted, crossed, has, lacks } = finding.facts;
        let (crossed, has, lacks) = (crossed - by.spared, has - by.untold, lacks - by.untold);
        let facts = Facts { planted, crossed, has, lacks }.new_to(before);
        (facts != Facts::NONE).then(|| {
            let after = before.with(facts).tidied();
            Deduction { by, grounds: finding.grounds, facts, before, after }
        })
    }
}

/// From `first` up to and including `last`, in the order of [`Technique::ALL`].
pub(super) fn techniques(first: Technique, last: Technique) -> &'static [Technique] {
    &Technique::ALL[first.rank()..=last.rank()]
}
