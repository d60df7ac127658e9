//! The desk's copy of the stored records. Each is read once, however often the store is.

use std::collections::{BTreeMap, HashSet};
use std::rc::Rc;

use super::records::{Fact, Item, UNDO, class_of, held_key, prefix};
use super::whole::Class;
use crate::store::formats::class::Undo;
use crate::store::{Change, Format, Record, Unreadable, fingerprint};

#[derive(Clone, Debug, Default)]
pub struct Archive(BTreeMap<String, Rc<Slot>>);

#[derive(Debug)]
struct Slot {
    text: String,
    fingerprint: u32,
    item: Result<Item, Unreadable>,
}

impl Archive {
    pub fn apply(&mut self, changes: impl IntoIterator<Item = Change>) {
        for change in changes {
            match change {
                Change::Put((key, text)) if self.text(&key) != Some(&text) => {
                    let item =
                        class_of(&key).map_or(Err(Unreadable::NotOurs), |_| Item::read(&text));
                    self.0
                        .insert(key, Rc::new(Slot { fingerprint: fingerprint(&text), item, text }));
                }
                Change::Put(_) => {}
                Change::Remove(key) => drop(self.0.remove(&key)),
            }
        }
    }

    /// What was read before stays while storage cannot be read whole.
    pub fn refresh(&mut self, records: Vec<Record>, is_whole: bool) {
        let keys: HashSet<_> = records.iter().map(|(key, _)| key).collect();
        self.0.retain(|key, _| !is_whole || keys.contains(key));
        self.apply(records.into_iter().map(Change::Put));
    }

    pub fn text(&self, key: &str) -> Option<&str> {
        Some(&self.0.get(key)?.text)
    }

    /// The record with this key, or the one that follows it because it cannot be read.
    pub(super) fn readable(&self, key: &str) -> Option<&Item> {
        self.0.get(key)?.item.as_ref().ok().or_else(|| self.readable(&format!("{key}+")))
    }

    pub(super) fn fact(&self, key: &str) -> Option<&Fact> {
        if let Item::Fact(fact) = self.readable(key)? { Some(fact) } else { None }
    }

    pub fn classes(&self) -> Vec<Class> {
        let mut classes: Vec<Class> = Vec::new();
        for (key, slot) in &self.0 {
            let Some(id) = class_of(key) else { continue };
            if classes.last().is_none_or(|class| class.id != id) {
                classes.push(Class::new(id));
            }
            let last = classes.len() - 1;
            match &slot.item {
                Ok(item) => classes[last].add(key, item.clone()),
                Err(cause) => classes[last].set_aside.push(*cause),
            }
        }
        classes
    }

    fn of_class(&self, class: u64) -> impl Iterator<Item = (&String, &Rc<Slot>)> {
        let prefix = prefix(class);
        self.0.range(prefix.clone()..).take_while(move |(key, _)| key.starts_with(&prefix))
    }

    pub(super) fn keys(&self, class: u64) -> impl Iterator<Item = &String> {
        self.of_class(class).map(|(key, _)| key)
    }

    /// A class's records, one a line. It has what cannot be read too, which a later version may know.
    pub fn backup(&self, class: u64) -> String {
        self.of_class(class).map(|(_, slot)| format!("{}\n", slot.text)).collect()
    }

    /// The fingerprints of the records that some backup holds.
    pub(super) fn held(&self, class: u64) -> HashSet<u32> {
        let noted = self.text(&held_key(class)).unwrap_or_default();
        noted.split(' ').filter_map(|number| number.parse().ok()).collect()
    }

    pub(super) fn fingerprints(&self, class: u64) -> impl Iterator<Item = u32> {
        self.of_class(class).map(|(_, slot)| slot.fingerprint)
    }

    /// How many of its hand-ins no backup holds, and whether that goes for anything at all.
    pub fn unheld(&self, class: u64) -> (usize, bool) {
        let held = self.held(class);
        let unheld = self.of_class(class).filter(|(_, slot)| !held.contains(&slot.fingerprint));
        unheld.fold((0, false), |(hand_ins, any), (_, slot)| match slot.item {
            Ok(Item::Work(_)) => (hand_ins + 1, true),
            Ok(Item::Fact(_)) => (hand_ins, true),
            _ => (hand_ins, any),
        })
    }

    pub(super) fn undo(&self) -> Option<Undo> {
        Undo::decode(self.text(UNDO)?).ok()
    }
}
