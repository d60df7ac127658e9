//! Records, their versions and their merging, and the one policy for storage that fails. The
//! game, the desk and the classic game each describe what they store as a [`Job`].

#[cfg(any(test, fuzzing))]
pub mod at_once;
mod backend;
mod codec;
mod fingerprint;
pub mod formats;
mod job;
mod keeper;
mod merge;
mod records;

#[cfg(test)]
pub mod tests;

pub use backend::{Backend, Memory};
pub use codec::{Format, MARK, MAX_CODE_BYTES, Unreadable};
pub use fingerprint::fingerprint;
pub use job::{Job, News, Shelf};
pub use keeper::Keeper;
pub use records::{Change, Record, Records, Unread, writable};
