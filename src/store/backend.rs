//! Where a shelf's records lie.

use std::collections::BTreeMap;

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

/// For a game that may keep nothing on the device.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Memory(pub BTreeMap<String, String>);

impl Backend for Memory {
    async fn begin(&mut self) -> bool {
        true
    }

    async fn read(&mut self, prefixes: &[String]) -> Option<Vec<Record>> {
        let mut found = Vec::new();
        for prefix in prefixes {
            let under =
                self.0.range(prefix.clone()..).take_while(|(key, _)| key.starts_with(&**prefix));
            found.extend(under.map(|(key, text)| (key.clone(), text.clone())));
        }
        Some(found)
    }

    async fn write(&mut self, changes: &[Change]) -> bool {
        for change in changes {
            match change {
                Change::Put((key, text)) => self.0.insert(key.clone(), text.clone()),
                Change::Remove(key) => self.0.remove(key),
            };
        }
        true
    }
}
