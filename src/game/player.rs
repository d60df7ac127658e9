//! One of the children who share the device.

use super::preferences::Preferences;
use super::standing::Standing;
use crate::text::one_line;

pub const MAX_NICKNAME_CHARS: usize = 24;

#[derive(Clone, Debug, PartialEq)]
pub struct Player {
    pub id: u64,
    pub picture: Picture,
    pub nickname: String,
    pub preferences: Preferences,
    pub tutorial_seen: bool,
    /// When each [`Part`] last changed.
    pub edited_ms: [u64; 2],
    pub standing: Standing,
}

/// What is merged as a whole, when two tabs or devices have both changed a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Looks,
    Preferences,
}

/// An animal in a colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Picture {
    pub animal: u8,
    pub colour: u8,
}

impl Picture {
    pub const ANIMALS: u8 = 7;
    pub const COLOURS: u8 = 6;

    const COUNT: u8 = Self::ANIMALS * Self::COLOURS;

    pub fn wrapping(animal: u8, colour: u8) -> Self {
        Self { animal: animal % Self::ANIMALS, colour: colour % Self::COLOURS }
    }

    /// Neighbours differ in both animal and colour.
    fn nth(index: u8) -> Self {
        Self::wrapping(index, index)
    }

    /// One that nobody has. It depends on the id, so that children from two devices seldom match.
    pub fn unused(id: u64, players: &[Player]) -> Self {
        let first = (id % u64::from(Self::COUNT)) as u8;
        let mut all = (first..first + Self::COUNT).map(Self::nth);
        all.find(|picture| players.iter().all(|player| player.picture != *picture))
            .unwrap_or(Self::nth(first))
    }
}

impl Player {
    pub fn new(id: u64, picture: Picture) -> Self {
        Self {
            id,
            picture,
            nickname: String::new(),
            preferences: Preferences::default(),
            tutorial_seen: false,
            edited_ms: [0; 2],
            standing: Standing::default(),
        }
    }

    /// One of whom nothing is known but the id. Any stored copy goes before this one.
    pub fn unknown(id: u64) -> Self {
        Self::new(id, Picture::unused(id, &[]))
    }

    pub fn rename(&mut self, nickname: &str) {
        self.nickname = one_line(nickname, MAX_NICKNAME_CHARS);
    }

    /// The coins not yet planted.
    pub fn purse(&self) -> u32 {
        self.standing.coins_earned.saturating_sub(self.standing.garden.worth())
    }
}
