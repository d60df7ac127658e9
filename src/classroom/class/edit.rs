//! What a teacher does to the stored classes, each as one transaction.

use super::collect::{Collected, collect};
use super::records::{CLASS_PREFIX, Class, ClassRecord, classes, hand_in_record, work_in};
use super::roster::Pupil;
use super::senders::Senders;
use crate::game::save::{self, HandIn, PLAYERS_AND_LOGS};
use crate::store::{Format, Job, Record, Records, Shelf, Unread, writable};

#[derive(Clone, Debug, PartialEq)]
pub enum ClassEdit {
    /// Changes nothing, and so shows what other tabs have stored.
    Refresh,
    /// Names with texts, for the class with this id.
    Collect(u64, Vec<(String, String)>),
    Put(u64, Vec<ClassRecord>),
    /// Each class's id and name. The open one may not be stored yet, and would go.
    Add {
        open: (u64, String),
        new: (u64, String),
    },
    /// The records with these keys: what the teacher saw, and nothing that came meanwhile.
    /// Other records may take their place.
    Remove(Vec<String>, Vec<Record>),
}

/// The store as an edit left it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Stored {
    pub classes: Vec<Record>,
    /// False if storage could not be read. `classes` then has only what is waiting to be written.
    pub is_whole: bool,
    pub removed: Vec<String>,
    /// The work of the device's players, after a refresh.
    pub on_device: Option<Vec<HandIn>>,
    /// The class to turn to.
    pub opens: Option<u64>,
    pub collected: Option<Collected>,
}

impl ClassEdit {
    /// A pupil who has that name already becomes one with this one.
    pub fn naming(class: &Class, pupil: &Pupil, namesake: Option<&Pupil>, name: &str) -> Self {
        let pupils = [pupil].into_iter().chain(namesake);
        Self::Put(class.id, pupils.flat_map(|pupil| names_of(pupil, name)).collect())
    }

    /// Also takes their answers out of the hand-ins of children who shared their player. None for
    /// one of the device's own players, who has handed nothing in.
    pub fn deleting(class: &Class, pupil: &Pupil) -> Option<Self> {
        let senders = Senders::sort_out(class);
        let is_theirs =
            |work: &&HandIn| pupil.senders.contains(&(work.player, work.nickname.clone()));
        let (group, _) = senders.groups().into_iter().find(|(_, all)| all.iter().any(is_theirs))?;
        let mut keys: Vec<_> = names_of(pupil, "").map(|name| name.in_class(class.id).0).collect();
        let mut trimmed = Vec::new();
        for (key, work) in &class.hand_ins {
            let mut rest = work.clone();
            rest.log.retain(|entry| senders.owner(work.player, entry) != group);
            if rest.log.len() < work.log.len() || is_theirs(&work) {
                keys.push(key.clone());
            }
            if (1..work.log.len()).contains(&rest.log.len()) && !is_theirs(&work) {
                trimmed.push(hand_in_record(class.id, &rest));
            }
        }
        Some(Self::Remove(keys, trimmed))
    }
}

impl Job for ClassEdit {
    type Reply = Stored;

    fn shelf(&self) -> Shelf {
        Shelf::Large
    }

    fn run(&self, records: &mut Records) -> Result<Vec<Stored>, Unread> {
        records.need(&[CLASS_PREFIX])?;
        let mut stored = Stored::default();
        match self.clone() {
            Self::Refresh => {
                records.need(&PLAYERS_AND_LOGS)?;
                stored.on_device = records.is_whole().then(|| work_in(save::everyone(records)));
            }
            Self::Collect(id, sources) => {
                let collected = collect_into(id, &sources, records);
                (stored.opens, stored.collected) = (Some(collected.class), Some(collected));
            }
            Self::Put(class, new) => new.iter().for_each(|record| put(records, class, record)),
            Self::Add { open, new } => {
                stored.opens = Some(new.0);
                for (id, name) in [open, new] {
                    if records.under(&Class::prefix(id)).next().is_none() {
                        put(records, id, &ClassRecord::Class { id, name });
                    }
                }
            }
            Self::Remove(keys, others) => {
                keys.iter().for_each(|key| records.remove(key.clone()));
                others.into_iter().for_each(|(key, text)| records.put(key, text));
                stored.removed = keys;
            }
        }
        let (classes, is_whole) = (records.copies_under(CLASS_PREFIX), records.is_whole());
        Ok(vec![Stored { classes, is_whole, ..stored }])
    }

    fn follows(key: &str) -> bool {
        key.starts_with(CLASS_PREFIX)
    }
}

/// In place of the record with its key, unless that one cannot be read.
fn put(records: &mut Records, class: u64, record: &ClassRecord) {
    let (key, text) = record.in_class(class);
    let (key, _) =
        writable(key, |key| records.get(key), |known| ClassRecord::decode(known).is_ok());
    records.put(key, text);
}

/// Into the first class, if another tab has deleted this one.
fn collect_into(id: u64, sources: &[(String, String)], records: &mut Records) -> Collected {
    let stored = records.copies_under(CLASS_PREFIX);
    let (all, unstored) = (classes(&stored), Class { id, ..Class::default() });
    let first = all.first().filter(|_| records.is_whole());
    let class = all.iter().find(|class| class.id == id).or(first).unwrap_or(&unstored);
    let collected = collect(sources, class, &stored);
    collected.records.iter().for_each(|(key, text)| records.put(key.clone(), text.clone()));
    collected
}

fn names_of(pupil: &Pupil, name: &str) -> impl Iterator<Item = ClassRecord> {
    pupil.senders.iter().map(move |(player, nickname)| ClassRecord::Name {
        player: *player,
        nickname: nickname.clone(),
        name: name.to_owned(),
    })
}
