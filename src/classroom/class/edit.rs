//! What a teacher does to the stored classes, each as one transaction.

use super::collect::{Collected, collect};
use super::records::{Class, ClassRecord, classes};
use super::roster::Pupil;
use crate::game::save::{Change, Record};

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
    Delete(u64),
    Remove(Vec<String>),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Edited {
    pub changes: Vec<Change>,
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

    /// None for one of the device's own players, who has handed nothing in.
    pub fn deleting(class: &Class, pupil: &Pupil) -> Option<Self> {
        let theirs = class
            .hand_ins
            .iter()
            .filter(|(_, work)| pupil.senders.contains(&(work.player, work.nickname.clone())));
        let hand_ins: Vec<_> = theirs.map(|(key, _)| key.clone()).collect();
        let names = names_of(pupil, "").map(|record| record.in_class(class.id).0);
        (!hand_ins.is_empty()).then(|| Self::Remove(hand_ins.into_iter().chain(names).collect()))
    }

    pub fn made_to(self, stored: &[Record]) -> Edited {
        let changes = match self {
            Self::Refresh => Vec::new(),
            Self::Collect(id, sources) => return collected(id, &sources, stored),
            Self::Put(class, new) => new.iter().map(|record| record.put(class, stored)).collect(),
            Self::Add { open, new } => {
                let opens = Some(new.0);
                let put = |(id, name)| ClassRecord::Class { id, name }.put(id, stored);
                return Edited { changes: [open, new].map(put).into(), opens, collected: None };
            }
            Self::Delete(id) => {
                let keys = stored.iter().map(|(key, _)| key.clone());
                keys.filter(|key| key.starts_with(&Class::prefix(id))).map(Change::Remove).collect()
            }
            Self::Remove(keys) => keys.into_iter().map(Change::Remove).collect(),
        };
        Edited { changes, ..Edited::default() }
    }
}

/// Into the first class, if another tab has deleted this one.
fn collected(id: u64, sources: &[(String, String)], stored: &[Record]) -> Edited {
    let (all, unstored) = (classes(stored), Class { id, ..Class::default() });
    let class = all.iter().find(|class| class.id == id).or(all.first()).unwrap_or(&unstored);
    let collected = collect(sources, class, stored);
    Edited {
        changes: collected.records.iter().cloned().map(Change::Put).collect(),
        opens: Some(collected.class),
        collected: Some(collected),
    }
}

fn names_of(pupil: &Pupil, name: &str) -> impl Iterator<Item = ClassRecord> {
    pupil.senders.iter().map(move |(player, nickname)| ClassRecord::Name {
        player: *player,
        nickname: nickname.clone(),
        name: name.to_owned(),
    })
}
