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
    /// What a school's server knows the pupil by.
    pub key: Option<String>,
}

impl Card {
    /// Without what a mail program may have left after it.
    pub fn key_in(text: &str) -> Option<String> {
        let is_foreign = |letter: char| !letter.is_ascii_alphanumeric() && !"-_".contains(letter);
        text.split(is_foreign).next().filter(|key| !key.is_empty()).map(str::to_owned)
    }

    /// What follows their code in a link, if they have keys.
    pub fn keys(cards: &[Self]) -> String {
        let keys: Option<Vec<_>> = cards.iter().map(|card| card.key.as_deref()).collect();
        keys.map(|keys| format!("&key={}", keys.join("~"))).unwrap_or_default()
    }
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
        let (lesson, keys) = (&self.cards[pupil].lesson, Card::keys(&self.cards));
        format!("?{lesson}#class={}{keys}&pupil={pupil}", self.code)
    }
}
