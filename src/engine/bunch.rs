//! Flowers without their places.

use std::ops::{BitAnd, BitOr, Sub};

use super::grid::Grid;
use super::{Kind, Puzzle};

/// A set of numbered flowers, such as the first tulip, the second tulip and the first rose. A row
/// has as many dots that are not red as its bunch has flowers in common with the answer's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Bunch(
    /// A flower's number stands where a cell has its place.
    Grid,
);

impl Bunch {
    pub const EMPTY: Self = Self(Grid::EMPTY);

    /// The first `count` of this kind.
    pub fn of(kind: Kind, count: u8) -> Self {
        let count = usize::from(count).min(Puzzle::MAX_PLACES);
        Self((0..count).map(|number| Grid::cell(number, kind)).collect())
    }

    /// As many of each kind as there are cells of it.
    pub fn of_cells(cells: Grid) -> Self {
        Self(cells.stacked())
    }

    /// Every flower of the kinds that these cells have.
    pub fn of_kinds(cells: Grid) -> Self {
        Self(cells.whole_kinds())
    }

    pub fn len(self) -> u8 {
        self.0.len()
    }

    pub fn is_empty(self) -> bool {
        self.0.is_empty()
    }

    pub fn only(self, kind: Kind) -> Self {
        Self(self.0 & Grid::of_kind(kind))
    }

    pub fn count(self, kind: Kind) -> u8 {
        self.only(kind).len()
    }

    /// The kinds that occur, each once.
    pub fn kinds(self) -> impl Iterator<Item = Kind> + Clone {
        self.0.kinds()
    }

    /// Its kinds, in every place.
    pub fn whole_kinds(self) -> Grid {
        self.0.whole_kinds()
    }

    /// The lowest and the highest number of this kind, from 1.
    pub fn numbers(self, kind: Kind) -> Option<(u8, u8)> {
        let numbers = || self.only(kind).0.places().map(|index| index as u8 + 1);
        numbers().next().zip(numbers().last())
    }

    /// Each flower's number, from 1, and kind, with those of a kind together.
    pub fn each(self) -> impl Iterator<Item = (usize, Kind)> {
        let of_kind = move |kind| self.only(kind).0.cells().map(|(index, kind)| (index + 1, kind));
        self.kinds().flat_map(of_kind)
    }

    /// Of each kind, the one with the lowest number.
    pub fn lowest(self) -> Self {
        Self(self.kinds().filter_map(|kind| self.only(kind).0.singly().next()).collect())
    }

    /// With a second tulip there is a first.
    pub fn and_earlier(self) -> Self {
        Self(self.0.spread_left())
    }

    /// Without a first tulip there is no second.
    pub fn and_later(self) -> Self {
        Self(self.0.spread_right())
    }
}

impl BitAnd for Bunch {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Bunch {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for Bunch {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}
