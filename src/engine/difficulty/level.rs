//! The scale: logits from −6 to 6, in 30 levels.

use std::fmt;

/// One of the 30 levels, each 0.4 logits wide.
///
/// ```
/// use petalogic::engine::{Level, Seed};
///
/// let level = Level::new(12).unwrap();
/// assert_eq!(level.puzzle(Seed(1), 0).difficulty().level(), level);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

impl Level {
    /// The easiest level.
    pub const FIRST: Self = Self(1);
    /// The hardest level.
    pub const LAST: Self = Self(30);

    pub(crate) const WIDTH: f64 = 0.4;
    pub(crate) const MAX_LOGITS: f64 = 6.0;

    /// The level with this number, from 1 to 30.
    pub fn new(number: u8) -> Option<Self> {
        (Self::FIRST.0..=Self::LAST.0).contains(&number).then_some(Self(number))
    }

    /// Every level, easiest first.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (Self::FIRST.0..=Self::LAST.0).map(Self)
    }

    /// The nearest difficulty that the levels cover.
    pub(crate) fn on_scale(logits: f64) -> f64 {
        // `clamp` would link in the code that prints floats.
        libm::fmin(libm::fmax(logits, -Self::MAX_LOGITS), Self::MAX_LOGITS)
    }

    /// The level that holds this difficulty, or the nearest one.
    pub fn of_logits(logits: f64) -> Self {
        let below = ((logits + Self::MAX_LOGITS) / Self::WIDTH) as u8;
        Self(below.min(Self::LAST.0 - 1) + 1)
    }

    /// Its number, from 1 to 30.
    pub fn number(self) -> u8 {
        self.0
    }

    /// The difficulty at its middle.
    pub fn logits(self) -> f64 {
        (f64::from(self.0) - 0.5) * Self::WIDTH - Self::MAX_LOGITS
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
