//! How classes are stored. Each hand-in is a record of its own, named by its content, so two tabs
//! lose nothing and a copy takes no room. A backup is a class's records, one a line.

use crate::game::save::{Backup, HandIn};
pub use crate::store::formats::class::ClassRecord;
use crate::store::{Format, Record, Unreadable, fingerprint};

pub const CLASS_PREFIX: &str = "class/";

/// A player's id with a nickname. Two children on one tablet may share the id, and two devices a nickname.
pub type Sender = (u64, String);

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Class {
    pub id: u64,
    pub name: String,
    /// Each with its record's key.
    pub hand_ins: Vec<(String, HandIn)>,
    pub names: Vec<(Sender, String)>,
    /// Records that are damaged or newer. They stay as they are.
    pub set_aside: Vec<Unreadable>,
}

impl ClassRecord {
    pub fn in_class(&self, class: u64) -> Record {
        let key = match self {
            Self::Class { .. } => "about".to_owned(),
            Self::Name { player, nickname, .. } => {
                format!("name/{player:016x}{:08x}", fingerprint(nickname))
            }
        };
        (Class::prefix(class) + &key, self.encode())
    }
}

impl Class {
    pub fn prefix(id: u64) -> String {
        format!("{CLASS_PREFIX}{id:016x}/")
    }

    /// The name that the teacher gave to its sender.
    pub fn name_for(&self, work: &HandIn) -> Option<&str> {
        let is_theirs =
            |(player, nickname): &Sender| (*player, nickname) == (work.player, &work.nickname);
        self.names.iter().rfind(|(sender, _)| is_theirs(sender)).map(|(_, name)| name.as_str())
    }

    fn add(&mut self, (key, text): &Record) -> Result<(), Unreadable> {
        match ClassRecord::decode(text) {
            Ok(ClassRecord::Class { name, .. }) => self.name = name,
            Ok(ClassRecord::Name { player, nickname, name }) => {
                self.names.push(((player, nickname), name))
            }
            Err(Unreadable::NotOurs) => {
                self.hand_ins.extend(read_work(text)?.into_iter().map(|work| (key.clone(), work)));
            }
            Err(cause) => return Err(cause),
        }
        Ok(())
    }
}

/// A hand-in, or a progress code as one hand-in for each player.
pub fn read_work(code: &str) -> Result<Vec<HandIn>, Unreadable> {
    match HandIn::read(code) {
        Err(Unreadable::NotOurs) => Ok(work_in(Backup::read(code)?)),
        read => Ok(vec![read?]),
    }
}

pub(super) fn work_in(backup: Backup) -> Vec<HandIn> {
    let players = backup.into_answers().filter(|(_, log)| !log.is_empty());
    players.map(|(player, log)| HandIn::new(&player, "", &log)).collect()
}

pub(super) fn hand_in_record(class: u64, hand_in: &HandIn) -> Record {
    let code = hand_in.write();
    let last_id = hand_in.log.last().map_or(0, |entry| entry.id);
    (format!("{}work/{last_id:016x}{:08x}", Class::prefix(class), fingerprint(&code)), code)
}

/// `records` are in the order of their keys.
pub fn classes(records: &[Record]) -> Vec<Class> {
    let mut classes: Vec<Class> = Vec::new();
    for record in records {
        let digits = record.0.strip_prefix(CLASS_PREFIX).and_then(|rest| rest.get(..16));
        let Some(id) = digits.and_then(|digits| u64::from_str_radix(digits, 16).ok()) else {
            continue;
        };
        if classes.last().is_none_or(|class| class.id != id) {
            classes.push(Class { id, ..Class::default() });
        }
        if let Some(class) = classes.last_mut() {
            let added = class.add(record);
            class.set_aside.extend(added.err());
        }
    }
    classes
}

/// With what cannot be read too, which a later version may know.
pub fn backup(records: &[Record], class: u64) -> String {
    let prefix = Class::prefix(class);
    records
        .iter()
        .filter(|(key, _)| key.starts_with(&prefix))
        .map(|(_, text)| format!("{text}\n"))
        .collect()
}
