//! A player's progress: the records on the device, the progress code and the SCORM bookmark.

use serde::{Deserialize, Serialize};

pub use super::progress_parts::{Answer, Effort, Looks, Options, Results, Turn};

/// What one puzzle adds to [`Grade::merit`] at most.
pub const FULL_MERIT: i32 = 1000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Progress {
    Player(Player),
    Entry(Entry),
    Round(Round),
    CurrentPlayer(u64),
    /// A progress code, and what waits in the outbox.
    Histories(Vec<History>),
    Bookmark(Box<Bookmark>),
    /// The highest order that the device has given to one player's entries.
    LastOrder(u64),
    DeletedPlayers(Vec<u64>),
    /// The ids of the rounds that one player finished last.
    EndedRounds(Vec<u64>),
}

/// All or part of what there is of a player.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct History {
    pub profile: Profile,
    pub log: Vec<Entry>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Profile {
    pub id: u64,
    pub looks: Edited<Looks>,
    pub options: Edited<Options>,
    pub tutorial_seen: bool,
    /// The chapters whose ideas have been shown, sorted by name.
    pub ideas_met: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Edited<Part> {
    /// The date, or else 1 more than that of the edit before. 0 if nobody chose this.
    pub at_ms: u64,
    pub part: Part,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub id: u64,
    /// 1 more than that of any entry which the game knew when it made this one. 0 in version 1.
    pub order: u64,
    pub date_ms: u64,
    pub deed: Deed,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Deed {
    Answer(Answer),
    Plant {
        plot: u8,
        item: u8,
    },
    /// What the entry with this id planted.
    Dig(u64),
    /// What the entry with this id planted goes to this plot, and swaps with what is there.
    Move(u64, u8),
    /// An answer in a chapter, with that one's name and the stars that the answer settled.
    OnPath(Answer, String, u8),
    /// What a pupil's card told of their work on other devices. Chapters go by their names.
    Carried {
        rated: Option<Rated>,
        stars: Vec<(String, u8)>,
        reached: Option<String>,
        received: [u32; 3],
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rated {
    /// These two in thousandths.
    pub mean: i32,
    pub variance: u32,
    pub level: u8,
    /// Of the last answer.
    pub date_ms: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Player {
    pub profile: Profile,
    pub standing: Standing,
    /// Entries that the standing counts and that have no records yet: a garden of version 1.
    pub unlogged: Vec<Entry>,
}

/// All that follows from a log.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Standing {
    pub entries: u32,
    pub last_order: u64,
    pub results: Results,
    pub purse: i32,
    pub drops: u32,
    /// A bit for each of the latest answers, set if it was wrong.
    pub latest_wrong: u16,
    pub garden: Vec<Option<Planting>>,
    /// By the names of the chapters that have any.
    pub stars: Vec<(String, u8)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Planting {
    pub item: u8,
    /// Of the entry that planted it.
    pub id: u64,
    /// The player's drops at that time. None in version 1.
    pub sown_at: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Round {
    pub id: u64,
    /// The order that the next entry was to have when it began. 0 in version 1.
    pub begun: u64,
    pub saved_ms: u64,
    pub on_screen: bool,
    pub summarised: bool,
    pub seed: u64,
    pub drawn: u64,
    pub length: u32,
    pub log: Vec<Entry>,
    pub turn: Turn,
    /// For each kind, the fewest and the most that the player's tray allows.
    pub tray: Vec<[u8; 2]>,
    pub teaching: Teaching,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Teaching {
    /// The names of the chapters whose ideas the turn brings, and which of them shows.
    pub ideas: Vec<String>,
    pub idea_at: u8,
    pub fixed_coins: Option<u8>,
    /// In a chapter its name, and each puzzle with its help: hand, ties, hint, idea, none.
    pub run: Option<(String, Vec<(String, u8)>)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bookmark {
    pub lesson: u32,
    pub profile: Profile,
    pub standing: Standing,
    /// Its log has only the last entry.
    pub round: Option<Round>,
    /// For each entry before that, 64 × outcome + coins.
    pub earlier: Vec<u8>,
    pub grade: Grade,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Grade {
    pub merit: i32,
    /// Whether a finished round has been graded.
    pub stands: bool,
}
