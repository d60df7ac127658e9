//! How classes are stored. Each hand-in is a record named by its content, and each fact one named by
//! what it is about. So two tabs lose nothing, and a copy takes no room.

use std::rc::Rc;

use crate::game::save::{Backup, HandIn};
pub use crate::store::formats::class::{ClassRecord, Fact, Kept, Listed, Place, Says, Whom};
use crate::store::{Format, Record, Unreadable, fingerprint};

/// Of all that the desk stores of classes.
pub const PREFIX: &str = "class";
/// In place of a pupil's id, for a hand-in whose move was undone.
pub const NOT_MOVED: u64 = 0;
pub const UNDO: &str = "class-undo";

#[derive(Clone, Debug)]
pub enum Item {
    Early(ClassRecord),
    Fact(Fact),
    /// A hand-in, or a progress code as one hand-in for each player.
    Work(Vec<Rc<HandIn>>),
}

impl Item {
    pub fn read(code: &str) -> Result<Self, Unreadable> {
        let work = HandIn::read(code).map(|work| vec![work]).or_else(|cause| match cause {
            Unreadable::NotOurs => Backup::read(code).map(work_in),
            cause => Err(cause),
        });
        match work {
            Err(Unreadable::NotOurs) => match ClassRecord::decode(code) {
                Err(Unreadable::Newer) => Fact::decode(code).map(Self::Fact),
                early => early.map(Self::Early),
            },
            work => Ok(Self::Work(work?.into_iter().map(Rc::new).collect())),
        }
    }
}

pub fn work_in(backup: Backup) -> Vec<HandIn> {
    let players = backup.into_answers().filter(|(_, log)| !log.is_empty());
    players.map(|(player, log)| HandIn::new(&player, "", &log)).collect()
}

pub fn prefix(class: u64) -> String {
    format!("{PREFIX}/{class:016x}/")
}

pub fn class_of(key: &str) -> Option<u64> {
    u64::from_str_radix(key.strip_prefix(PREFIX)?.strip_prefix('/')?.get(..16)?, 16).ok()
}

/// Of the record that lists what some backup holds of this class.
pub fn held_key(class: u64) -> String {
    format!("{PREFIX}-held/{class:016x}")
}

pub fn work_record(class: u64, hand_in: &HandIn) -> Record {
    let code = hand_in.write();
    let last_id = hand_in.log.last().map_or(0, |entry| entry.id);
    (format!("{}work/{last_id:016x}{:08x}", prefix(class), fingerprint(&code)), code)
}

/// The same for one hand-in in any class.
pub fn work_name(key: &str) -> &str {
    key.rsplit('/').next().unwrap_or(key).trim_end_matches('+')
}

impl ClassRecord {
    pub fn in_class(&self, class: u64) -> Record {
        let key = match self {
            Self::Class { .. } => "about".to_owned(),
            Self::Name { player, nickname, .. } => {
                format!("name/{player:016x}{:08x}", fingerprint(nickname))
            }
        };
        (prefix(class) + &key, self.encode())
    }
}

impl Says {
    pub fn key(&self, class: u64) -> String {
        let about = match self {
            Self::ClassName(_) => "name".to_owned(),
            Self::Pupil(Listed { id, .. }) => format!("pupil/{id:016x}"),
            Self::Sender { player, nickname, .. } => {
                format!("sender/{player:016x}{:08x}", fingerprint(nickname))
            }
            Self::Work { name, .. } => format!("moved/{name}"),
            Self::Lesson(Kept { id, .. }) => format!("lesson/{id:016x}"),
            Self::Set { lesson, whom } => match whom {
                Whom::Class => format!("set/{lesson:016x}/class"),
                Whom::Group(name) => format!("set/{lesson:016x}/group/{:08x}", fingerprint(name)),
                Whom::Pupil(id) => format!("set/{lesson:016x}/pupil/{id:016x}"),
            },
        };
        format!("{}fact/{about}", prefix(class))
    }
}

impl Fact {
    /// Whether the stored record is a later fact than the new one, and so stays.
    pub fn outlasts(stored: &str, new: &str) -> bool {
        Self::decode(stored).ok() > Self::decode(new).ok()
    }

    pub fn in_class(&self, class: u64) -> Record {
        (self.says.key(class), self.encode())
    }
}
