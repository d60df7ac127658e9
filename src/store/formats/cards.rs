//! One pupil's card, or those of a whole class, packed so that thirty fit in a QR code.

use serde::{Deserialize, Serialize};

use super::progress::{Looks, Rated};
use crate::store::codec::Format;

#[derive(Serialize, Deserialize)]
pub struct Cards {
    /// The names of the path's chapters, as far as any of these pupils has come.
    pub chapters: Vec<String>,
    /// Each as a link's settings.
    pub lessons: Vec<String>,
    pub cards: Vec<Card>,
}

#[derive(Serialize, Deserialize)]
pub struct Card {
    pub id: u64,
    pub looks: Looks,
    /// An index into the lessons.
    pub lesson: u32,
    pub rated: Option<Rated>,
    /// For each of the chapters.
    pub stars: Vec<u8>,
    /// The index of the furthest chapter whose idea the pupil has used in ordinary play.
    pub reached: Option<u8>,
    /// Marks the last answers that the desk has.
    pub received: [u32; 3],
}

impl Format for Cards {
    const MARK: &str = "PETALOGIC-CARD";
    const VERSION: u32 = 1;
}
