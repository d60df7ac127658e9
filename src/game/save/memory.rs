//! Records in memory: what is left of saving where storage is blocked or full.

use super::{Change, Record};

/// Changes that could not be stored, in the order of their keys. None stands for a removal.
#[derive(Clone, Debug, Default)]
pub struct Memory(Vec<(String, Option<String>)>);

impl Memory {
    pub fn keep(&mut self, changes: Vec<Change>) {
        for change in changes {
            let (key, text) = match change {
                Change::Put((key, text)) => (key, Some(text)),
                Change::Remove(key) => (key, None),
            };
            match self.0.binary_search_by(|(known, _)| known.cmp(&key)) {
                Ok(at) => self.0[at].1 = text,
                Err(at) => self.0.insert(at, (key, text)),
            }
        }
    }

    /// The `stored` records under these prefixes as the kept changes leave them, in order.
    pub fn over(&self, stored: Vec<Record>, prefixes: &[String]) -> Vec<Record> {
        let mut all = Self::default();
        all.keep(stored.into_iter().map(Change::Put).collect());
        for (key, text) in self
            .0
            .iter()
            .filter(|(key, _)| prefixes.iter().any(|prefix| key.starts_with(prefix.as_str())))
        {
            all.keep(vec![
                text.clone()
                    .map_or(Change::Remove(key.clone()), |text| Change::Put((key.clone(), text))),
            ]);
        }
        all.0.into_iter().filter_map(|(key, text)| Some((key, text?))).collect()
    }
}
