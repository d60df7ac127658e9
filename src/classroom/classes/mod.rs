//! The stored classes, the one that is open, and its report.

mod edits;
mod overview;

use std::cmp::Ordering;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

pub use overview::TODAY_MS;

use super::class::{self, Archive, Class, Edit, Pupil, Stored, Told, sample};
use super::course::{self, Planned};
use super::export::{self, Exported};
use super::fitting::ClassLog;
use super::pupil_report::PupilReport;
use crate::engine::Seed;
use crate::game::save::HandIn;
use crate::text::{Language, class as words};

/// What only the page can tell.
#[derive(Clone, Copy, Debug)]
pub struct Surroundings {
    pub now_ms: fn() -> u64,
    /// As the language sorts names.
    pub collate: fn(Language, &str, &str) -> Ordering,
}

#[derive(Clone, Debug)]
pub struct Classes {
    pub language: Language,
    pub around: Surroundings,
    archive: Rc<Archive>,
    /// Gives new ids. It stays until an edit is stored, so that a double press makes one thing.
    entropy: Seed,
    /// Counts every change, so that views need not compare the logs.
    revision: u32,
    pub is_loaded: bool,
    /// How often the store has changed without this page.
    pub times_outdated: u32,
    pub storage_failed: bool,
    /// By name. Never empty: before any is stored, there is one that comes to be with its first record.
    pub all: Rc<Vec<Class>>,
    /// None until the teacher asks for the device's own players.
    pub on_device: Option<Rc<Vec<HandIn>>>,
    pub view: Selection,
    /// The open class, or the sample.
    pub shown: Rc<Class>,
    /// By name.
    pub pupils: Rc<Vec<PupilReport>>,
    pub lessons: Rc<Vec<Planned>>,
    pub told: Option<Rc<Told>>,
    /// Tells a second time from the first, whatever came of them.
    pub times_told: u32,
    /// When each hand-in has come, of those since the page opened, by its key.
    collected_ms: BTreeMap<String, u64>,
    /// What the edit that can be undone has touched.
    pub undoable: Option<String>,
}

