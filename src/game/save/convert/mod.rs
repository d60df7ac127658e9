//! Between the game's types and the stored ones. Reading gives None for a value out of range.

mod backup;
mod entry;
mod player;
mod round;

pub use backup::{Backup, is_sound};
pub use entry::{count, read_carried, read_entry, read_on_path, write_answer, write_carried};
pub use player::{read_player, read_standing, write_profile, write_standing};
pub use round::{PausedRound, read_round, write_round};
