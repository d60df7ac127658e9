//! One of the children who share the device.

use super::garden::Garden;
use super::preferences::Preferences;
use super::standing::Standing;

pub const MAX_NICKNAME_CHARS: usize = 24;

#[derive(Clone, Debug, PartialEq)]
pub struct Player {
    pub id: u64,
    pub picture: Picture,
    pub nickname: String,
    pub preferences: Preferences,
    pub tutorial_seen: bool,
    pub garden: Garden,
    /// When any of the above last changed. Of two copies, an import keeps the later.
    pub edited_ms: u64,
    pub standing: Standing,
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

    /// The first of the 42 that nobody has. Neighbours differ in both animal and colour.
    pub fn unused(players: &[Player]) -> Self {
        let mut all = (0..Self::ANIMALS * Self::COLOURS)
            .map(|index| Self { animal: index % Self::ANIMALS, colour: index % Self::COLOURS });
        all.find(|picture| players.iter().all(|player| player.picture != *picture))
            .unwrap_or_default()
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
            garden: Garden::default(),
            edited_ms: 0,
            standing: Standing::default(),
        }
    }

    pub fn rename(&mut self, nickname: &str) {
        self.nickname =
            nickname.chars().filter(|c| !c.is_control()).take(MAX_NICKNAME_CHARS).collect();
    }

    /// The coins not yet planted.
    pub fn purse(&self) -> u32 {
        self.standing.coins_earned.saturating_sub(self.garden.worth())
    }
}
