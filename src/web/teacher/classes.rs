//! The stored classes, the one that is open, and its report.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::EventListener;
use yew::prelude::*;

use super::{recall, remember};
use crate::classroom::class::{self, CLASS_PREFIX, Class, ClassRecord, Collected, sample};
use crate::classroom::pupil_report::PupilReport;
use crate::classroom::puzzle_report::{PuzzleReport, puzzle_reports};
use crate::classroom::text::class as words;
use crate::game::save::{Change, HandIn, Memory, Record, Reply, Request};
use crate::game::text::{Language, players};
use crate::web::browser::database::Database;
use crate::web::browser::page;
use crate::web::kit::address::{self, Address};
use crate::web::kit::{Model, use_model};

#[derive(Clone)]
pub struct Classes {
    language: Language,
    pub is_loaded: bool,
    pub records: Rc<Vec<Record>>,
    /// Never empty: before any is stored, there is one that comes to be with its first hand-in.
    pub all: Rc<Vec<Class>>,
    pub on_device: Rc<Vec<HandIn>>,
    /// What could not be stored.
    memory: Rc<RefCell<Memory>>,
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

#[hook]
pub(super) fn use_classes(language: Language, address: &Address) -> Model<Classes> {
    let classes = use_model(|| Classes::new(language));
    use_effect_with((), {
        let classes = classes.clone();
        move |()| {
            transact(&classes, |_| Vec::new());
            // A scanned hand-in opens in a tab of its own, and children play in others.
            let listener = EventListener::new(&page::window(), "focus", move |_| {
                transact(&classes, |_| Vec::new())
            });
            move || drop(listener)
        }
    });
    use_effect_with(address.get("hand-in"), {
        let classes = classes.clone();
        move |code| {
            if let Some(code) = code {
                address::replace("#/teacher/class");
                collect(&classes, vec![(players::LINK.fill(language, []), code.clone())]);
            }
        }
    });
    classes
}

impl Classes {
    fn new(language: Language) -> Self {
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
        (self.puzzles, self.shown) = (Rc::new(puzzle_reports(&self.pupils)), Rc::new(class));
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

/// Stores the changes that `work` makes of the classes' records, in one transaction, and shows the result.
pub(super) fn transact(
    classes: &Model<Classes>,
    work: impl FnOnce(&[Record]) -> Vec<Change> + 'static,
) {
    let classes = classes.clone();
    yew::platform::spawn_local(async move {
        let (database, ours) = (Database::default(), [CLASS_PREFIX.to_owned()]);
        let stored = database.read(&ours).await;
        let is_open = stored.is_some();
        let records = classes.memory.borrow().over(stored.unwrap_or_default(), &ours);
        let changes = work(&records);
        let failed = !(is_open && database.write(&changes).await);
        let mut applied = Memory::default();
        applied.keep(changes.clone());
        let records = applied.over(records, &ours);
        if failed || classes.storage_failed {
            classes.memory.borrow_mut().keep(changes);
        }
        let players =
            database.read(&["log/".to_owned(), "player/".to_owned()]).await.unwrap_or_default();
        classes.change(move |state| {
            let all = class::classes(&records);
            let unstored = Class { id: state.view.class, ..Class::default() };
            state.all = Rc::new(if all.is_empty() { vec![unstored] } else { all });
            (state.records, state.on_device) = (Rc::new(records), Rc::new(work_of(&players)));
            (state.is_loaded, state.storage_failed) = (true, state.storage_failed || failed);
            let stored = state.wanted.take_if(|id| state.all.iter().any(|class| class.id == *id));
            state.select(|view| {
                stored
                    .into_iter()
                    .for_each(|id| (view.class, view.sample, view.lesson) = (id, false, None))
            });
        });
    });
}

fn work_of(players: &[Record]) -> Vec<HandIn> {
    let Some(Reply::Exported(code)) = Request::Export(None).run(players).1.pop() else {
        return Vec::new();
    };
    class::read_work(&code)
        .unwrap_or_default()
        .into_iter()
        .filter(|work| !work.log.is_empty())
        .collect()
}

/// `sources` are names with texts.
pub(super) fn collect(classes: &Model<Classes>, sources: Vec<(String, String)>) {
    let (model, id) = (classes.clone(), classes.view.class);
    transact(classes, move |records| {
        let mut stored = class::classes(records);
        let open =
            stored.iter().position(|class| class.id == id).or((!stored.is_empty()).then_some(0));
        let class =
            open.map_or(Class { id, ..Class::default() }, |index| stored.swap_remove(index));
        let collected = class::collect(&sources, &class, records);
        let changes = collected.records.iter().cloned().map(Change::Put).collect();
        model.change(move |state| {
            state.wanted = Some(collected.class);
            state.collected = Some(Rc::new(collected));
            page::window().scroll_to_with_x_and_y(0.0, 0.0);
        });
        changes
    });
}

/// In place of the record with the same key, unless that one cannot be read.
pub(super) fn store(classes: &Model<Classes>, class: u64, new: Vec<ClassRecord>) {
    transact(classes, move |records| {
        let put = |record: &ClassRecord| {
            let (mut key, text) = record.in_class(class);
            while records.iter().any(|known| {
                known.0 == key && ClassRecord::FORMAT.decode::<ClassRecord>(&known.1).is_err()
            }) {
                key.push('+');
            }
            Change::Put((key, text))
        };
        new.iter().map(put).collect()
    });
}
