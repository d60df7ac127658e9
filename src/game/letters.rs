//! What a pupil's device and the school's server say to each other, as JSON.

use serde::{Deserialize, Serialize};

pub const MOST_ENTRIES_A_LETTER: usize = 100;
/// For an entry or a profile. An answer to the largest puzzle takes a third of it.
pub const MOST_RECORD_BYTES: usize = 4096;

/// In JSON it is 16 hexadecimal digits, since a script would round so large a number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema), schema(value_type = String))]
pub struct Id(pub u64);

/// From a device. With no entries it only asks for news.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub struct Letter {
    pub player: Id,
    /// As in the last receipt, or 0.
    pub epoch: u32,
    /// As in the last receipt, or 0.
    pub fetched: u32,
    /// The id of the lesson that the device has.
    pub lesson: Id,
    /// The player's profile as a progress code with no entries, if it has changed.
    pub profile: Option<String>,
    /// Entries of the log, each as its stored record.
    pub entries: Vec<String>,
}

/// It says that all of the letter's entries but the refused ones are safely stored.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub struct Receipt {
    pub refused: Vec<RefusedEntry>,
    /// It changes when the server is restored from a backup.
    pub epoch: u32,
    /// Whether the server has lost entries that it had, and wants them all again.
    pub wants_all: bool,
    /// Entries that the device may lack.
    pub entries: Vec<String>,
    /// How many of the server's entries the device has with these.
    pub fetched: u32,
    pub has_more: bool,
    pub profile: Option<String>,
    /// Only if it is another than the device has.
    pub lesson: Option<Assigned>,
    pub is_paused: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub struct RefusedEntry {
    /// Among the letter's entries, from 0.
    pub index: usize,
    pub cause: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub struct Assigned {
    pub id: Id,
    /// As in a link. Empty for adaptive play.
    pub settings: String,
}

impl From<Id> for String {
    fn from(id: Id) -> Self {
        format!("{:016x}", id.0)
    }
}

impl TryFrom<String> for Id {
    type Error = &'static str;

    fn try_from(digits: String) -> Result<Self, Self::Error> {
        u64::from_str_radix(&digits, 16).map(Self).or(Err("an id is 16 hexadecimal digits"))
    }
}
