//! What the game asks of storage, and which records each request reads.

use std::rc::Rc;

use super::{Backup, PausedRound, Unreadable};
use crate::game::log::Entry;
use crate::game::player::Player;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shelf {
    /// Small, and written before the page can go away. It holds the rounds in play.
    Quick,
    /// Large, with transactions across tabs. It holds the players and their logs.
    Large,
}

/// Names a round's record: the player, and the fingerprint of the link's settings.
type RoundKey = (u64, u32);

#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    /// If there is none, this id becomes it, so that two games on one page agree on it.
    LoadCurrentPlayer(u64),
    SaveCurrentPlayer(u64),
    LoadRound(RoundKey),
    /// None removes it.
    SaveRound(RoundKey, Option<Box<PausedRound>>),
    DeleteRounds(u64),
    LoadShortcuts,
    SaveShortcuts(bool),

    LoadPlayers,
    /// Merges the player's profile, and adds the entries that the log lacks.
    Save(Box<Player>, Vec<Entry>),
    LoadLog(u64),
    Delete(u64),
    /// One player, or everyone.
    Export(Option<u64>),
    Import(Rc<Backup>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Reply {
    CurrentPlayer(u64),
    Round(Option<Box<PausedRound>>),
    Shortcuts(bool),
    Players(Vec<Player>),
    /// The record of the player with this id is damaged. Their log may be whole.
    LostPlayer(u64),
    /// With what other tabs have added.
    Saved(Box<Player>),
    Log(u64, Rc<Vec<Entry>>),
    Exported(Rc<str>),
    Imported {
        players: Vec<Player>,
        new_answers: usize,
    },
    SetAside(Unreadable),
    /// Storage is blocked or full. From here on, that shelf is in memory.
    Failed,
}

pub(super) const CURRENT_PLAYER: &str = "current";
/// There while the letter and number keys are off.
pub(super) const SHORTCUTS_OFF: &str = "shortcuts-off";

pub(super) fn round_key((player, lesson): RoundKey) -> String {
    format!("round/{player:016x}/{lesson:08x}")
}

pub(super) fn player_key(player: u64) -> String {
    format!("player/{player:016x}")
}

pub(super) fn log_prefix(player: u64) -> String {
    format!("log/{player:016x}/")
}

/// Keys sort by date, so a log is read in order.
pub(super) fn entry_key(player: u64, entry: &Entry) -> String {
    format!("{}{:016x}{:016x}", log_prefix(player), entry.date_ms, entry.id)
}

impl Request {
    pub fn shelf(&self) -> Shelf {
        match self {
            Self::LoadCurrentPlayer(_)
            | Self::SaveCurrentPlayer(_)
            | Self::LoadRound(_)
            | Self::SaveRound(..)
            | Self::DeleteRounds(_)
            | Self::LoadShortcuts
            | Self::SaveShortcuts(_) => Shelf::Quick,
            _ => Shelf::Large,
        }
    }

    /// The request is given every record whose key starts with one of these, in the order of keys.
    pub fn prefixes(&self) -> Vec<String> {
        let all_of = |player| [log_prefix(player), player_key(player)];
        match self {
            Self::LoadCurrentPlayer(_) | Self::SaveCurrentPlayer(_) => {
                vec![CURRENT_PLAYER.to_owned()]
            }
            Self::LoadRound(key) | Self::SaveRound(key, _) => vec![round_key(*key)],
            Self::DeleteRounds(player) => vec![format!("round/{player:016x}")],
            Self::LoadShortcuts | Self::SaveShortcuts(_) => vec![SHORTCUTS_OFF.to_owned()],
            Self::LoadPlayers => vec!["player/".to_owned()],
            Self::Save(player, entries) => entries
                .iter()
                .map(|entry| entry_key(player.id, entry))
                .chain([player_key(player.id)])
                .collect(),
            Self::LoadLog(player) => vec![log_prefix(*player)],
            Self::Delete(player) | Self::Export(Some(player)) => all_of(*player).into(),
            Self::Export(None) => vec![String::new()],
            Self::Import(backup) => {
                backup.0.iter().flat_map(|(player, _)| all_of(player.id)).collect()
            }
        }
    }
}
