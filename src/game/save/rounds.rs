//! Rounds, which say where a player is in a lesson. Their answers are in the log as well, so a
//! round that goes takes no work with it.

use super::convert::{self, PausedRound};
use super::device;
use super::keys::{self, ROUNDS};
use super::parcel::Parcel;
use super::request::{Reply, RoundKey};
use super::transaction::Transaction;
use crate::game::player::Player;
use crate::store::formats::progress::{History, Progress, Round};
use crate::store::{Format, Shelf, Unread};

/// Several unfinished lessons for each child of a class. Beyond that the oldest go.
const MOST_IN_PLAY: usize = 200;
/// Enough for the games of one page.
const MOST_SUMMARIES: usize = 20;
/// A tab that is further behind than this many rounds can bring one back.
const MOST_ENDED: usize = 20;

pub fn load(store: &mut Transaction, shelf: Shelf, key: RoundKey) -> Result<(), Unread> {
    store.records.need(&[keys::round(key), keys::last_order(key.0)])?;
    let last_order = device::last_order(store, key.0);
    let round = stored(store, key).and_then(convert::read_round).map(Box::new);
    store.replies.extend([Reply::LastOrder(key.0, last_order), Reply::Round(shelf, key, round)]);
    Ok(())
}

pub fn save(
    store: &mut Transaction,
    shelf: Shelf,
    key: RoundKey,
    paused: &PausedRound,
) -> Result<(), Unread> {
    let rounds = if shelf == Shelf::Tab { ROUNDS.to_owned() } else { keys::round(key) };
    store.records.need(&[rounds, keys::ended_rounds(key.0)])?;
    let ours = convert::write_round(paused);
    let has_ended = ended(store, key.0).contains(&ours.id);
    if has_ended || stored(store, key).is_some_and(|stored| is_behind(&ours, &stored)) {
        return Ok(());
    }
    if shelf == Shelf::Tab {
        let mut others = all(store);
        others.retain(|(other, _)| *other != keys::round(key));
        let oldest = take_oldest(&mut others, MOST_SUMMARIES - 1);
        oldest.into_iter().for_each(|(key, _)| store.records.remove(key));
    }
    store.put(keys::round(key), &Progress::Round(ours));
    Ok(())
}

/// A later round that another tab has begun stays.
pub fn end(store: &mut Transaction, key: RoundKey, id: u64, begun: u64) -> Result<(), Unread> {
    store.records.need(&[keys::round(key), keys::ended_rounds(key.0)])?;
    if stored(store, key).is_none_or(|stored| stored.begun <= begun) {
        store.remove(keys::round(key));
    }
    let mut ids = ended(store, key.0);
    if !ids.contains(&id) {
        ids.insert(0, id);
        ids.truncate(MOST_ENDED);
        store.put(keys::ended_rounds(key.0), &Progress::EndedRounds(ids));
    }
    Ok(())
}

fn ended(store: &mut Transaction, player: u64) -> Vec<u64> {
    match store.get(&keys::ended_rounds(player)) {
        Some(Progress::EndedRounds(ids)) => ids,
        _ => Vec::new(),
    }
}

pub fn adopt(store: &mut Transaction, from: RoundKey, to: RoundKey) -> Result<(), Unread> {
    store.records.need(&[keys::round(from), keys::round(to)])?;
    let left = stored(store, from).filter(|round| round.begun == 0);
    if let (Some(round), None) = (left, stored(store, to)) {
        store.remove(keys::round(from));
        store.put(keys::round(to), &Progress::Round(round));
    }
    Ok(())
}

pub fn drop_summaries(store: &mut Transaction, player: u64) -> Result<(), Unread> {
    store.records.need(&[keys::rounds(player)])?;
    store.records.remove_under(&keys::rounds(player));
    Ok(())
}

/// The finished rounds that version 1 kept, and the oldest of too many. Version 1 may have an
/// answer in a round alone, so each is saved before it goes.
pub fn find_stale(store: &mut Transaction) -> Result<(), Unread> {
    store.records.need(&[ROUNDS])?;
    let is_finished = |(_, round): &(_, Round)| round.log.len() >= round.length as usize;
    let (mut stale, mut in_play): (Vec<_>, Vec<_>) = all(store).into_iter().partition(is_finished);
    stale.append(&mut take_oldest(&mut in_play, MOST_IN_PLAY));
    let with_history = |(key, round): (String, Round)| {
        let profile = convert::write_profile(&Player::unknown(keys::owner(&key)?));
        let text = store.records.get(&key)?.to_owned();
        Some((key, text, History { profile, log: round.log }))
    };
    let parcels = Parcel::gather(stale.into_iter().filter_map(with_history).collect());
    store.replies.push(Reply::StaleRounds(parcels));
    Ok(())
}

/// A tab that has fallen behind another must not turn the round back, or undo an answer.
fn is_behind(ours: &Round, stored: &Round) -> bool {
    if ours.id != stored.id {
        return ours.begun < stored.begun;
    }
    let progress = |round: &Round| (round.log.len(), !round.turn.answered);
    let has_forked = stored.log.iter().zip(&ours.log).any(|(one, other)| one.id != other.id);
    has_forked || progress(ours) < progress(stored)
}

fn stored(store: &mut Transaction, key: RoundKey) -> Option<Round> {
    match store.get(&keys::round(key))? {
        Progress::Round(round) => Some(round),
        _ => None,
    }
}

/// What cannot be read is left alone, and reported only when its lesson is opened.
fn all(store: &Transaction) -> Vec<(String, Round)> {
    let round = |(key, text): (&str, &str)| match Progress::decode(text) {
        Ok(Progress::Round(round)) => Some((key.to_owned(), round)),
        _ => None,
    };
    store.records.under(ROUNDS).filter_map(round).collect()
}

/// Takes rounds out until `kept` are left.
fn take_oldest(rounds: &mut Vec<(String, Round)>, kept: usize) -> Vec<(String, Round)> {
    let surplus = rounds.len().saturating_sub(kept);
    let take = |_| {
        let oldest = (0..rounds.len()).min_by_key(|&index| rounds[index].1.saved_ms)?;
        Some(rounds.remove(oldest))
    };
    (0..surplus).filter_map(take).collect()
}
