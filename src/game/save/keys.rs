//! The keys of the game's records. `docs/developers/storage.md` lists them.

use crate::store::formats::progress::Entry;

pub const CURRENT_PLAYER: &str = "current";
pub const DELETED_PLAYERS: &str = "deleted";
pub const OUTBOX: &str = "outbox/";
pub const ROUNDS: &str = "round/";
pub const PLAYERS: &str = "player/";
pub const PLAYERS_AND_LOGS: [&str; 2] = [PLAYERS, "log/"];

pub fn player(id: u64) -> String {
    format!("{PLAYERS}{id:016x}")
}

pub fn log(player: u64) -> String {
    format!("log/{player:016x}/")
}

/// Keys sort as the entries' places do, so a log is read in order, and a copy has the same key.
pub fn entry(player: u64, entry: &Entry) -> String {
    match entry.place() {
        (0, date_ms, id) => format!("{}{date_ms:016x}{id:016x}", log(player)),
        (number, _, id) => format!("{}{id:016x}", order(player, number)),
    }
}

/// How the keys of the entries with this order begin.
pub fn order(player: u64, order: u64) -> String {
    format!("{}n{order:016x}", log(player))
}

pub fn last_order(player: u64) -> String {
    format!("order/{player:016x}")
}

pub fn ended_rounds(player: u64) -> String {
    format!("ended/{player:016x}")
}

pub fn outbox(player: u64) -> String {
    format!("{OUTBOX}{player:016x}/")
}

pub fn rounds(player: u64) -> String {
    format!("{ROUNDS}{player:016x}/")
}

pub fn round((player, slot): (u64, u32)) -> String {
    format!("{}{slot:08x}", rounds(player))
}

/// The player whose record this is.
pub fn owner(key: &str) -> Option<u64> {
    u64::from_str_radix(key.split_once('/')?.1.get(..16)?, 16).ok()
}
