//! What a hint, a proof or the tutorial points out on the board.

use super::marks::Marks;
use super::ties::{self, Tie};
use crate::engine::explain::Known;
use crate::engine::grid::Grid;
use crate::engine::{Clue, Code, Kind, Rule};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Spotlight {
    /// The clues to look at.
    pub rows: Vec<LitRow>,
    /// Whether those two are compared, and so stand together.
    pub together: bool,
    /// The clues whose dots do not come out.
    pub clashes: Vec<usize>,
    /// A row whose dots are shown beside the real ones.
    pub compared: Option<Code>,
    /// The flowers that are only supposed.
    pub supposed: Grid,
    /// What is known on this page or under this supposition, in place of the player's marks.
    pub known: Option<Known>,
    /// The marks that have just changed, or that need a second look.
    pub marks: Grid,
    /// Likewise the kinds in the tray.
    pub tray: Grid,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct LitRow {
    pub index: usize,
    /// Those that the reasoning turns on.
    pub flowers: Grid,
    pub ties: Vec<Tie>,
}

impl Spotlight {
    pub fn on_rows(indices: impl IntoIterator<Item = usize>) -> Self {
        let rows = indices.into_iter().map(|index| LitRow { index, ..LitRow::default() });
        Self { rows: rows.collect(), ..Self::default() }
    }

    /// Each flower of each row, tied to the dot that it gets from this answer.
    pub fn all_tied(clues: &[Clue], rule: Rule, answer: Code) -> Self {
        let truth = Known::of_cells(Grid::of_code(answer));
        let tied = |(index, &clue): (usize, &Clue)| LitRow {
            index,
            flowers: Grid::EMPTY,
            ties: ties::of(clue, rule, truth, Grid::of_code(clue.guess)),
        };
        Self { rows: clues.iter().enumerate().map(tied).collect(), ..Self::default() }
    }

    pub fn row(&self, index: usize) -> Option<&LitRow> {
        self.rows.iter().find(|row| row.index == index)
    }

    /// The indices of `count` clues from the top down. Of two that are compared, the lower moves up.
    pub fn order(&self, count: usize) -> Vec<usize> {
        let mut order: Vec<_> = (0..count).collect();
        if let (true, [one, other]) = (self.together, &self.rows[..]) {
            let lower = order.remove(one.index.max(other.index));
            order.insert(one.index.min(other.index) + 1, lower);
        }
        order
    }

    /// What is settled on a page of a proof, or given in the answer that it compares.
    pub fn deduced(&self) -> Option<Known> {
        self.known.or(self.compared.map(|code| Known::of_cells(Grid::of_code(code))))
    }

    /// The flower that a supposition puts in this place, and whether it is itself only supposed.
    pub fn thought_at(&self, place: usize) -> Option<(Kind, bool)> {
        let known = self.known.filter(|_| !self.supposed.is_empty())?;
        let kind = known.left.settled().at(place).kinds().next()?;
        Some((kind, self.supposed.has(place, kind)))
    }

    /// What the marks and the tray show: a supposition's own, unless the player has the pencil.
    pub fn shown(&self, marks: Marks) -> Known {
        self.known.filter(|_| marks.pencil.is_none()).unwrap_or(marks.known())
    }
}
