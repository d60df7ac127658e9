//! A shelf that several pages share, and that fails when a test says so.

use std::cell::RefCell;
use std::rc::Rc;

use crate::store::{Backend, Change, Memory, Record};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    Blocked,
    /// Only removals are written.
    Full,
    /// Reads fail once the transaction has begun.
    Aborting,
    /// Writes are made, but reported to have failed.
    Unconfirmed,
    /// The first change of a write is made and the rest are not, as can be in localStorage.
    Torn,
}

#[derive(Clone, Default)]
pub struct Disk(Rc<RefCell<State>>);

#[derive(Default)]
struct State {
    memory: Memory,
    /// With the number of failures left.
    fault: Option<(Fault, u32)>,
    records_read: usize,
}

impl Disk {
    pub fn fail(&self, fault: Fault) {
        self.fail_times(fault, u32::MAX);
    }

    pub fn fail_times(&self, fault: Fault, times: u32) {
        self.0.borrow_mut().fault = Some((fault, times));
    }

    pub fn mend(&self) {
        self.0.borrow_mut().fault = None;
    }

    pub fn records(&self) -> Vec<Record> {
        self.memory().0
    }

    pub fn memory(&self) -> Memory {
        self.0.borrow().memory.clone()
    }

    pub fn put(&self, record: Record) {
        self.0.borrow_mut().memory.apply(&Change::Put(record));
    }

    /// Since the last call.
    pub fn records_read(&self) -> usize {
        std::mem::take(&mut self.0.borrow_mut().records_read)
    }

    fn strikes(&self, fault: Fault) -> bool {
        match &mut self.0.borrow_mut().fault {
            Some((set, times @ 1..)) if *set == fault => *times -= 1,
            _ => return false,
        }
        true
    }
}

impl Backend for Disk {
    async fn begin(&mut self) -> bool {
        !self.strikes(Fault::Blocked)
    }

    async fn read(&mut self, prefixes: &[String]) -> Option<Vec<Record>> {
        if self.strikes(Fault::Aborting) {
            return None;
        }
        let state = &mut *self.0.borrow_mut();
        let found = crate::store::at_once::at_once(state.memory.read(prefixes))?;
        state.records_read += found.len();
        Some(found)
    }

    async fn write(&mut self, changes: &[Change]) -> bool {
        let adds = changes.iter().any(|change| matches!(change, Change::Put(_)));
        if adds && self.strikes(Fault::Full) {
            return false;
        }
        let is_torn = self.strikes(Fault::Torn);
        let made = if is_torn { &changes[..1] } else { changes };
        crate::store::at_once::at_once(self.0.borrow_mut().memory.write(made));
        !is_torn && !self.strikes(Fault::Unconfirmed)
    }
}
