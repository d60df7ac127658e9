//! Text records under keys, as one transaction sees them.
//!
//! A record that cannot be read is never changed. It stays where it is, and its successor gets the
//! same key with a `+` after it.

use std::collections::BTreeMap;
use std::ops::Bound;

/// A key and its text.
pub type Record = (String, String);

#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    Put(Record),
    Remove(String),
}

/// The prefixes of the keys that a job needs, and that storage has not been asked for yet.
#[derive(Debug)]
pub struct Unread(pub(super) Vec<String>);

/// What has been read, with the transaction's own changes laid over it.
pub struct Records {
    slots: BTreeMap<String, Slot>,
    prefixes_read: Vec<String>,
    is_whole: bool,
    is_touched: bool,
}

#[derive(Default)]
struct Slot {
    text: Option<String>,
    is_stored: bool,
    is_changed: bool,
}

impl Change {
    pub fn key(&self) -> &str {
        match self {
            Self::Put((key, _)) | Self::Remove(key) => key,
        }
    }
}

impl Records {
    /// False where storage could not be read, so that records may be missing.
    pub fn is_whole(&self) -> bool {
        self.is_whole
    }

    /// A job names what it reads with this, and returns the error. It is then run again.
    pub fn need(&self, prefixes: &[impl AsRef<str>]) -> Result<(), Unread> {
        let is_unread =
            |prefix: &&str| !self.prefixes_read.iter().any(|read| prefix.starts_with(&**read));
        let unread = prefixes.iter().map(AsRef::as_ref).filter(is_unread).map(str::to_owned);
        let unread: Vec<_> = unread.collect();
        if unread.is_empty() { Ok(()) } else { Err(Unread(unread)) }
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.slots.get(key)?.text.as_deref()
    }

    /// In the order of their keys.
    pub fn under<'a>(&'a self, prefix: &'a str) -> impl Iterator<Item = (&'a str, &'a str)> {
        let from = self.slots.range::<str, _>((Bound::Included(prefix), Bound::Unbounded));
        from.take_while(move |(key, _)| key.starts_with(prefix))
            .filter_map(|(key, slot)| Some((key.as_str(), slot.text.as_deref()?)))
    }

    pub fn copies_under(&self, prefix: &str) -> Vec<Record> {
        self.under(prefix).map(|(key, text)| (key.to_owned(), text.to_owned())).collect()
    }

    pub fn put(&mut self, key: String, text: String) {
        self.set(key, Some(text));
    }

    pub fn remove(&mut self, key: String) {
        self.set(key, None);
    }

    pub fn remove_under(&mut self, prefix: &str) {
        self.is_touched |= !self.is_whole;
        self.copies_under(prefix).into_iter().for_each(|(key, _)| self.remove(key));
    }

    fn set(&mut self, key: String, text: Option<String>) {
        let slot = self.slots.entry(key).or_default();
        if slot.text != text || !self.is_whole {
            (slot.text, slot.is_changed, self.is_touched) = (text, true, true);
        }
    }

    pub(super) fn new(is_whole: bool) -> Self {
        Self { slots: BTreeMap::new(), prefixes_read: Vec::new(), is_whole, is_touched: false }
    }

    /// Takes what storage has under these prefixes, or None if it would not say.
    pub(super) fn add(&mut self, prefixes: Vec<String>, found: Option<Vec<Record>>) {
        self.prefixes_read.extend(prefixes);
        self.is_whole &= found.is_some();
        for (key, text) in found.unwrap_or_default() {
            let slot = self.slots.entry(key).or_default();
            slot.is_stored = true;
            if !slot.is_changed {
                slot.text = Some(text);
            }
        }
    }

    /// Whether anything was changed since the last call, or might have been with all records read.
    pub(super) fn take_touched(&mut self) -> bool {
        std::mem::take(&mut self.is_touched)
    }

    /// Removals come first, since they make room.
    pub(super) fn into_changes(self) -> Vec<Change> {
        let (mut changes, mut puts) = (Vec::new(), Vec::new());
        for (key, slot) in self.slots {
            match slot.text {
                Some(text) if slot.is_changed => puts.push(Change::Put((key, text))),
                None if slot.is_stored => changes.push(Change::Remove(key)),
                _ => {}
            }
        }
        changes.append(&mut puts);
        changes
    }
}

/// The first of `key` and its successors that is free or has a readable text, with that text.
pub fn writable<'a>(
    mut key: String,
    text_of: impl Fn(&str) -> Option<&'a str>,
    is_readable: impl Fn(&str) -> bool,
) -> (String, Option<&'a str>) {
    loop {
        match text_of(&key) {
            Some(text) if is_readable(text) => return (key, Some(text)),
            Some(_) => key.push('+'),
            None => return (key, None),
        }
    }
}
