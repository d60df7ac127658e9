//! The game's side of the store: its [`Request`]s, and its own types as records.

mod bookmark;
mod cards;
mod convert;
mod device;
mod hand_in;
mod jobs;
mod keys;
mod logs;
mod moving;
mod parcel;
pub mod parts;
mod request;
mod rounds;
pub mod school;
mod transaction;

pub use bookmark::Bookmark;
#[cfg(any(test, fuzzing))]
pub use cards::write_cards;
pub use cards::{card_address, class_address, read_cards};
pub use convert::{Backup, PausedRound, is_sound, read_entry, write_carried, write_profile};
pub use device::{SHORTCUTS_OFF, set_shortcuts};
pub use hand_in::HandIn;
pub use keys::PLAYERS_AND_LOGS;
pub use moving::everyone;
pub use parcel::Parcel;
pub use request::{Device, Reply, Request, RoundKey};
