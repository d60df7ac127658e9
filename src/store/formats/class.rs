//! What a teacher has said of a class. Its other records are its hand-ins.

use serde::{Deserialize, Serialize};

use super::progress::Looks;
use crate::store::codec::Format;

/// All that version 1 had. A class still begins with `Class`, so that a backup says whose it is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ClassRecord {
    Class {
        id: u64,
        name: String,
    },
    /// The teacher's name for whoever handed in with this player's id and nickname.
    Name {
        player: u64,
        nickname: String,
        name: String,
    },
}

impl Format for ClassRecord {
    const MARK: &str = "PETALOGIC-CLASS";
    const VERSION: u32 = 1;
}

/// Of two about the same thing the greater holds, so copies of a class merge in any order.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Fact {
    /// The date, or else 1 more than that of the class's latest fact.
    pub at_ms: u64,
    pub says: Says,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Says {
    ClassName(String),
    Pupil(Listed),
    /// What this player hands in under this nickname is this pupil's.
    Sender {
        player: u64,
        nickname: String,
        pupil: u64,
    },
    /// The hand-in with this name is this pupil's, who may be in another class. With 0 it is its sender's.
    Work {
        name: String,
        pupil: u64,
    },
    Lesson(Kept),
    /// Lesson 0 is adaptive play.
    Set {
        lesson: u64,
        whom: Whom,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Listed {
    pub id: u64,
    pub looks: Looks,
    pub group: String,
    pub place: Place,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Place {
    Here,
    MergedInto(u64),
    InAnotherClass,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Kept {
    /// The course's weeks are 1 to 6.
    pub id: u64,
    pub position: u32,
    /// As in a link. Empty for a week of the course.
    pub settings: String,
    pub is_removed: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Whom {
    Class,
    Group(String),
    Pupil(u64),
}

impl Format for Fact {
    const MARK: &str = ClassRecord::MARK;
    const VERSION: u32 = 2;
}

/// The last edit that merged, moved or deleted.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Undo {
    pub description: String,
    /// Each record's key, its text before, and the fingerprint of its text afterwards.
    pub records: Vec<(String, Option<String>, Option<u32>)>,
}

impl Format for Undo {
    const MARK: &str = "PETALOGIC-UNDO";
    const VERSION: u32 = 1;
}
