//! The desk's work in progress. It is kept in the notation and as a link's settings, which every
//! release reads.

use std::collections::BTreeMap;

use crate::store::{Job, Record, Records, Shelf, Unread};

const PREFIX: &str = "desk/";
/// The note that every tab of the desk shares. Each tab sets a lesson of its own, and a new one
/// starts from the last that was changed.
pub const OWN_LIST: &str = "list";

pub enum NoteJob {
    Load(Shelf),
    Keep(Shelf, Record),
}

/// The notes as this tab last wrote or read them.
#[derive(Default)]
pub struct Notes(BTreeMap<String, String>);

impl Notes {
    pub fn recall(&self, name: &str) -> Option<String> {
        self.0.get(&[PREFIX, name].concat()).cloned()
    }

    /// No job unless this changes it, or a tab would write back what it had only read.
    pub fn remember(&mut self, name: &str, text: String) -> Vec<NoteJob> {
        let key = [PREFIX, name].concat();
        let before = self.0.insert(key.clone(), text.clone()).unwrap_or_default();
        let shelves: &[_] = match name {
            _ if before == text => &[],
            OWN_LIST => &[Shelf::Quick],
            _ => &[Shelf::Quick, Shelf::Tab],
        };
        shelves.iter().map(|&shelf| NoteJob::Keep(shelf, (key.clone(), text.clone()))).collect()
    }

    pub fn take(&mut self, loaded: Vec<Record>) {
        self.0.extend(loaded);
    }
}

impl Job for NoteJob {
    type Reply = Vec<Record>;

    fn shelf(&self) -> Shelf {
        let (Self::Load(shelf) | Self::Keep(shelf, _)) = self;
        *shelf
    }

    fn run(&self, records: &mut Records) -> Result<Vec<Self::Reply>, Unread> {
        records.need(&[PREFIX])?;
        let Self::Keep(_, (key, text)) = self else {
            return Ok(vec![records.copies_under(PREFIX)]);
        };
        records.put(key.clone(), text.clone());
        Ok(Vec::new())
    }

    fn follows(key: &str) -> bool {
        key.strip_prefix(PREFIX) == Some(OWN_LIST)
    }

    fn absorb(&mut self, earlier: &Self) -> bool {
        matches!((self, earlier), (Self::Keep(_, ours), Self::Keep(_, theirs)) if ours.0 == theirs.0)
    }
}
