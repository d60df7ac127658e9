//! What the player chooses. A link's [settings](super::settings) go before these.

use super::learner::Challenge;
use crate::engine::Board;
use crate::text::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timer {
    Shown,
    Hidden,
    Off,
}

impl Timer {
    pub const ALL: [Self; 3] = [Self::Shown, Self::Hidden, Self::Off];

    pub fn name(self) -> &'static str {
        match self {
            Self::Shown => "shown",
            Self::Hidden => "hidden",
            Self::Off => "off",
        }
    }
}

/// The multiples of the usual time on offer.
pub const STRETCHES: [u8; 3] = [1, 2, 4];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preferences {
    /// None for the browser's.
    pub language: Option<Language>,
    pub timer: Timer,
    pub stretch: u8,
    pub challenge: Challenge,
    pub sound: bool,
    /// None lets the game choose.
    pub board: Option<Board>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preference {
    Language(Language),
    Timer(Timer),
    Stretch(u8),
    Challenge(Challenge),
    Sound(bool),
    Board(Option<Board>),
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            language: None,
            timer: Timer::Shown,
            stretch: 1,
            challenge: Challenge::Normal,
            sound: false,
            board: None,
        }
    }
}

impl Preferences {
    pub fn with(mut self, preference: Preference) -> Self {
        match preference {
            Preference::Language(language) => self.language = Some(language),
            Preference::Challenge(challenge) => self.challenge = challenge,
            Preference::Timer(timer) => self.timer = timer,
            Preference::Stretch(stretch) => self.stretch = stretch,
            Preference::Sound(sound) => self.sound = sound,
            Preference::Board(board) => self.board = board,
        }
        self
    }
}
