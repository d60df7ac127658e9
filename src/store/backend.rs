//! Where a shelf's records lie.

use super::records::{Change, Record};

/// Each call may fail, since storage can be blocked, full, slow or gone for a moment.
pub trait Backend {
    /// Begins a transaction. False if that failed.
    async fn begin(&mut self) -> bool;

    /// Every record whose key starts with one of these.
    async fn read(&mut self, prefixes: &[String]) -> Option<Vec<Record>>;

    /// Ends the transaction. After false, any of the changes may have been made.
    async fn write(&mut self, changes: &[Change]) -> bool;
}

/// For a game that may keep nothing on the device. Its records are in the order of their keys.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Memory(pub Vec<Record>);

impl Memory {
    pub fn apply(&mut self, change: &Change) {
        match (change, self.0.binary_search_by_key(&change.key(), |(key, _)| key)) {
            (Change::Put(record), Ok(at)) => self.0[at] = record.clone(),
            (Change::Put(record), Err(at)) => self.0.insert(at, record.clone()),
            (Change::Remove(_), Ok(at)) => _ = self.0.remove(at),
            (Change::Remove(_), Err(_)) => {}
        }
    }
}

impl Backend for Memory {
    async fn begin(&mut self) -> bool {
        true
    }

    async fn read(&mut self, prefixes: &[String]) -> Option<Vec<Record>> {
        let mut found = Vec::new();
        for prefix in prefixes {
            let from = &self.0[self.0.partition_point(|(key, _)| key < prefix)..];
            found.extend(from.iter().take_while(|(key, _)| key.starts_with(&**prefix)).cloned());
        }
        Some(found)
    }

    async fn write(&mut self, changes: &[Change]) -> bool {
        changes.iter().for_each(|change| self.apply(change));
        true
    }
}
