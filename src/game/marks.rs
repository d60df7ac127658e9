//! The flowers that the player crosses out under each place.

use super::notice::Notice;
use crate::engine::grid::Grid;
use crate::engine::{Board, Kind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// Starts crossing out under this place, or stops if it had started.
    Open(usize),
    /// Crosses a flower out, or back in, under the open place.
    Toggle(Kind),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Marks {
    pub everything: Grid,
    /// What is not crossed out.
    pub left: Grid,
    /// The place for which the flowers now cross out instead of plant.
    pub crossing: Option<usize>,
}

impl Marks {
    pub fn new(board: Board) -> Self {
        let everything = Grid::of_board(board);
        Self { everything, left: everything, crossing: None }
    }

    pub fn apply(&mut self, mark: Mark) -> Option<Notice> {
        match mark {
            Mark::Open(place) => {
                self.everything.places().find(|&known| known == place)?;
                self.crossing = Some(place).filter(|_| self.crossing != Some(place));
                Some(if self.crossing.is_some() { Notice::Guide } else { Notice::Marks(place) })
            }
            Mark::Toggle(kind) => {
                let place = self.crossing?;
                let cell = self.everything & Grid::cell(place, kind);
                self.left = (self.left | cell) - (self.left & cell);
                Some(Notice::Marks(place))
            }
        }
    }
}
