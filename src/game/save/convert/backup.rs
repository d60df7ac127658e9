//! A progress code.

use super::entry::{read_carried, read_entry, read_tended};
use super::player::read_profile;
use crate::game::log::Entry;
use crate::game::player::Player;
use crate::store::formats::progress::{self as saved, History, Progress};
use crate::store::{Format, Unreadable};

/// Players with their logs, as they are carried between devices.
#[derive(Clone, Debug, PartialEq)]
pub struct Backup(pub Vec<History>);

impl Backup {
    pub fn read(code: &str) -> Result<Self, Unreadable> {
        let Progress::Histories(all) = Progress::decode(code)? else {
            return Err(Unreadable::NotOurs);
        };
        let is_whole = |History { profile, log }: &History| {
            read_profile(profile.clone()).is_some() && log.iter().all(is_sound)
        };
        if all.iter().all(is_whole) { Ok(Self(all)) } else { Err(Unreadable::Damaged) }
    }

    pub fn ids(&self) -> impl Iterator<Item = u64> {
        self.0.iter().map(|history| history.profile.id)
    }

    /// Each player, without a standing, and their answers.
    pub fn into_answers(self) -> impl Iterator<Item = (Player, Vec<Entry>)> {
        self.0.into_iter().filter_map(|History { profile, log }| {
            Some((read_profile(profile)?, log.into_iter().filter_map(read_entry).collect()))
        })
    }
}

/// Whether this version can count the entry.
pub fn is_sound(entry: &saved::Entry) -> bool {
    read_tended(entry).is_some()
        || read_carried(entry).is_some()
        || read_entry(entry.clone()).is_some()
}
