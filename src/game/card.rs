//! A pupil's card. It makes that child the player on any device, and carries what the teacher's desk
//! knows of them.

use super::carried::Carried;
use super::player::Picture;

#[derive(Clone, Debug, PartialEq)]
pub struct Card {
    /// The pupil's, which becomes the player's.
    pub id: u64,
    pub name: String,
    pub picture: Picture,
    /// As a link's settings. Empty for adaptive play.
    pub lesson: String,
    pub carried: Carried,
}

/// The pictures that a class link offers.
#[derive(Clone, Debug, PartialEq)]
pub struct ClassCards {
    pub code: String,
    pub cards: Vec<Card>,
}

impl ClassCards {
    /// What follows a site's address, to open as the pupil with this index.
    pub fn address(&self, pupil: usize) -> String {
        format!("?{}#class={}&pupil={pupil}", self.cards[pupil].lesson, self.code)
    }
}
