//! The stored classes, the one that is open, and its report.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::class::{self, Class, ClassEdit, ClassRecord, Collected, Stored, sample};
use super::export::{self, Exported};
use super::pupil_report::PupilReport;
use super::puzzle_report::{PuzzleReport, puzzle_reports};
use crate::engine::Seed;
use crate::game::save::HandIn;
use crate::store::Record;
use crate::text::{Language, class as words};

#[derive(Clone, Debug, PartialEq)]
pub struct Classes {
    language: Language,
    /// Dates the sample class.
    date_ms: u64,
    records: Rc<Vec<Record>>,
    /// For the class that is not stored yet. It is never one that a backup may bring back.
    spare_id: u64,
    pub is_loaded: bool,
    /// How often the store has changed without this page.
    pub times_outdated: u32,
    pub storage_failed: bool,
    /// Never empty: before any is stored, there is one that comes to be with its first hand-in.
    pub all: Rc<Vec<Class>>,
    pub on_device: Rc<Vec<HandIn>>,
    pub view: Selection,
    /// The open class, or the sample, with the device's players if they are wanted.
    pub shown: Rc<Class>,
    pub pupils: Rc<Vec<PupilReport>>,
    pub puzzles: Rc<Vec<PuzzleReport>>,
    pub collected: Option<Rc<Collected>>,
    /// Tells a second collection from the first, whatever came of them.
    pub collections: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Selection {
    pub class: u64,
    pub sample: bool,
    pub with_device: bool,
    pub lesson: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ClassesChange {
    /// The class with this id, or the sample.
    Open(Option<u64>),
    Lesson(Option<String>),
    WithDevice(bool),
    Stored(Stored),
    Outdated,
    Failing(bool),
}

impl Classes {
    /// `class` is the one that was open last.
    pub fn new(
        language: Language,
        class: Option<u64>,
        entropy: Seed,
        with_device: bool,
        date_ms: u64,
    ) -> Self {
        let class = class.unwrap_or(entropy.0);
        Self {
            language,
            date_ms,
            records: Rc::default(),
            spare_id: entropy.0,
            is_loaded: false,
            times_outdated: 0,
            storage_failed: false,
            all: Rc::new(vec![Class { id: class, ..Class::default() }]),
            on_device: Rc::default(),
            view: Selection { class, sample: false, with_device, lesson: None },
            shown: Rc::default(),
            pupils: Rc::default(),
            puzzles: Rc::default(),
            collected: None,
            collections: 0,
        }
    }

    pub fn apply(&mut self, change: ClassesChange) {
        match change {
            ClassesChange::Open(class) => {
                self.collected = None;
                self.view.class = class.unwrap_or(self.view.class);
                self.view.sample = class.is_none();
            }
            ClassesChange::Lesson(title) => self.view.lesson = title,
            ClassesChange::WithDevice(wanted) => self.view.with_device = wanted,
            ClassesChange::Stored(stored) => self.take(stored),
            ClassesChange::Outdated => return self.times_outdated += 1,
            ClassesChange::Failing(is_failing) => return self.storage_failed = is_failing,
        }
        self.report();
    }

    pub fn open(&self) -> &Class {
        self.all.iter().find(|class| class.id == self.view.class).unwrap_or(&self.all[0])
    }

    pub fn name_of(&self, class: &Class) -> String {
        match &*class.name {
            "" => self.language.say(words::FIRST_CLASS).to_owned(),
            name => name.to_owned(),
        }
    }

    /// The titles to choose from. There are none unless some lesson has one.
    pub fn lessons(&self) -> BTreeSet<String> {
        let titles = self.shown.hand_ins.iter().map(|(_, work)| work.lesson_title.clone());
        let has_titles = titles.clone().any(|title| !title.is_empty());
        titles.filter(|_| has_titles).collect()
    }

    pub fn adding(&self, id: u64) -> ClassEdit {
        let name = words::numbered(self.language, self.all.len() + 1);
        ClassEdit::Add { open: (self.open().id, self.open().name.clone()), new: (id, name) }
    }

    pub fn deleting(&self) -> ClassEdit {
        let prefix = Class::prefix(self.open().id);
        let keys = self.records.iter().map(|(key, _)| key).filter(|key| key.starts_with(&prefix));
        ClassEdit::Remove(keys.cloned().collect(), Vec::new())
    }

    pub fn backup(&self) -> String {
        let Class { id, name, .. } = self.open().clone();
        let about = ClassRecord::Class { id, name }.in_class(id).1;
        let on_device = self.on_device.iter().filter(|_| self.view.with_device);
        let lines = [about + "\n", class::backup(&self.records, id)];
        lines.into_iter().chain(on_device.map(|work| work.write() + "\n")).collect()
    }

    /// The answers in the report, as rows of a log.
    pub fn exported(&self, anonymous: bool) -> Vec<Exported> {
        let pupils: Vec<_> = self.pupils.iter().map(|report| report.pupil.clone()).collect();
        export::rows(&pupils, anonymous)
    }

    fn take(&mut self, Stored { classes, is_whole, removed, on_device, opens, collected }: Stored) {
        self.is_loaded = true;
        if let Some(work) = on_device {
            self.on_device = Rc::new(work);
        }
        // What was read before stays in view while storage cannot be read.
        let known = self.records.iter().filter(|(key, _)| !is_whole && !removed.contains(key));
        let records = Vec::from_iter(known.cloned().chain(classes).collect::<BTreeMap<_, _>>());
        let stored = class::classes(&records);
        let is_stored = |id: &u64| stored.iter().any(|class| class.id == *id);
        if let Some(class) = opens.filter(is_stored) {
            self.view = Selection { class, sample: false, lesson: None, ..self.view };
        }
        let was_deleted =
            self.all.iter().any(|class| !class.hand_ins.is_empty() && !is_stored(&class.id));
        if collected.is_some() || opens.is_some() || was_deleted {
            self.collections += u32::from(collected.is_some());
            self.collected = collected.map(Rc::new);
        }
        if is_stored(&self.spare_id) {
            self.spare_id = self.spare_id.wrapping_add(1);
        }
        let is_unread = !is_whole && removed.is_empty();
        let id = if is_unread { self.view.class } else { self.spare_id };
        let unstored = Class { id, ..Class::default() };
        self.all = Rc::new(if stored.is_empty() { vec![unstored] } else { stored });
        self.records = Rc::new(records);
    }

    fn report(&mut self) {
        self.view.class = self.open().id;
        let mut class =
            if self.view.sample { sample::class(self.date_ms) } else { self.open().clone() };
        if self.view.with_device && !self.view.sample {
            class.hand_ins.extend(self.on_device.iter().map(|work| (String::new(), work.clone())));
        }
        let is_gone =
            |title: &mut String| class.hand_ins.iter().all(|(_, work)| work.lesson_title != *title);
        self.view.lesson.take_if(is_gone);
        let pupils = class::roster(self.language, &class, self.view.lesson.as_deref());
        self.pupils = Rc::new(pupils.into_iter().map(PupilReport::new).collect());
        self.puzzles = Rc::new(puzzle_reports(&self.pupils));
        self.shown = Rc::new(class);
    }
}
