//! The stored classes, the one that is open, and its report.

use std::cell::RefCell;
use std::rc::Rc;

use super::{recall, remember};
use crate::classroom::class::{self, Class, ClassRecord, Collected, sample};
use crate::classroom::pupil_report::PupilReport;
use crate::classroom::puzzle_report::{PuzzleReport, puzzle_reports};
use crate::classroom::text::class as words;
use crate::game::save::{HandIn, Memory, Record};
use crate::game::text::Language;
use crate::web::browser::page;

#[derive(Clone)]
pub struct Classes {
    language: Language,
    pub is_loaded: bool,
    pub records: Rc<Vec<Record>>,
    /// Never empty: before any is stored, there is one that comes to be with its first hand-in.
    pub all: Rc<Vec<Class>>,
    pub on_device: Rc<Vec<HandIn>>,
    /// What could not be stored.
    pub memory: Rc<RefCell<Memory>>,
    pub storage_failed: bool,
    pub view: Selection,
    /// The class to open once it is stored.
    pub wanted: Option<u64>,
    /// The open class, or the sample, with the device's players if they are wanted.
    pub shown: Rc<Class>,
    pub pupils: Rc<Vec<PupilReport>>,
    pub puzzles: Rc<Vec<PuzzleReport>>,
    pub collected: Option<Rc<Collected>>,
}

#[derive(Clone, PartialEq)]
pub struct Selection {
    pub class: u64,
    pub sample: bool,
    pub with_device: bool,
    pub lesson: Option<String>,
}

impl Classes {
    pub fn new(language: Language) -> Self {
        let class =
            recall("class").and_then(|id| id.parse().ok()).unwrap_or_else(|| page::random_seed().0);
        let with_device = recall("device").as_deref() != Some("off");
        Self {
            language,
            is_loaded: false,
            records: Rc::default(),
            all: Rc::new(vec![Class { id: class, ..Class::default() }]),
            on_device: Rc::default(),
            memory: Rc::default(),
            storage_failed: false,
            view: Selection { class, sample: false, with_device, lesson: None },
            wanted: None,
            shown: Rc::default(),
            pupils: Rc::default(),
            puzzles: Rc::default(),
            collected: None,
        }
    }

    pub fn open(&self) -> &Class {
        self.all.iter().find(|class| class.id == self.view.class).unwrap_or(&self.all[0])
    }

    pub fn select(&mut self, change: impl FnOnce(&mut Selection)) {
        change(&mut self.view);
        self.view.class = self.open().id;
        remember("class", self.view.class.to_string());
        remember("device", if self.view.with_device { "on" } else { "off" }.to_owned());
        let mut class =
            if self.view.sample { sample::class(page::now().date_ms) } else { self.open().clone() };
        if self.view.with_device && !self.view.sample {
            class.hand_ins.extend(self.on_device.iter().map(|work| (String::new(), work.clone())));
        }
        self.view
            .lesson
            .take_if(|title| class.hand_ins.iter().all(|(_, work)| work.lesson_title != *title));
        let pupils = class::roster(self.language, &class, self.view.lesson.as_deref());
        self.pupils = Rc::new(pupils.into_iter().map(PupilReport::new).collect());
        self.puzzles = Rc::new(puzzle_reports(&self.pupils));
        self.shown = Rc::new(class);
    }

    pub fn name_of(&self, class: &Class) -> String {
        Some(class.name.clone())
            .filter(|name| !name.is_empty())
            .unwrap_or_else(|| words::FIRST_CLASS.fill(self.language, []))
    }

    pub fn backup(&self) -> String {
        let class = self.open();
        let about =
            ClassRecord::Class { id: class.id, name: class.name.clone() }.in_class(class.id).1;
        let on_device =
            self.on_device.iter().filter(|_| self.view.with_device).map(|work| work.write() + "\n");
        [format!("{about}\n"), class::backup(&self.records, class.id)]
            .into_iter()
            .chain(on_device)
            .collect()
    }
}
