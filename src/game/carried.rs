//! What a card brings of a pupil's work on other devices.

use super::chapters::{Chapter, Stars};
pub use crate::store::formats::progress::Rated;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Carried {
    pub rated: Option<Rated>,
    pub stars: Stars,
    /// The furthest chapter whose idea the pupil has used in ordinary play.
    pub reached: Option<Chapter>,
    pub received: Received,
}

/// The [`mark`] of the last answer in each of the latest hand-ins that the desk has, or 0.
pub type Received = [u32; 3];

/// Short, so that a class's cards fit in one QR code.
pub fn mark(answer_id: u64) -> u32 {
    (answer_id ^ answer_id >> 32) as u32
}

/// How far the cards in a player's log say that they have come.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Elsewhere {
    /// 0 if no card had one.
    pub level: u8,
    pub reached: Option<Chapter>,
    /// By the latest card. None for a player without one.
    pub received: Option<Received>,
}

impl Elsewhere {
    pub fn with(self, carried: Carried) -> Self {
        let level = carried.rated.map_or(0, |rated| rated.level);
        Self {
            level: self.level.max(level),
            reached: self.reached.max(carried.reached),
            received: Some(carried.received),
        }
    }
}
