//! Rows of flowers.

use std::ops::Deref;

use super::Kind;

pub(super) const MAX_PLACES: usize = 16;

/// A row of flowers: a secret, a guess or an answer. It dereferences to a slice of [`Kind`]s.
///
/// ```
/// use petalogic::engine::Code;
///
/// let code: Code = "abba".parse()?;
/// assert_eq!((code.len(), code[1].letter()), (4, 'B'));
/// # Ok::<(), petalogic::engine::CodeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Code {
    // Places past `len` hold the first kind, so that the derived comparisons are right.
    kinds: [Kind; MAX_PLACES],
    len: u8,
}

/// Why a row of flowers is not a code, or not one of a given board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CodeError {
    /// A character other than `A` to `J`.
    #[error("'{}' is not a flower; flowers are the letters A to J", .0.escape_debug())]
    Letter(char),
    /// No flowers, or more than any board has places.
    #[error("a row has 1 to {max} flowers, not {0}", max = MAX_PLACES)]
    Length(usize),
    /// The row is longer or shorter than the board.
    #[error("the row needs one flower for each place: {places}, not {found}")]
    Places {
        /// The flowers in the row.
        found: usize,
        /// The places of the board.
        places: usize,
    },
    /// A kind that the board does not have.
    #[error("flower {found} is not on this board, which has A to {last}")]
    Kind {
        /// The kind in the row.
        found: Kind,
        /// The board's last kind.
        last: Kind,
    },
    /// A kind stands twice on a board without repeats.
    #[error("flower {0} is repeated on a board without repeats")]
    Repeat(Kind),
}

impl Code {
    /// The code with these kinds, from left to right.
    ///
    /// # Errors
    /// If there are no kinds, or more than [`Board::MAX_PLACES`](super::Board::MAX_PLACES).
    pub fn new(kinds: &[Kind]) -> Result<Self, CodeError> {
        if !(1..=MAX_PLACES).contains(&kinds.len()) {
            return Err(CodeError::Length(kinds.len()));
        }
        Ok(Self::from_fn(kinds.len(), |place| kinds[place]))
    }

    pub(crate) fn from_fn(places: usize, mut kind_at: impl FnMut(usize) -> Kind) -> Self {
        let mut kinds = [Kind::FIRST; MAX_PLACES];
        for (place, kind) in kinds[..places].iter_mut().enumerate() {
            *kind = kind_at(place);
        }
        Self { kinds, len: places as u8 }
    }

    pub(crate) fn set(&mut self, place: usize, kind: Kind) {
        self.kinds[..usize::from(self.len)][place] = kind;
    }

    /// As a lock shows it.
    pub(crate) fn digits(self) -> String {
        self.iter().map(|kind| char::from(b'0' + kind.digit())).collect()
    }

    /// The same flowers in alphabetical order, which stands for them in any order.
    pub(crate) fn sorted(mut self) -> Self {
        self.kinds[..usize::from(self.len)].sort_unstable();
        self
    }

    /// How often each kind stands in the row.
    pub(crate) fn counts(&self) -> [u8; Kind::COUNT] {
        let mut counts = [0; Kind::COUNT];
        for kind in self.iter() {
            counts[kind.index()] += 1;
        }
        counts
    }

    /// The first kind that stands in the row a second time.
    pub(crate) fn first_repeat(&self) -> Option<Kind> {
        (1..self.len()).find(|&place| self[..place].contains(&self[place])).map(|place| self[place])
    }
}

impl Deref for Code {
    type Target = [Kind];

    fn deref(&self) -> &[Kind] {
        &self.kinds[..usize::from(self.len)]
    }
}
