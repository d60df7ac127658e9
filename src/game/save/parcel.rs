//! Progress on its way to the large shelf, which may be slow or failing. Until it has arrived, a
//! copy waits on the quick shelf, in the outbox.

use super::{convert, keys};
use crate::game::player::Player;
use crate::store::formats::progress::{Entry, History, Progress};
use crate::store::{Format, Record, fingerprint};

#[derive(Clone, Debug, PartialEq)]
pub struct Parcel {
    pub(super) history: History,
    /// The quick shelf's records that hold it meanwhile.
    pub(super) copies: Vec<Record>,
}

impl Parcel {
    /// The player's profile, and these entries of their log.
    pub fn new(player: &Player, log: Vec<Entry>) -> Self {
        let last_id = log.last().map_or(0, |entry| entry.id);
        let history = History { profile: convert::write_profile(player), log };
        let text = Progress::Histories(vec![history.clone()]).encode();
        // Named by its content, so that no tab overwrites what another has posted.
        let key = format!("{}{last_id:016x}{:08x}", keys::outbox(player.id), fingerprint(&text));
        Self { history, copies: vec![(key, text)] }
    }

    pub(super) fn player(&self) -> u64 {
        self.history.profile.id
    }

    pub(super) fn merge(&mut self, others: Vec<Self>) {
        self.history.merge(others.into_iter().map(|other| {
            add_new(&mut self.copies, &other.copies);
            other.history
        }));
    }

    /// One for each player, from records in the order of their keys.
    pub(super) fn gather(found: Vec<(String, String, History)>) -> Vec<Self> {
        let mut groups: Vec<(Self, Vec<Self>)> = Vec::new();
        for (key, text, history) in found {
            let parcel = Self { history, copies: vec![(key, text)] };
            match groups.last_mut() {
                Some((first, rest)) if first.player() == parcel.player() => rest.push(parcel),
                _ => groups.push((parcel, Vec::new())),
            }
        }
        let merged = |(mut first, rest): (Self, _)| {
            first.merge(rest);
            first
        };
        groups.into_iter().map(merged).collect()
    }
}

/// While storage fails, the same copies are sent again and again.
pub(super) fn add_new(copies: &mut Vec<Record>, more: &[Record]) {
    for record in more {
        if let Err(at) = copies.binary_search(record) {
            copies.insert(at, record.clone());
        }
    }
}
