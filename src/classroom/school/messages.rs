//! What the desk and the school's server say to each other, as JSON.

use serde::{Deserialize, Serialize};

use crate::game::letters::Id;
use crate::text::{Language, Message, accounts as words};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub enum Role {
    /// Of the first account, which adds the others.
    Keeper,
    /// A teacher who may also add to the bank, and export the whole school's anonymous log.
    Researcher,
    Teacher,
}

/// Why a request was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub enum Cause {
    NotSignedIn,
    WrongPassword,
    TooManyTries,
    LinkUsed,
    BadName,
    NameTaken,
    BadPassword,
    NotAllowed,
    NotYours,
    ClassTaken,
    LastTeacher,
    UnknownCard,
    OtherSite,
    Malformed,
    TooLarge,
    TooFast,
    Unavailable,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub struct Refused {
    pub error: Cause,
    /// In English.
    pub message: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub struct Account {
    pub id: Id,
    pub name: String,
    pub role: Role,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub struct Credentials {
    pub name: String,
    pub password: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub struct FirstAccount {
    /// From the link that the server printed.
    pub token: String,
    pub name: String,
    pub password: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub struct NewAccount {
    pub name: String,
    pub role: Role,
}

/// The server makes it up, and tells it this once.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub struct FreshPassword {
    pub password: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub struct PasswordChange {
    pub present: String,
    pub new: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub struct ClassSummary {
    pub id: Id,
    /// It changes whenever the class's records or cards do.
    pub revision: i64,
    pub teachers: Vec<Id>,
    pub is_paused: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Default)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub struct ClassRecords {
    /// All that the teachers have said of it, and the hand-ins that they collected.
    pub records: Vec<Keyed>,
    pub cards: Vec<CardKey>,
}

/// A record as a browser stores it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub struct Keyed {
    pub key: String,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub struct CardKey {
    pub pupil: Id,
    pub key: String,
}

/// It is stored whole or not at all.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub struct ClassEdit {
    /// The tag of the language in which the course's lessons get their titles.
    pub language: String,
    pub removed: Vec<String>,
    pub put: Vec<Keyed>,
    /// Only an edit that undoes, or that merges a backup, brings back a pupil who was deleted.
    #[serde(default)]
    pub restores: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub struct Edited {
    /// How many records were not stored, since they are of pupils who were deleted.
    pub left_out: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub struct WorkWanted {
    /// As for an edit.
    pub language: String,
    /// Of any other pupil, all answers are wanted.
    pub fetched: Vec<Fetched>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub struct Fetched {
    pub pupil: Id,
    pub entries: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub struct PupilWork {
    pub pupil: Id,
    /// How many entries the desk has with these.
    pub entries: u32,
    /// The new answers, as hand-ins.
    pub records: Vec<Keyed>,
    /// While their game is open: the seconds since it last sent an entry, or since it opened.
    pub quiet_s: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub struct Pause {
    pub is_paused: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub struct BankReport {
    pub puzzles: Vec<RatedPuzzle>,
    /// In thousandths of a logit.
    #[cfg_attr(feature = "server", schema(value_type = Vec<i32>))]
    pub(crate) weights: crate::engine::Weights,
    /// How many pupils stand on each level, from level 1.
    pub pupils: Vec<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub struct RatedPuzzle {
    pub puzzle: String,
    /// These two in logits.
    pub predicted: f64,
    pub rating: f64,
    /// How many have met it.
    pub children: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub struct NewPuzzles {
    /// In the notation.
    pub puzzles: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub struct Added {
    pub added: usize,
    /// Those that the bank had, perhaps with other flowers.
    pub known: usize,
}

impl Role {
    pub const ALL: [Self; 3] = [Self::Keeper, Self::Researcher, Self::Teacher];

    pub fn may_research(self) -> bool {
        self != Self::Teacher
    }

    pub fn name(self) -> Message {
        [words::KEEPER, words::RESEARCHER, words::TEACHER][self as usize]
    }
}

impl Cause {
    pub fn words(self, language: Language) -> &'static str {
        language.say(match self {
            Self::NotSignedIn => words::NOT_SIGNED_IN,
            Self::WrongPassword => words::WRONG_PASSWORD,
            Self::TooManyTries => words::TOO_MANY_TRIES,
            Self::LinkUsed => words::LINK_USED,
            Self::BadName => words::BAD_NAME,
            Self::NameTaken => words::NAME_TAKEN,
            Self::BadPassword => words::BAD_PASSWORD,
            Self::NotAllowed => words::NOT_ALLOWED,
            Self::NotYours => words::NOT_YOURS,
            Self::ClassTaken => words::CLASS_TAKEN,
            Self::LastTeacher => words::LAST_TEACHER,
            Self::UnknownCard => words::UNKNOWN_CARD,
            Self::OtherSite => words::OTHER_SITE,
            Self::Malformed => words::MALFORMED,
            Self::TooLarge => words::TOO_LARGE,
            Self::TooFast => words::TOO_FAST,
            Self::Unavailable => words::UNAVAILABLE,
        })
    }

    /// Whether the same request may work later.
    pub fn passes(self) -> bool {
        matches!(self, Self::NotSignedIn | Self::TooFast | Self::Unavailable)
    }
}
