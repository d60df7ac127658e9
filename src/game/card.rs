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

impl Card {
    /// What follows a site's address. The name is after the `#`, which a browser never sends.
    pub fn address(&self, code: &str) -> String {
        format!("?{}#card={code}", self.lesson).replacen("?#", "#", 1)
    }
}

impl ClassCards {
    /// What follows a site's address. With a pupil's index, it opens as that child.
    pub fn address(&self, pupil: Option<usize>) -> String {
        let all = format!("#class={}", self.code);
        pupil.map_or(all.clone(), |index| {
            format!("?{}{all}&pupil={index}", self.cards[index].lesson)
        })
    }
}
