//! Sets of facts of the form "this place holds this kind".

use std::ops::{BitAnd, BitOr, Sub};

use super::{Board, Code, Kind, Puzzle};

/// A set of cells, each a place with a kind, on a board of at most [`Puzzle::MAX_PLACES`] places.
/// It serves for what is still possible, for a row of flowers, and for what a step crosses out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Grid(u64);

/// Every kind, in the first place.
const FIRST_PLACE: u64 = (1 << Kind::COUNT) - 1;

/// The first kind, in every place.
const FIRST_KIND: u64 = ((1 << (Kind::COUNT * Puzzle::MAX_PLACES)) - 1) / FIRST_PLACE;

const EVERY_CELL: u64 = FIRST_KIND * FIRST_PLACE;

impl Grid {
    pub const EMPTY: Self = Self(0);

    pub fn cell(place: usize, kind: Kind) -> Self {
        Self(1 << (place * Kind::COUNT + kind.index()))
    }

    pub fn of_place(place: usize) -> Self {
        Self(FIRST_PLACE << (place * Kind::COUNT))
    }

    pub fn of_kind(kind: Kind) -> Self {
        Self(FIRST_KIND << kind.index())
    }

    pub fn of_code(code: Code) -> Self {
        code.iter().enumerate().map(|(place, &kind)| Self::cell(place, kind)).collect()
    }

    pub fn of_board(board: Board) -> Self {
        let places = (1 << (board.places() * Kind::COUNT)) - 1;
        Self((FIRST_KIND * ((1 << board.kind_count()) - 1)) & places)
    }

    pub fn len(self) -> u8 {
        self.0.count_ones() as u8
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn has(self, place: usize, kind: Kind) -> bool {
        !(self & Self::cell(place, kind)).is_empty()
    }

    pub fn at(self, place: usize) -> Self {
        self & Self::of_place(place)
    }

    /// Place by place, and kind by kind within a place.
    pub fn cells(self) -> impl Iterator<Item = (usize, Kind)> + Clone {
        let mut bits = self.0;
        std::iter::from_fn(move || {
            let index = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
            bits &= bits - 1;
            Some((index / Kind::COUNT, Kind::new(index % Kind::COUNT)?))
        })
    }

    /// Each cell as a grid of its own.
    pub fn singly(self) -> impl Iterator<Item = Self> + Clone {
        self.cells().map(|(place, kind)| Self::cell(place, kind))
    }

    /// The kinds that occur, each once.
    pub fn kinds(self) -> impl Iterator<Item = Kind> + Clone {
        self.whole_kinds().at(0).cells().map(|(_, kind)| kind)
    }

    /// The places that occur, each once.
    pub fn places(self) -> impl Iterator<Item = usize> + Clone {
        Self(self.occupied()).cells().map(|(place, _)| place)
    }

    pub fn place_count(self) -> u8 {
        Self(self.occupied()).len()
    }

    pub fn kind_count(self) -> u8 {
        self.whole_kinds().at(0).len()
    }

    /// These kinds, in every place.
    pub fn whole_kinds(self) -> Self {
        let halves = self.0 | self.0 >> (3 * Kind::COUNT);
        let kinds = (halves | halves >> Kind::COUNT | halves >> (2 * Kind::COUNT)) & FIRST_PLACE;
        Self(kinds * FIRST_KIND)
    }

    /// These places, with every kind.
    pub fn whole_places(self) -> Self {
        Self(self.occupied() * FIRST_PLACE)
    }

    /// The cells that are alone in their place.
    pub fn settled(self) -> Self {
        let without_lowest = Self(self.0 & (self.0 - self.occupied()));
        self - without_lowest.whole_places()
    }

    /// Keeps only `cells` in the places that they have.
    pub fn narrowed_to(self, cells: Self) -> Self {
        self - (cells.whole_places() - cells)
    }

    /// Each kind's cells, moved to the first places.
    pub fn stacked(self) -> Self {
        let add_place = |stack: u64, place: usize| {
            let kinds = (self.0 >> (place * Kind::COUNT) & FIRST_PLACE) * FIRST_KIND;
            stack | ((stack << Kind::COUNT | FIRST_PLACE) & kinds)
        };
        Self((0..Puzzle::MAX_PLACES).fold(0, add_place))
    }

    /// With each cell's kind in all the places before it.
    pub fn spread_left(self) -> Self {
        let near = self.0 | self.0 >> Kind::COUNT;
        Self(near | near >> (2 * Kind::COUNT) | near >> (4 * Kind::COUNT))
    }

    /// With each cell's kind in all the places after it.
    pub fn spread_right(self) -> Self {
        let near = self.0 | self.0 << Kind::COUNT;
        Self((near | near << (2 * Kind::COUNT) | near << (4 * Kind::COUNT)) & EVERY_CELL)
    }

    /// The first kind's bit, in each place that has a cell.
    fn occupied(self) -> u64 {
        // Adding all ones to a place's lower bits carries into its top bit unless they are zero.
        const LOWER: u64 = FIRST_KIND * (FIRST_PLACE >> 1);
        ((((self.0 & LOWER) + LOWER) | self.0) >> (Kind::COUNT - 1)) & FIRST_KIND
    }
}

impl FromIterator<Self> for Grid {
    fn from_iter<I: IntoIterator<Item = Self>>(parts: I) -> Self {
        parts.into_iter().fold(Self::EMPTY, BitOr::bitor)
    }
}

impl BitAnd for Grid {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Grid {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for Grid {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Seed;

    #[test]
    fn the_bit_tricks_agree_with_plain_loops() {
        let all = Grid::of_board("6x10".parse().unwrap());
        let mut random = Seed(1).random(0);
        for density in (2..40).cycle().take(2000) {
            let cells: Vec<_> = all.cells().filter(|_| random.below(density) == 0).collect();
            let grid: Grid = cells.iter().map(|&(place, kind)| Grid::cell(place, kind)).collect();
            assert!(grid.cells().eq(cells.iter().copied()));
            for (place, kind) in all.cells() {
                let in_place = cells.iter().filter(|cell| cell.0 == place).count();
                assert_eq!(grid.whole_places().has(place, kind), in_place > 0);
                assert_eq!(
                    grid.whole_kinds().has(place, kind),
                    cells.iter().any(|cell| cell.1 == kind)
                );
                assert_eq!(grid.settled().has(place, kind), in_place == 1 && grid.has(place, kind));
                let places = || cells.iter().filter(|cell| cell.1 == kind).map(|cell| cell.0);
                assert_eq!(grid.stacked().has(place, kind), place < places().count());
                assert_eq!(grid.spread_left().has(place, kind), places().any(|at| at >= place));
                assert_eq!(grid.spread_right().has(place, kind), places().any(|at| at <= place));
            }
        }
    }
}
