//! The stored classes, the one that is open, and its report.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::class::{self, Class, ClassEdit, ClassRecord, Collected, Edited, sample};
use super::export::{self, Exported};
use super::pupil_report::PupilReport;
use super::puzzle_report::{PuzzleReport, puzzle_reports};
use crate::game::save::{HandIn, Record, Reply, Request};
use crate::text::{Language, class as words};

#[derive(Clone, Debug, PartialEq)]
pub struct Classes {
    language: Language,
    /// Dates the sample class.
    date_ms: u64,
    records: Rc<Vec<Record>>,
    pub is_loaded: bool,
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
    /// The records of the classes and of the device's players, as an edit left them.
    Stored {
        classes: Vec<Record>,
        players: Vec<Record>,
        edited: Edited,
        failed: bool,
    },
}

impl Classes {
    pub fn new(language: Language, class: u64, with_device: bool, date_ms: u64) -> Self {
        Self {
            language,
            date_ms,
            records: Rc::default(),
            is_loaded: false,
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
            ClassesChange::Stored { classes, players, edited, failed } => {
                self.is_loaded = true;
                self.storage_failed |= failed;
                self.on_device = Rc::new(work_of(&players));
                self.take_records(classes, edited);
            }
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

    fn take_records(&mut self, records: Vec<Record>, Edited { opens, collected, .. }: Edited) {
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
        let unstored = Class { id: self.view.class, ..Class::default() };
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

fn work_of(players: &[Record]) -> Vec<HandIn> {
    let Some(Reply::Exported(code)) = Request::Export(None).run(players).1.pop() else {
        return Vec::new();
    };
    let work = class::read_work(&code).unwrap_or_default();
    work.into_iter().filter(|work| !work.log.is_empty()).collect()
}
