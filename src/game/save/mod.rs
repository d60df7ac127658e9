//! Saving, with no storage in sight: the game makes [`Request`]s, and the shell runs each as one
//! transaction on a store of text records.

mod bookmark;
mod codec;
mod convert;
mod hand_in;
mod memory;
mod records;
mod request;
mod transactions;
mod v1;

pub use bookmark::Bookmark;
pub use codec::{Format, MARK, MAX_CODE_BYTES, Unreadable};
pub use convert::{Backup, PausedRound};
pub use hand_in::HandIn;
pub use memory::Memory;
pub use records::{Change, Record, writable};
pub use request::{Reply, Request, Shelf};
