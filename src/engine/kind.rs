//! Kinds of flower.

use std::fmt::{self, Write};

/// A kind of flower, written `A` to `J`.
///
/// ```
/// use petalogic::engine::Kind;
///
/// assert_eq!(Kind::from_letter('c').map(Kind::index), Some(2));
/// assert_eq!(Kind::new(Kind::COUNT), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Kind(u8);

impl Kind {
    /// How many kinds there are.
    pub const COUNT: usize = 10;

    pub(crate) const FIRST: Self = Self(0);

    /// The kind with this index, `A` being 0.
    pub fn new(index: usize) -> Option<Self> {
        (index < Self::COUNT).then_some(Self(index as u8))
    }

    /// The kind with this letter, in either case.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::all().find(|kind| kind.letter() == letter.to_ascii_uppercase())
    }

    pub(crate) fn from_digit(digit: char) -> Option<Self> {
        Some(Self((digit.to_digit(10)? as u8 + 9) % 10))
    }

    /// Every kind, `A` first.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT as u8).map(Self)
    }

    /// This kind's index, `A` being 0.
    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    /// The key that stands for it: 1 for `A`, and 0 for `J`.
    pub(crate) fn digit(self) -> u8 {
        (self.0 + 1) % 10
    }

    /// This kind's capital letter.
    pub fn letter(self) -> char {
        char::from(b'A' + self.0)
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(self.letter())
    }
}
