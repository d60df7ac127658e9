//! Moving progress out of a device and into one.

use std::rc::Rc;

use super::convert::Backup;
use super::keys::{PLAYERS, PLAYERS_AND_LOGS};
use super::logs::{all_of, history_in, log, merge};
use super::request::{Errand, Reply, Request};
use super::transaction::Transaction;
use crate::store::formats::progress::{History, Progress};
use crate::store::{Format, Records, Unread};

impl Request {
    /// One player, or everyone.
    pub fn export(player: Option<u64>) -> Self {
        errand(move |store| export(store, player))
    }

    pub fn import(backup: Backup) -> Self {
        errand(move |store| import(store, &backup))
    }
}

pub(super) fn errand(run: impl Fn(&mut Transaction) -> Result<(), Unread> + 'static) -> Request {
    Request::Errand(Errand(Rc::new(move |records| {
        let mut store = Transaction { records, replies: Vec::new() };
        run(&mut store).map(|()| store.replies)
    })))
}

fn export(store: &mut Transaction, player: Option<u64>) -> Result<(), Unread> {
    let prefixes = player.map_or_else(|| PLAYERS_AND_LOGS.map(str::to_owned), all_of);
    store.records.need(&prefixes)?;
    let code = Progress::Histories(histories(store, &prefixes[0])).encode();
    store.replies.push(Reply::Exported(code.into()));
    Ok(())
}

/// The device's players. `records` must have [`PLAYERS_AND_LOGS`].
pub fn everyone(records: &mut Records) -> Backup {
    Backup(histories(&mut Transaction { records, replies: Vec::new() }, PLAYERS))
}

fn import(store: &mut Transaction, backup: &Backup) -> Result<(), Unread> {
    store.records.need(&backup.ids().flat_map(all_of).collect::<Vec<_>>())?;
    let (mut players, mut new_answers) = (Vec::new(), 0);
    for history in &backup.0 {
        let (player, added) = merge(store, history.clone())?;
        players.extend(player);
        new_answers += added;
    }
    store.replies.push(Reply::Imported { players, new_answers });
    Ok(())
}

fn histories(store: &mut Transaction, prefix: &str) -> Vec<History> {
    let mut histories = Vec::new();
    for (_, saved) in store.read(prefix) {
        if let Progress::Player(player) = saved {
            let mut history = history_in(&player);
            history.log.append(&mut log(store, player.profile.id));
            histories.push(history);
        }
    }
    histories
}
