//! One of the children who share the device.

use super::chapters::Chapter;
use super::preferences::Preferences;
use super::standing::Standing;
use crate::text::one_line;

/// Enough for a pupil's full name.
pub const MAX_NICKNAME_CHARS: usize = 60;
pub const MAX_TYPED_CHARS: usize = 24;

#[derive(Clone, Debug, PartialEq)]
pub struct Player {
    pub id: u64,
    pub picture: Picture,
    pub nickname: String,
    pub preferences: Preferences,
    pub tutorial_seen: bool,
    /// The chapters whose ideas have been shown, sorted by name.
    pub ideas_met: Vec<Chapter>,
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

    pub const COUNT: u8 = Self::ANIMALS * Self::COLOURS;

    pub fn wrapping(animal: u8, colour: u8) -> Self {
        Self { animal: animal % Self::ANIMALS, colour: colour % Self::COLOURS }
    }

    /// Neighbours differ in both animal and colour.
    pub fn nth(index: u8) -> Self {
        Self::wrapping(index, index)
    }

    /// It depends on the id, so that children from two devices seldom match.
    pub fn of_id(id: u64) -> Self {
        Self::nth((id % u64::from(Self::COUNT)) as u8)
    }

    /// This one, unless another player has it. Then the same animal in another colour, or else
    /// any that is free.
    pub fn or_free(self, player: u64, players: &[Player]) -> Self {
        let recoloured =
            (0..Self::COLOURS).map(|step| Self::wrapping(self.animal, self.colour + step));
        let mut all = recoloured.chain((0..Self::COUNT).map(Self::nth));
        all.find(|&picture| {
            players.iter().all(|other| other.id == player || other.picture != picture)
        })
        .unwrap_or(self)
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
            ideas_met: Vec::new(),
            edited_ms: [0; 2],
            standing: Standing::default(),
        }
    }

    /// One of whom nothing is known but the id. Any stored copy goes before this one.
    pub fn unknown(id: u64) -> Self {
        Self::new(id, Picture::of_id(id))
    }

    /// A longer name from a card is not cut short by a small change.
    pub fn rename(&mut self, nickname: &str) {
        self.nickname = one_line(nickname, MAX_TYPED_CHARS.max(self.nickname.chars().count()));
    }

    /// Notes an edit, as later than the last whatever the clock says.
    pub fn date(&mut self, part: Part, date_ms: u64) {
        let edited_ms = &mut self.edited_ms[part as usize];
        *edited_ms = date_ms.max(edited_ms.saturating_add(1));
    }

    pub fn meet(&mut self, idea: Chapter) {
        if let Err(at) = self.ideas_met.binary_search_by_key(&idea.name(), |met| met.name()) {
            self.ideas_met.insert(at, idea);
        }
    }

    pub fn purse(&self) -> u32 {
        self.standing.purse.coins()
    }
}
