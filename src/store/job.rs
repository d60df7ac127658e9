//! What a page asks of the store, and what it hears back.

use super::records::{Records, Unread};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shelf {
    /// Small, and written before the page can go away.
    Quick,
    /// Large, with transactions across tabs.
    Large,
    /// Small, and gone when the tab closes.
    Tab,
}

impl Shelf {
    pub const ALL: [Self; 3] = [Self::Quick, Self::Large, Self::Tab];
}

/// One transaction. It may be run several times, and on records that have changed meanwhile, so
/// running it twice must do no harm.
pub trait Job: Sized {
    type Reply;

    fn shelf(&self) -> Shelf;

    /// It must [need](Records::need) each record that it reads or changes.
    fn run(&self, records: &mut Records) -> Result<Vec<Self::Reply>, Unread>;

    /// Whether this page wants to know when another one changes the record with this key.
    fn follows(key: &str) -> bool;

    /// Takes on the work of an `earlier` job that is not stored yet, so that few have to wait.
    fn absorb(&mut self, _earlier: &Self) -> bool {
        false
    }

    /// What is to be done once this is safely stored.
    fn afterwards(self) -> Option<Self> {
        None
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum News<Reply> {
    Reply(Reply),
    /// Another page has changed something, or a shelf can be read again.
    Changed,
    /// The shelf has begun to fail, or has stopped.
    Failing(Shelf, bool),
}
