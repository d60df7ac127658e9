//! One browser, whose storage its tabs share.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use crate::engine::Seed;
use crate::game::log::Entry;
use crate::game::save::{Reply, Request};
use crate::store::tests::Disk;
use crate::store::{Record, Shelf};

#[derive(Clone, Default)]
pub struct Device {
    pub quick: Disk,
    pub large: Disk,
    /// For each change that other games follow, the number of the game that made it.
    pub changes: Rc<RefCell<Vec<u64>>>,
    games: Rc<Cell<u64>>,
}

impl Device {
    /// One whose ids differ from those of a device with another number.
    pub fn numbered(number: u64) -> Self {
        Self { games: Rc::new(Cell::new(number << 16)), ..Self::default() }
    }

    /// From lines of a shelf, a key and a text, with tabs between.
    pub fn holding(lines: &str) -> Self {
        let device = Self::numbered(7);
        for line in lines.lines() {
            let [shelf, key, text] = line.split('\t').collect::<Vec<_>>()[..] else {
                panic!("{line}")
            };
            let shelf = if shelf == "Quick" { Shelf::Quick } else { Shelf::Large };
            device.put(shelf, (key.into(), text.into()));
        }
        device
    }

    pub fn new_entropy(&self) -> Seed {
        self.games.set(self.games.get() + 1);
        Seed(self.games.get() << 32)
    }

    pub fn disk(&self, shelf: Shelf) -> &Disk {
        if shelf == Shelf::Large { &self.large } else { &self.quick }
    }

    pub fn records(&self, shelf: Shelf) -> Vec<Record> {
        self.disk(shelf).records()
    }

    pub fn put(&self, shelf: Shelf, record: Record) {
        self.disk(shelf).put(record);
    }

    pub fn log(&self, player: u64) -> Vec<Entry> {
        match self.large.memory().run(Request::LoadLog(player)).pop() {
            Some(Reply::Log { answers, .. }) => answers.to_vec(),
            other => panic!("{other:?}"),
        }
    }
}
