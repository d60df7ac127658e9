//! The quick shelf's records of the device as a whole: who plays, who is deleted, and the outbox.

use super::keys::{self, CURRENT_PLAYER, DELETED_PLAYERS, OUTBOX};
use super::parcel::Parcel;
use super::request::{Device, Reply};
use super::transaction::Transaction;
use crate::store::formats::progress::Progress;
use crate::store::{Record, Records, Unread};

/// There while the letter and number keys are off.
pub const SHORTCUTS_OFF: &str = "shortcuts-off";

pub fn load(store: &mut Transaction) -> Result<(), Unread> {
    store.records.need(&[CURRENT_PLAYER, DELETED_PLAYERS, SHORTCUTS_OFF, OUTBOX])?;
    let mut waiting = Vec::new();
    for (key, saved) in store.read(OUTBOX) {
        if let (Progress::Histories(mut all), Some(text)) = (saved, store.records.get(&key)) {
            waiting.extend(all.pop().map(|history| (key, text.to_owned(), history)));
        }
    }
    let device = Device {
        current_player: current_player(store),
        deleted_players: deleted_players(store),
        shortcuts: store.records.get(SHORTCUTS_OFF).is_none(),
        outbox: Parcel::gather(waiting),
    };
    store.replies.push(Reply::Device(device));
    Ok(())
}

pub fn propose_player(store: &mut Transaction, id: u64) -> Result<(), Unread> {
    store.records.need(&[CURRENT_PLAYER])?;
    if current_player(store).is_none() { choose_player(store, id) } else { Ok(()) }
}

pub fn choose_player(store: &mut Transaction, id: u64) -> Result<(), Unread> {
    store.records.need(&[CURRENT_PLAYER])?;
    store.put(CURRENT_PLAYER.to_owned(), &Progress::CurrentPlayer(id));
    Ok(())
}

/// The mark outlasts the player, so that a tab which is behind cannot bring them back.
pub fn mark_deleted(store: &mut Transaction, id: u64, is_deleted: bool) -> Result<(), Unread> {
    let theirs = [keys::rounds(id), keys::ended_rounds(id), keys::outbox(id), keys::last_order(id)];
    store.records.need(&theirs)?;
    store.records.need(&[DELETED_PLAYERS])?;
    let mut deleted = deleted_players(store);
    deleted.retain(|&other| other != id);
    if is_deleted {
        theirs.iter().for_each(|prefix| store.records.remove_under(prefix));
        deleted.push(id);
    }
    if deleted.is_empty() {
        store.remove(DELETED_PLAYERS.to_owned());
    } else {
        store.put(DELETED_PLAYERS.to_owned(), &Progress::DeletedPlayers(deleted));
    }
    Ok(())
}

pub fn set_shortcuts(records: &mut Records, wanted: bool) -> Result<(), Unread> {
    records.need(&[SHORTCUTS_OFF])?;
    if wanted {
        records.remove(SHORTCUTS_OFF.to_owned());
    } else {
        records.put(SHORTCUTS_OFF.to_owned(), "1".to_owned());
    }
    Ok(())
}

/// Also notes the last order, for a game that opens while the large shelf cannot be read.
pub fn post(store: &mut Transaction, parcel: &Parcel) -> Result<(), Unread> {
    let player = parcel.player();
    let order_key = keys::last_order(player);
    let needed =
        parcel.copies.iter().map(|(key, _)| key.as_str()).chain([&order_key, DELETED_PLAYERS]);
    store.records.need(&needed.collect::<Vec<_>>())?;
    if deleted_players(store).contains(&player) {
        store.replies.push(Reply::Unwanted);
        return Ok(());
    }
    parcel.copies.iter().for_each(|(key, text)| store.records.put(key.clone(), text.clone()));
    let order = parcel.history.log.last().map_or(0, |entry| entry.order);
    if order > last_order(store, player) {
        store.put(order_key, &Progress::LastOrder(order));
    }
    Ok(())
}

pub fn clear(store: &mut Transaction, copies: &[Record]) -> Result<(), Unread> {
    store.records.need(&copies.iter().map(|(key, _)| key.as_str()).collect::<Vec<_>>())?;
    for (key, text) in copies {
        if store.records.get(key) == Some(text) {
            store.records.remove(key.clone());
        }
    }
    Ok(())
}

pub fn last_order(store: &mut Transaction, player: u64) -> u64 {
    match store.get(&keys::last_order(player)) {
        Some(Progress::LastOrder(order)) => order,
        _ => 0,
    }
}

fn current_player(store: &mut Transaction) -> Option<u64> {
    match store.get(CURRENT_PLAYER)? {
        Progress::CurrentPlayer(id) => Some(id),
        _ => None,
    }
}

fn deleted_players(store: &mut Transaction) -> Vec<u64> {
    match store.get(DELETED_PLAYERS) {
        Some(Progress::DeletedPlayers(ids)) => ids,
        _ => Vec::new(),
    }
}