impl PartialEq for Classes {
    fn eq(&self, other: &Self) -> bool {
        self.revision == other.revision
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Selection {
    pub class: u64,
    pub sample: bool,
    /// The title that the figures and the export are limited to.
    pub lesson: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ClassesChange {
    /// The class with this id, or the sample.
    Open(Option<u64>),
    Lesson(Option<String>),
    Language(Language),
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
        around: Surroundings,
    ) -> Self {
        let class = class.unwrap_or(entropy.0);
        Self {
            language,
            around,
            archive: Rc::default(),
            entropy,
            revision: 0,
            is_loaded: false,
            times_outdated: 0,
            storage_failed: false,
            all: Rc::new(vec![Class::new(class)]),
            on_device: None,
            view: Selection { class, sample: false, lesson: None },
            shown: Rc::default(),
            pupils: Rc::default(),
            lessons: Rc::default(),
            told: None,
            times_told: 0,
            collected_ms: BTreeMap::new(),
            undoable: None,
        }
    }

    pub fn apply(&mut self, change: ClassesChange) {
        self.revision += 1;
        match change {
            ClassesChange::Open(class) => {
                self.told = None;
                self.view.class = class.unwrap_or(self.view.class);
                self.view.sample = class.is_none();
            }
            ClassesChange::Lesson(title) => return self.view.lesson = title,
            ClassesChange::Language(language) => {
                (self.language, self.lessons) = (language, Rc::default());
                self.list_classes(false);
            }
            ClassesChange::Stored(Stored::OnDevice(work)) => {
                return self.on_device = Some(work.into());
            }
            ClassesChange::Stored(Stored::All { records, is_whole }) => {
                self.is_loaded = true;
                Rc::make_mut(&mut self.archive).refresh(records, is_whole);
                self.list_classes(is_whole);
            }
            ClassesChange::Stored(Stored::Written(edit)) => self.take(edit),
            ClassesChange::Outdated => return self.times_outdated += 1,
            ClassesChange::Failing(is_failing) => return self.storage_failed = is_failing,
        }
        self.report();
    }

    pub fn open(&self) -> &Class {
        self.class(self.view.class).unwrap_or(&self.all[0])
    }

    pub fn class(&self, id: u64) -> Option<&Class> {
        self.all.iter().find(|class| class.id == id)
    }

    pub fn name_of(&self, class: &Class) -> String {
        match &*class.name {
            "" => self.language.say(words::FIRST_CLASS).to_owned(),
            name => name.to_owned(),
        }
    }

    pub fn pupil(&self, id: u64) -> Option<&PupilReport> {
        self.pupils.iter().find(|report| report.pupil.id == id)
    }

    /// By name.
    pub fn pupils_of(&self, class: &Class, lesson: Option<&str>) -> Vec<Pupil> {
        let mut pupils = class::roster(self.language, class, lesson);
        pupils.sort_by(|one, other| (self.around.collate)(self.language, &one.name, &other.name));
        pupils
    }

    /// The titles to choose from. There are none unless some lesson has one.
    pub fn titles(&self) -> BTreeSet<String> {
        let titles = self.shown.hand_ins.iter().map(|(_, work)| &work.lesson_title);
        let has_titles = titles.clone().any(|title| !title.is_empty());
        titles.filter(|_| has_titles).cloned().collect()
    }

    /// The reports on the chosen lesson, or on all, of the pupils who have answers there.
    pub fn chosen(&self) -> Vec<PupilReport> {
        let Some(title) = &self.view.lesson else {
            return self.pupils.iter().filter(|it| !it.pupil.log.is_empty()).cloned().collect();
        };
        let pupils = self.pupils_of(&self.shown, Some(title)).into_iter();
        pupils.map(|pupil| PupilReport::new(pupil, (self.around.now_ms)())).collect()
    }

    pub fn backup(&self) -> String {
        self.archive.backup(self.open().id)
    }

    /// How many hand-ins no backup holds, and whether that goes for anything at all.
    pub fn unheld(&self) -> (usize, bool) {
        self.archive.unheld(self.open().id)
    }

    /// The chosen answers, as rows of a log.
    pub fn exported(&self, anonymous: bool) -> Vec<Exported> {
        export::rows(&self.chosen().into_iter().map(|it| it.pupil).collect::<Vec<_>>(), anonymous)
    }

    /// The same, to calibrate.
    pub fn as_log(&self, anonymous: bool) -> ClassLog {
        let text = export::csv(&self.exported(anonymous), b',');
        let named = self.chosen().into_iter().filter(|_| !anonymous);
        ClassLog {
            file: Rc::new((self.language.say(words::CLASS).to_owned(), text)),
            aliases: named.map(|it| (export::alias(&it.pupil), it.pupil.label)).collect(),
        }
    }

    fn take(&mut self, Edit { changes, opens, told, .. }: Edit) {
        Rc::make_mut(&mut self.archive).apply(changes);
        self.entropy = Seed(self.new_ids()());
        self.list_classes(true);
        if let Some(class) = opens {
            self.view = Selection { class, sample: false, lesson: None };
        }
        if let Some(Told::Collected(collected)) = &told {
            self.view.sample = false;
            let now_ms = (self.around.now_ms)();
            self.collected_ms
                .extend(collected.hand_ins.iter().map(|(_, key)| (key.clone(), now_ms)));
        }
        self.times_told += u32::from(told.is_some());
        self.told = told.map(Rc::new);
    }

    /// The class that stands in for none is never one that a backup may bring back.
    fn list_classes(&mut self, is_whole: bool) {
        let mut all = self.archive.classes();
        all.sort_by(|one, other| {
            (self.around.collate)(self.language, &self.name_of(one), &self.name_of(other))
        });
        if all.is_empty() {
            all.push(Class::new(if is_whole { self.entropy.0 } else { self.view.class }));
        }
        self.all = Rc::new(all);
        self.undoable = Edit::to_undo(&self.archive);
    }

    fn report(&mut self) {
        let now_ms = (self.around.now_ms)();
        self.view.class = self.open().id;
        let class = if self.view.sample { sample::class(now_ms) } else { self.open().clone() };
        let is_gone =
            |title: &mut String| class.hand_ins.iter().all(|(_, work)| work.lesson_title != *title);
        self.view.lesson.take_if(is_gone);
        let pupils = self.pupils_of(&class, None).into_iter();
        self.pupils =
            Rc::new(pupils.map(|pupil| PupilReport::after(&self.pupils, pupil, now_ms)).collect());
        self.lessons = Rc::new(course::lessons(self.language, &class, &self.lessons));
        self.shown = Rc::new(class);
    }
}
