//! A desk whose storage answers at once, and the tablets of its pupils.

use crate::classroom::class::{ClassJob, Collected, Edit, Pupil, Told, read_list, sample};
use crate::classroom::classes::{Classes, ClassesChange, Surroundings};
use crate::engine::Seed;
use crate::game::Screen;
use crate::game::event::Event;
use crate::game::save::{HandIn, write_cards};
use crate::game::tests::device::Device;
use crate::game::tests::table::Table;
use crate::store::at_once::at_once;
use crate::store::tests::Disk;
use crate::store::{Keeper, News, Shelf};
use crate::text::Language;

pub const NOW_MS: u64 = 1_800_000_000_000;
pub const DAY_MS: u64 = 86_400_000;

pub struct Desk {
    pub classes: Classes,
    pub disk: Disk,
    keeper: Keeper<ClassJob>,
}

/// Three hand-ins of eight answers from each of the sample's pupils.
pub fn work() -> Vec<HandIn> {
    sample::class(NOW_MS).hand_ins.iter().map(|(_, work)| HandIn::clone(work)).collect()
}

impl Desk {
    pub fn new() -> Self {
        Self::on(Disk::default(), 1)
    }

    pub fn on(disk: Disk, entropy: u64) -> Self {
        let collate = |_, one: &str, other: &str| one.to_lowercase().cmp(&other.to_lowercase());
        let around = Surroundings { now_ms: || NOW_MS, collate };
        let classes = Classes::new(Language::ENGLISH, None, Seed(entropy), around);
        let mut desk = Self { classes, keeper: Keeper::new(Shelf::Large), disk };
        desk.run(ClassJob::Refresh);
        desk
    }

    pub fn with(names: &str) -> Self {
        let mut desk = Self::new();
        desk.list(names);
        desk
    }

    pub fn reloaded(&self) -> Self {
        let mut desk = Self::on(self.disk.clone(), 99);
        desk.classes.apply(ClassesChange::Open(Some(self.classes.open().id)));
        desk
    }

    pub fn run(&mut self, job: ClassJob) {
        for news in at_once(self.keeper.run(&mut self.disk, Some(job))).news {
            self.classes.apply(match news {
                News::Reply(stored) => ClassesChange::Stored(stored),
                News::Changed => ClassesChange::Outdated,
                News::Failing(_, is_failing) => ClassesChange::Failing(is_failing),
            });
        }
    }

    pub fn edit(&mut self, edit: Edit) {
        self.run(self.classes.job(edit));
    }

    pub fn list(&mut self, names: &str) {
        self.edit(self.classes.adding_names(&read_list(names).unwrap(), false));
    }

    pub fn paste(&mut self, text: &str) -> Collected {
        self.edit(self.classes.collecting(&[("mail".into(), text.into())]));
        match self.classes.told.as_deref() {
            Some(Told::Collected(collected)) => collected.clone(),
            other => panic!("{other:?}"),
        }
    }

    pub fn collect(&mut self, table: &mut Table) -> Collected {
        self.paste(&table.hand_in().0.write())
    }

    /// Makes another class, and stays in the one that is open.
    pub fn add_class(&mut self, name: &str) -> u64 {
        let open = self.classes.open().id;
        self.edit(self.classes.adding_class(name.into()));
        let added = self.classes.open().id;
        self.open(open);
        added
    }

    pub fn open(&mut self, class: u64) -> &mut Self {
        self.classes.apply(ClassesChange::Open(Some(class)));
        self
    }

    pub fn pupil(&self, label: &str) -> Pupil {
        let found = self.classes.pupils.iter().find(|report| report.pupil.label == label);
        found.unwrap_or_else(|| panic!("{label} is not in {}", self.rows())).pupil.clone()
    }

    /// Each pupil with their number of answers.
    pub fn rows(&self) -> String {
        let rows = self
            .classes
            .pupils
            .iter()
            .map(|it| format!("{} {}", it.pupil.label, it.pupil.log.len()));
        rows.collect::<Vec<_>>().join(", ")
    }

    /// The lesson's settings and the code of a fresh card.
    pub fn card(&self, label: &str) -> (String, String) {
        let id = self.pupil(label).id;
        let card = self.classes.cards(true).into_iter().find(|card| card.id == id).unwrap();
        (card.lesson.clone(), write_cards(&[card]))
    }

    /// A pupil answers rightly under a fresh card, and hands it in.
    pub fn lesson(&mut self, label: &str, device: &Device, days_ago: u64, count: usize) {
        self.collect(scan(device, &self.card(label), days_ago).play(count));
    }
}

pub fn scan(device: &Device, (lesson, code): &(String, String), days_ago: u64) -> Table {
    let mut table = device.open(lesson);
    table.date_shift_ms = NOW_MS - days_ago * DAY_MS - 3_600_000;
    table.send(Event::Invited(format!("card={code}")));
    table
}

/// Takes the star puzzles of the chapter that is due, and answers each in this way.
pub fn trial(table: &mut Table, answer: fn(&mut Table) -> &mut Table) -> &mut Table {
    table.wait(1000).send(Event::Go(Screen::Home)).wait(1000).send(Event::Start);
    table.wait(1000).send(Event::KnowIt);
    while table.game.screen == Screen::Play {
        answer(table.wait(9000)).next();
    }
    table
}
