//! Applies the techniques to a puzzle.

use std::cell::OnceCell;

use super::consequences::Consequences;
use super::deduction::Move;
use super::reading::Reading;
use super::techniques::Finder;
use super::{Clash, Deduction, Technique};
use crate::engine::grid::Grid;
use crate::engine::{Kind, Puzzle};

pub(crate) struct Prover<'a> {
    puzzle: &'a Puzzle,
    rows: Vec<Reading>,
    everything: Grid,
    consequences: OnceCell<Consequences>,
}

impl<'a> Prover<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        let board = puzzle.board();
        let rows = puzzle.clues().iter().map(|clue| Reading::new(board, clue)).collect();
        Self { puzzle, rows, everything: Grid::of_board(board), consequences: OnceCell::new() }
    }

    /// The hardest technique in the proof. No supposition has to be followed to know it.
    pub fn hardest_technique(&self) -> Technique {
        let every_clue: Vec<_> = (0..self.rows.len()).collect();
        let mut left = self.everything;
        let mut hardest = Technique::AllRed;
        while let Some(deduction) = self.easiest_deduction(left, &every_clue) {
            left = deduction.after;
            hardest = hardest.max(deduction.technique);
        }
        if left == left.settled() { hardest } else { Technique::Suppose }
    }

    pub(super) fn puzzle(&self) -> &Puzzle {
        self.puzzle
    }

    pub(super) fn consequences(&self) -> &Consequences {
        self.consequences.get_or_init(|| Consequences::new(self.puzzle))
    }

    pub(super) fn easiest_deduction(&self, left: Grid, clues: &[usize]) -> Option<Deduction> {
        let mut easiest = None;
        self.visit_deductions(Technique::ALL, left, clues, &mut |deduction| {
            easiest = Some(deduction);
            false
        });
        easiest
    }

    /// Calls `visit` on each deduction that crosses something out, for as long as it returns true.
    pub(super) fn visit_deductions(
        &self,
        techniques: &[Technique],
        left: Grid,
        clues: &[usize],
        visit: &mut dyn FnMut(Deduction) -> bool,
    ) {
        for &technique in techniques {
            let on_pairs = matches!(technique.finder(), Finder::TwoClues(_));
            for first in clues {
                for second in if on_pairs { clues } else { std::slice::from_ref(first) } {
                    let tried = Move { technique, clues: [*first, *second] };
                    if self.deduce(tried, left).is_some_and(|deduction| !visit(deduction)) {
                        return;
                    }
                }
            }
        }
    }

    pub(super) fn deduce(
        &self,
        Move { technique, clues }: Move,
        before: Grid,
    ) -> Option<Deduction> {
        let finding = match technique.finder() {
            Finder::OneClue(find) => find(&self.rows[clues[0]], before),
            Finder::TwoClues(find) if clues[0] != clues[1] => {
                find(&self.rows[clues[0]], &self.rows[clues[1]], before)
            }
            Finder::TwoClues(_) | Finder::Search => None,
        }?;
        (finding.left != before).then(|| Deduction {
            technique,
            clues,
            grounds: finding.grounds,
            before,
            found: finding.left,
            after: self.without_repeats(finding.left),
        })
    }

    pub(super) fn clash(&self, left: Grid, clues: &[usize]) -> Option<Clash> {
        if let Some(place) = (self.everything - left.whole_places()).places().next() {
            return Some(Clash::NothingLeft(place));
        }
        clues.iter().find_map(|&index| Clash::with_clue(index, &self.rows[index], left))
    }

    pub(super) fn supposing(&self, left: Grid, place: usize, kind: Kind) -> Grid {
        self.without_repeats(left.narrowed_to(Grid::cell(place, kind)))
    }

    /// On a board without repeats, crosses each settled kind out of the other places.
    pub(super) fn without_repeats(&self, mut left: Grid) -> Grid {
        if self.puzzle.board().repeats() {
            return left;
        }
        loop {
            let elsewhere = |(place, kind)| Grid::of_kind(kind) - Grid::of_place(place);
            let repeats = left & left.settled().cells().map(elsewhere).collect();
            if repeats.is_empty() {
                return left;
            }
            left = left - repeats;
        }
    }
}
