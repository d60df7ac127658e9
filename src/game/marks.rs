//! What the player notes with the pencil: crosses under each place, and the tray.

use super::notice::Notice;
use super::pencil::Pencil;
use crate::engine::bunch::Bunch;
use crate::engine::explain::{Facts, Known};
use crate::engine::grid::Grid;
use crate::engine::{Board, Kind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// Takes the pencil there, or puts it down if it is there.
    Open(Pencil),
    /// Notes a flower where the pencil is, or rubs it out.
    Toggle(Kind),
}

/// What a hint does to the marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    Learn(Known),
    Uncross(Grid),
    TakeFromTray(Kind),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Marks {
    pub board: Board,
    /// A kind that is out keeps its own crosses here, so that they come back with it.
    pub noted: Known,
    pub pencil: Option<Pencil>,
}

impl Marks {
    pub fn new(board: Board) -> Self {
        Self { board, noted: Known::of_board(board), pencil: None }
    }

    pub fn known(self) -> Known {
        self.noted.with(Facts::NONE)
    }

    /// The kinds that are noted where the pencil is.
    pub fn pencilled(self) -> Option<Grid> {
        let (all, known) = (Grid::of_board(self.board), self.known());
        Some(match self.pencil? {
            Pencil::Place(place) => (all - known.left).at(place).whole_kinds(),
            Pencil::In => known.sure.whole_kinds(),
            Pencil::Out => (all - known.left.whole_kinds()).whole_kinds(),
        })
    }

    /// The pencil one step along the places and then the tray.
    pub fn beside(self, by: isize) -> Option<Pencil> {
        let places = (0..self.board.places()).map(Pencil::Place);
        let mut all = places.chain([Pencil::In, Pencil::Out]);
        let at = all.clone().position(|pencil| Some(pencil) == self.pencil)?;
        all.nth(at.checked_add_signed(by)?)
    }

    pub fn apply(&mut self, mark: Mark) -> Option<Notice> {
        match mark {
            Mark::Open(Pencil::Place(place)) if place >= self.board.places() => None,
            Mark::Open(pencil) => {
                self.pencil = Some(pencil).filter(|_| self.pencil != Some(pencil));
                Some(if self.pencil.is_some() { Notice::Guide } else { Notice::Marks(pencil) })
            }
            Mark::Toggle(kind) if kind.index() >= self.board.kind_count() => None,
            Mark::Toggle(kind) => {
                let (pencil, is_noted) = (self.pencil?, self.pencilled()?.has(0, kind));
                match (pencil, is_noted) {
                    (Pencil::Place(place), true) => self.uncross(Grid::cell(place, kind)),
                    (Pencil::Place(place), false) => {
                        self.noted.left = self.noted.left - Grid::cell(place, kind)
                    }
                    (Pencil::In | Pencil::Out, _) => self.take_from_tray(kind),
                }
                match (pencil, is_noted) {
                    (Pencil::In, false) => self.noted.sure = self.noted.sure | Bunch::of(kind, 1),
                    (Pencil::Out, false) => {
                        self.noted.possible = self.noted.possible - Bunch::of(kind, 1).and_later()
                    }
                    _ => {}
                }
                Some(Notice::Marks(pencil))
            }
        }
    }

    pub fn follow(&mut self, advice: Advice) {
        match advice {
            Advice::Learn(known) => self.noted = self.noted.and(known),
            Advice::Uncross(cell) => self.uncross(cell),
            Advice::TakeFromTray(kind) => self.take_from_tray(kind),
        }
    }

    /// A kind that was out is then out of the tray too, and crossed out in the other places.
    fn uncross(&mut self, cell: Grid) {
        let kinds = cell.whole_kinds();
        let is_out = (self.noted.possible.whole_kinds() & kinds).is_empty();
        self.noted.left = if is_out { self.noted.left - kinds } else { self.noted.left } | cell;
        self.forget_most(kinds);
    }

    fn take_from_tray(&mut self, kind: Kind) {
        let everywhere = Grid::of_board(self.board) & Grid::of_kind(kind);
        self.noted.sure = self.noted.sure - self.noted.sure.only(kind);
        self.forget_most(everywhere);
        if (self.noted.left & everywhere).is_empty() {
            self.noted.left = self.noted.left | everywhere;
        }
    }

    fn forget_most(&mut self, kinds: Grid) {
        let any = Known::of_board(self.board).possible & Bunch::of_kinds(kinds);
        self.noted.possible = self.noted.possible | any;
    }
}
