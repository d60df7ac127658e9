//! A change to the stored classes, as one transaction, and how to undo it.

use super::archive::Archive;
use super::records::{ClassRecord, Fact, NOT_MOVED, Says, UNDO, class_of, held_key, work_record};
use super::whole::Class;
use crate::store::formats::class::Undo;
use crate::store::{Change, Format, Unreadable, fingerprint};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Edit {
    pub changes: Vec<Change>,
    /// For one that merges, moves or deletes: exactly what it touches.
    pub description: Option<String>,
    /// The class to turn to.
    pub opens: Option<u64>,
    pub told: Option<Told>,
    /// Whether it undoes, or merges a backup, and so may bring back a pupil who was deleted.
    pub restores: bool,
}

/// What the teacher hears once an edit is made.
#[derive(Clone, Debug, PartialEq)]
pub enum Told {
    Collected(Collected),
    Listed { added: usize, known: Vec<String>, new_ids: Vec<u64> },
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Collected {
    pub added: usize,
    pub known: usize,
    /// To pupils and lessons, by a backup.
    pub changes: usize,
    /// Each hand-in's class and key.
    pub hand_ins: Vec<(u64, String)>,
    /// Each with the name of its source and its line there, from 1.
    pub refused: Vec<(String, usize, Unreadable)>,
}

impl Edit {
    /// The class comes to be with its first record.
    pub(super) fn found(&mut self, archive: &Archive, &Class { id, ref name, .. }: &Class) {
        let about = ClassRecord::Class { id, name: name.clone() }.in_class(id);
        if archive.readable(&about.0).is_none() && self.changes.iter().all(|it| it.key() != about.0)
        {
            self.changes.push(Change::Put(about));
        }
    }

    /// Later than all that the class has, whatever the clock says.
    pub fn say(&mut self, archive: &Archive, class: &Class, now_ms: u64, says: Says) {
        self.found(archive, class);
        let fact = Fact { at_ms: now_ms.max(class.latest_ms.saturating_add(1)), says };
        let (key, text) = fact.in_class(class.id);
        self.changes.retain(|change| change.key() != key);
        self.changes.push(Change::Put((key, text)));
    }

    pub fn founding(class: &Class) -> Self {
        let mut edit = Self { opens: Some(class.id), ..Self::default() };
        edit.found(&Archive::default(), class);
        edit
    }

    /// What the teacher saw, and nothing that another tab has stored meanwhile.
    pub fn deleting(archive: &Archive, class: u64) -> Self {
        let keys = archive.keys(class).cloned().chain([held_key(class)]);
        Self { changes: keys.map(Change::Remove).collect(), ..Self::default() }
    }

    /// Notes that a backup holds all that the class has now.
    pub fn backed_up(archive: &Archive, class: u64) -> Self {
        Self { changes: vec![holding(class, archive.fingerprints(class))], ..Self::default() }
    }

    pub fn described(self, description: String) -> Self {
        Self { description: Some(description), ..self }
    }

    /// If it is described, it now also stores how to undo it, in place of the last such edit.
    pub fn undoable(mut self, archive: &Archive) -> Self {
        let Some(description) = self.description.clone() else { return self };
        let reverse = |change: &Change| {
            let after =
                if let Change::Put((_, text)) = change { Some(fingerprint(text)) } else { None };
            (change.key().to_owned(), archive.text(change.key()).map(str::to_owned), after)
        };
        let undo = Undo { description, records: self.changes.iter().map(reverse).collect() };
        self.changes.push(Change::Put((UNDO.to_owned(), undo.encode())));
        self
    }

    pub fn to_undo(archive: &Archive) -> Option<String> {
        Some(archive.undo()?.description)
    }

    /// A record that has changed again since stays as it is.
    pub fn undoing(archive: &Archive, now_ms: u64) -> Self {
        let mut edit = Self { restores: true, ..Self::forgetting() };
        for (key, before, after) in archive.undo().map(|undo| undo.records).unwrap_or_default() {
            if archive.text(&key).map(fingerprint) != after {
                continue;
            }
            if key.ends_with("/about") && before.is_some() {
                edit.opens = class_of(&key);
            }
            // The old fact is said anew, so that it also wins in a colleague's copy.
            let said_anew = |text: String| match (Fact::decode(&text), archive.fact(&key)) {
                (Ok(Fact { says, .. }), Some(present)) => {
                    Fact { at_ms: now_ms.max(present.at_ms.saturating_add(1)), says }.encode()
                }
                _ => text,
            };
            let before = before.or_else(|| match &archive.fact(&key)?.says {
                Says::Work { name, .. } => Some(
                    Fact { at_ms: 0, says: Says::Work { name: name.clone(), pupil: NOT_MOVED } }
                        .encode(),
                ),
                _ => None,
            });
            edit.changes.push(match before.map(said_anew) {
                Some(text) => Change::Put((key, text)),
                None => Change::Remove(key),
            });
        }
        edit.follow_pupils(archive);
        edit
    }

    /// Work that came for a pupil in a class that they now leave goes along.
    fn follow_pupils(&mut self, archive: &Archive) {
        let mut edited = archive.clone();
        edited.apply(self.changes.clone());
        let (before, after) = (archive.classes(), edited.classes());
        for class in &after {
            let was_at_home =
                |work| before.iter().any(|it| it.id == class.id && it.sent_by(work).is_some());
            for (key, work) in class
                .hand_ins
                .iter()
                .filter(|(_, work)| class.sent_by(work).is_none() && was_at_home(work))
            {
                if let Some(home) = after.iter().find(|other| other.sent_by(work).is_some()) {
                    self.changes.extend([
                        Change::Remove(key.clone()),
                        Change::Put(work_record(home.id, work)),
                    ]);
                }
            }
        }
    }

    /// Erases what the last deletion has left for undoing it.
    pub fn forgetting() -> Self {
        Self { changes: vec![Change::Remove(UNDO.to_owned())], ..Self::default() }
    }
}

pub(super) fn holding(class: u64, fingerprints: impl IntoIterator<Item = u32>) -> Change {
    let numbers: Vec<_> = fingerprints.into_iter().map(|number| number.to_string()).collect();
    Change::Put((held_key(class), numbers.join(" ")))
}
