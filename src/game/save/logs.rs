//! The large shelf: each player's log, and beside it their profile and what follows from the log.

use std::rc::Rc;

use super::convert;
use super::keys::{self, PLAYERS};
use super::request::Reply;
use super::transaction::Transaction;
use crate::game::carried::Elsewhere;
use crate::game::player::Player;
use crate::game::standing::Standing;
use crate::store::formats::progress::{self as saved, Deed, Entry, History, Progress};
use crate::store::{Format, Unread, Unreadable};

/// For more entries than this, the whole log is read in one go.
pub(super) const MOST_LOOKED_UP: usize = 20;

/// A player whose record is damaged, or is there twice, is worked out again from their log.
pub fn load_players(store: &mut Transaction) -> Result<(), Unread> {
    store.records.need(&[PLAYERS])?;
    let is_ours = |(_, text): &(_, &str)| Progress::decode(text).err() != Some(Unreadable::Newer);
    let ours = store.records.under(PLAYERS).filter(is_ours);
    let mut ids: Vec<_> = ours.filter_map(|(key, _)| keys::owner(key)).collect();
    ids.dedup();
    // Reports the records of a newer version.
    store.read(PLAYERS);
    let found: Vec<_> = ids.into_iter().map(|id| (id, only(&copies(store, id)))).collect();
    let lost = found.iter().filter(|(_, player)| player.is_none());
    store.records.need(&lost.map(|&(id, _)| keys::log(id)).collect::<Vec<_>>())?;

    let mut players = Vec::new();
    for (id, player) in found {
        let profile = convert::write_profile(&Player::unknown(id));
        players.extend(match player {
            None => merge(store, History { profile, log: Vec::new() })?.0,
            player => player,
        });
    }
    store.replies.push(Reply::Players { players, is_whole: store.records.is_whole() });
    Ok(())
}

pub fn save(store: &mut Transaction, history: &History) -> Result<(), Unread> {
    let (player, _) = merge(store, history.clone())?;
    store.replies.extend(player.map(Box::new).map(Reply::Saved));
    Ok(())
}

pub fn load(store: &mut Transaction, player: u64) -> Result<(), Unread> {
    store.records.need(&[keys::log(player)])?;
    let log = log(store, player);
    let elsewhere =
        log.iter().filter_map(convert::read_carried).fold(Elsewhere::default(), Elsewhere::with);
    let answers = Rc::new(log.into_iter().filter_map(convert::read_entry).collect());
    store.replies.push(Reply::Log {
        player,
        answers,
        elsewhere,
        is_whole: store.records.is_whole(),
    });
    Ok(())
}

pub fn delete(store: &mut Transaction, player: u64) -> Result<(), Unread> {
    store.records.need(&all_of(player))?;
    all_of(player).iter().for_each(|prefix| store.records.remove_under(prefix));
    Ok(())
}

/// Returns the player as they now stand, and how many answers the log lacked.
pub(super) fn merge(
    store: &mut Transaction,
    mut history: History,
) -> Result<(Option<Player>, usize), Unread> {
    let id = history.profile.id;
    need_entries(store, id, &history.log)?;
    let copies = copies(store, id);
    history.merge(copies.iter().map(|(_, copy)| history_in(copy)));
    need_entries(store, id, &history.log)?;
    let History { profile, log: mut new } = history;
    new.retain(|entry| !store.has(&keys::entry(id, entry)));
    let continued = match &copies[..] {
        [(_, only)] => continued(only, &new),
        _ => None,
    };
    if continued.is_none() {
        store.records.need(&[keys::log(id)])?;
    }

    let new_answers =
        new.iter().filter(|entry| matches!(entry.deed, Deed::Answer(_) | Deed::OnPath(..))).count();
    for entry in new {
        store.put(keys::entry(id, &entry), &Progress::Entry(entry));
    }
    let standing = continued.unwrap_or_else(|| {
        let mut standing = Standing::default();
        log(store, id).into_iter().for_each(|entry| convert::count(&mut standing, entry));
        standing
    });
    let player = saved::Player {
        profile,
        standing: convert::write_standing(&standing),
        unlogged: Vec::new(),
    };
    copies.into_iter().skip(1).for_each(|(key, _)| store.records.remove(key));
    store.put(keys::player(id), &Progress::Player(player.clone()));
    Ok((convert::read_player(player.profile, player.standing), new_answers))
}

/// The standing after the `new` entries, if they all come after those that it has counted.
fn continued(player: &saved::Player, new: &[Entry]) -> Option<Standing> {
    let mut standing = convert::read_standing(player.standing.clone());
    for entry in new.iter().filter(|entry| !player.unlogged.contains(entry)) {
        if entry.order <= standing.last_order {
            return None;
        }
        convert::count(&mut standing, entry.clone());
    }
    Some(standing)
}

fn need_entries(store: &Transaction, player: u64, entries: &[Entry]) -> Result<(), Unread> {
    if entries.len() > MOST_LOOKED_UP {
        return store.records.need(&all_of(player));
    }
    let keys = entries.iter().map(|entry| keys::entry(player, entry)).chain([keys::player(player)]);
    store.records.need(&keys.collect::<Vec<_>>())
}

pub(super) fn all_of(player: u64) -> [String; 2] {
    [keys::player(player), keys::log(player)]
}

/// A tab of an older release writes a copy of its own beside a record that it cannot read.
fn copies(store: &mut Transaction, id: u64) -> Vec<(String, saved::Player)> {
    let player = |(key, saved)| match saved {
        Progress::Player(player) => Some((key, player)),
        _ => None,
    };
    store.read(&keys::player(id)).into_iter().filter_map(player).collect()
}

fn only(copies: &[(String, saved::Player)]) -> Option<Player> {
    let [(_, only)] = copies else { return None };
    convert::read_player(only.profile.clone(), only.standing.clone())
}

pub(super) fn history_in(player: &saved::Player) -> History {
    History { profile: player.profile.clone(), log: player.unlogged.clone() }
}

pub(super) fn log(store: &mut Transaction, player: u64) -> Vec<Entry> {
    let entry = |(_, saved)| match saved {
        Progress::Entry(entry) => Some(entry),
        _ => None,
    };
    store.read(&keys::log(player)).into_iter().filter_map(entry).collect()
}
