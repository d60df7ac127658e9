//! The desk's copy of a teacher's classes on the server.

use std::collections::BTreeMap;

use super::messages::{
    CardKey, ClassEdit, ClassRecords, ClassSummary, Fetched, Keyed, PupilWork, WorkWanted,
};
use crate::classroom::class::{Class, Edit, Stored, class_of};
use crate::game::card::Card;
use crate::game::carried::Carried;
use crate::game::letters::Id;
use crate::store::Change;
use crate::text::Language;

#[derive(Debug, Default)]
pub struct Mirror {
    classes: BTreeMap<u64, Mirrored>,
    /// Records of no class, such as how to undo. They stay in this page, since a pupil who is
    /// deleted must leave nothing on the server.
    own: BTreeMap<String, String>,
    /// Whether the desk has been given the records as they are now.
    is_told: bool,
}

#[derive(Debug)]
struct Mirrored {
    summary: ClassSummary,
    /// The revision that `stored` is of.
    revision: Option<i64>,
    stored: ClassRecords,
    /// None until the class has been open.
    work: Option<BTreeMap<Id, PupilWork>>,
}

/// What the desk shows of a class besides its records.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Glance {
    pub teachers: Vec<Id>,
    pub is_paused: bool,
    /// Whether the answers have come.
    pub is_whole: bool,
    cards: Vec<CardKey>,
    /// For each pupil whose game is open, the whole minutes since it last sent anything.
    quiet_minutes: BTreeMap<u64, u32>,
    /// The keys of the work that came by itself, and so is no hand-in that could be moved.
    pub arrived: Vec<String>,
}

impl Mirror {
    /// Gives the classes whose records are to be fetched.
    pub fn list(&mut self, summaries: Vec<ClassSummary>) -> Vec<ClassSummary> {
        let mut before = std::mem::take(&mut self.classes);
        for summary in summaries {
            let id = summary.id.0;
            let (revision, stored, work) =
                before.remove(&id).map(|it| (it.revision, it.stored, it.work)).unwrap_or_default();
            self.classes.insert(id, Mirrored { summary, revision, stored, work });
        }
        self.is_told &= before.is_empty();
        let outdated = self.classes.values().filter(|it| it.revision != Some(it.summary.revision));
        outdated.map(|class| class.summary.clone()).collect()
    }

    /// A pupil with another card may have been deleted and brought back, so their work is fetched anew.
    pub fn take_records(&mut self, of: &ClassSummary, stored: ClassRecords) {
        let Some(class) = self.classes.get_mut(&of.id.0) else { return };
        let kept: Vec<_> =
            stored.cards.iter().filter(|it| class.stored.cards.contains(it)).collect();
        if let Some(work) = &mut class.work {
            work.retain(|pupil, _| kept.iter().any(|card| card.pupil == *pupil));
        }
        (class.revision, class.stored, self.is_told) = (Some(of.revision), stored, false);
    }

    /// None for a class that the server does not have yet.
    pub fn wanted(&self, language: Language, class: u64) -> Option<WorkWanted> {
        let known = self.classes.get(&class)?.work.iter().flat_map(BTreeMap::values);
        let fetched = known.map(|it| Fetched { pupil: it.pupil, entries: it.entries }).collect();
        Some(WorkWanted { language: language.tag().to_owned(), fetched })
    }

    pub fn take_work(&mut self, class: u64, all: Vec<PupilWork>) {
        let Some(class) = self.classes.get_mut(&class) else { return };
        let known = class.work.get_or_insert_default();
        for mut work in all {
            self.is_told &= work.records.is_empty();
            let earlier = known.remove(&work.pupil).map(|it| it.records).unwrap_or_default();
            work.records = earlier.into_iter().chain(work.records).collect();
            known.insert(work.pupil, work);
        }
    }

    /// All the records, if any have changed since the last time.
    pub fn news(&mut self) -> Option<Stored> {
        if std::mem::replace(&mut self.is_told, true) {
            return None;
        }
        let of_classes =
            self.classes.values().flat_map(|it| it.stored.records.iter().chain(it.arrived()));
        let records =
            of_classes.map(|it| (it.key.clone(), it.text.clone())).chain(self.own.clone());
        Some(Stored::All { records: records.collect(), is_whole: true })
    }

    /// The part of an edit that the server gets. Of two changes to a record, the later counts.
    pub fn for_server(language: Language, edit: &Edit) -> ClassEdit {
        let last: BTreeMap<_, _> =
            edit.changes.iter().map(|change| (change.key(), change)).collect();
        let (mut removed, mut put) = (Vec::new(), Vec::new());
        for change in last.into_values().filter(|change| class_of(change.key()).is_some()) {
            match change.clone() {
                Change::Put((key, text)) => put.push(Keyed { key, text }),
                Change::Remove(key) => removed.push(key),
            }
        }
        ClassEdit { language: language.tag().to_owned(), removed, put, restores: edit.restores }
    }

    /// Once the server has stored its part.
    pub fn note_written(&mut self, edit: &Edit) {
        for change in edit.changes.iter().filter(|change| class_of(change.key()).is_none()) {
            match change.clone() {
                Change::Put((key, text)) => self.own.insert(key, text),
                Change::Remove(key) => self.own.remove(&key),
            };
        }
        self.tell_again();
    }

    /// For a desk that may show an edit which the server has not taken.
    pub fn tell_again(&mut self) {
        self.is_told = false;
    }

    pub fn glance(&self, class: u64) -> Glance {
        let Some(class) = self.classes.get(&class) else { return Glance::default() };
        let work = class.work.iter().flat_map(BTreeMap::values);
        Glance {
            teachers: class.summary.teachers.clone(),
            is_paused: class.summary.is_paused,
            is_whole: class.work.is_some(),
            cards: class.stored.cards.clone(),
            quiet_minutes: work.filter_map(|it| Some((it.pupil.0, it.quiet_s? / 60))).collect(),
            arrived: class.arrived().map(|record| record.key.clone()).collect(),
        }
    }
}

impl Mirrored {
    fn arrived(&self) -> impl Iterator<Item = &Keyed> {
        self.work.iter().flat_map(BTreeMap::values).flat_map(|work| &work.records)
    }
}

impl Glance {
    /// None while no game of theirs is open, under their own card or one that was merged into them.
    pub fn quiet_minutes_of(&self, class: &Class, pupil: u64) -> Option<u32> {
        let theirs = self.quiet_minutes.iter().filter(|&(&id, _)| class.resolve(id) == pupil);
        theirs.map(|(_, &minutes)| minutes).min()
    }

    /// With its key in place of the lesson and the level, which the server tells. None if it has none yet.
    pub fn card(&self, card: Card) -> Option<Card> {
        let key = Some(self.cards.iter().find(|it| it.pupil.0 == card.id)?.key.clone());
        Some(Card { key, lesson: String::new(), carried: Carried::default(), ..card })
    }
}
