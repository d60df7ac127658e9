//! The device's side of an exchange with the school's server: what to send, and what came back.

use super::keys;
use super::logs::{MOST_LOOKED_UP, history_in, merge};
use super::transaction::Transaction;
use super::{Reply, Request, moving};
use crate::game::letters::{Id, Letter, MOST_ENTRIES_A_LETTER, MOST_RECORD_BYTES, Receipt};
use crate::store::formats::link::{Exchanged, Link};
use crate::store::formats::progress::{self as saved, History, Profile, Progress};
use crate::store::{Format, Unread, fingerprint, writable};

const LINKS: &str = "school/";

/// What the device has for the server.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Outgoing {
    /// None if the present player has never had a school's card here.
    pub present: Option<Linked>,
    /// The present player's first, and one for each other player with something to send.
    pub envelopes: Vec<Envelope>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Linked {
    /// How many of the log's entries the server has.
    pub sent: u32,
    pub lesson: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Envelope {
    pub key: String,
    pub letter: Letter,
    /// Whether more entries wait behind these.
    pub has_more: bool,
    /// Whether an earlier card's key can be tried if this one is refused.
    pub has_spare_key: bool,
    /// One for each of the letter's entries.
    entry_keys: Vec<String>,
    profile: Profile,
}

impl Request {
    /// From now on this player's work goes to the server with this card's key.
    pub fn admit(player: u64, key: String) -> Self {
        moving::errand(move |store| {
            change_link(store, player, |_, link| {
                if link.keys.last() != Some(&key) {
                    link.keys.retain(|other| *other != key);
                    link.keys.push(key.clone());
                    link.exchanged = Exchanged::default();
                }
                Ok(())
            })
        })
    }

    /// A player who is deleted from the device leaves no key behind.
    pub fn dismiss(player: u64) -> Self {
        moving::errand(move |store| {
            store.records.need(&[LINKS])?;
            store.records.remove_under(&link_key(player));
            Ok(())
        })
    }

    pub fn outgoing(present: u64, tell: impl Fn(Outgoing) + 'static) -> Self {
        moving::errand(move |store| outgoing(store, present).map(&tell))
    }

    pub fn incoming(envelope: Envelope, receipt: Receipt) -> Self {
        moving::errand(move |store| {
            change_link(store, envelope.letter.player.0, |store, link| {
                if link.keys.last() == Some(&envelope.key) {
                    take_receipt(store, link, &envelope, &receipt)?;
                }
                Ok(())
            })
        })
    }

    /// The server does not know this key, so the card that was opened before it gets another try.
    pub fn fall_back(Envelope { key, letter, .. }: Envelope) -> Self {
        moving::errand(move |store| {
            change_link(store, letter.player.0, |_, link| {
                if link.keys.len() > 1 && link.keys.pop_if(|last| *last == key).is_some() {
                    link.exchanged = Exchanged::default();
                }
                Ok(())
            })
        })
    }

    /// The server may have been brought up to date since it refused them.
    pub fn offer_refused(player: u64) -> Self {
        moving::errand(move |store| {
            change_link(store, player, |_, Link { exchanged, .. }| {
                exchanged.unsent.append(&mut exchanged.refused);
                Ok(())
            })
        })
    }
}

pub fn profile_code(profile: &Profile) -> String {
    Progress::Histories(vec![History { profile: profile.clone(), log: Vec::new() }]).encode()
}

pub fn profile_in(code: &str) -> Option<Profile> {
    Some(super::Backup::read(code).ok()?.0.pop()?.profile)
}

pub fn entry_in(record: &str) -> Option<saved::Entry> {
    if let Ok(Progress::Entry(entry)) = Progress::decode(record) { Some(entry) } else { None }
}

fn link_key(player: u64) -> String {
    format!("{LINKS}{player:016x}")
}

/// Stores the link only if it has changed, or a store that fails would pile up every poll.
fn change_link<T>(
    store: &mut Transaction,
    player: u64,
    change: impl FnOnce(&mut Transaction, &mut Link) -> Result<T, Unread>,
) -> Result<T, Unread> {
    store.records.need(&[LINKS, keys::PLAYERS])?;
    let (key, text) =
        writable(link_key(player), |key| store.records.get(key), |text| Link::decode(text).is_ok());
    let before = text.and_then(|text| Link::decode(text).ok()).unwrap_or_default();
    let mut link = before.clone();
    let result = change(store, &mut link)?;
    if link != before {
        store.records.put(key, link.encode());
    }
    Ok(result)
}

fn stored_player(store: &mut Transaction, id: u64) -> Option<saved::Player> {
    if let Progress::Player(player) = store.get(&keys::player(id))? { Some(player) } else { None }
}

fn outgoing(store: &mut Transaction, present: u64) -> Result<Outgoing, Unread> {
    store.records.need(&[LINKS, keys::PLAYERS])?;
    let mut ids: Vec<_> =
        store.records.under(LINKS).flat_map(|(key, _)| keys::owner(key)).collect();
    ids.dedup();
    ids.sort_by_key(|&id| id != present);
    let mut outgoing = Outgoing::default();
    for id in ids {
        let Some(player) = stored_player(store, id) else { continue };
        change_link(store, id, |store, link| {
            catch_up(store, &player, &mut link.exchanged)?;
            let has_news = |it: &Envelope| !it.entry_keys.is_empty() || it.letter.profile.is_some();
            let envelope = envelope(store, &player.profile, link)?;
            outgoing.envelopes.extend(envelope.filter(|it| id == present || has_news(it)));
            if id == present {
                let Exchanged { counted, ref unsent, ref refused, .. } = link.exchanged;
                outgoing.present = Some(Linked {
                    sent: counted.0.saturating_sub((unsent.len() + refused.len()) as u32),
                    lesson: link.lesson.clone(),
                });
            }
            Ok(())
        })?;
    }
    Ok(outgoing)
}

/// Notes the entries that have come since it last looked. Those from play have the next orders. If
/// that does not account for all, as after a progress code was brought in, everything is sent again.
fn catch_up(
    store: &mut Transaction,
    player: &saved::Player,
    exchanged: &mut Exchanged,
) -> Result<(), Unread> {
    let (id, now) = (player.profile.id, (player.standing.entries, player.standing.last_order));
    let (entries, last_order) = exchanged.counted;
    if now == exchanged.counted {
        return Ok(());
    }
    let log = keys::log(id);
    if now.1.saturating_sub(last_order) > MOST_LOOKED_UP as u64 {
        store.records.need(&[&log])?;
    } else {
        let orders = (last_order..now.1).map(|order| keys::order(id, order + 1));
        store.records.need(&orders.collect::<Vec<_>>())?;
    }
    let keys_from = |store: &Transaction, first: &str| -> Vec<String> {
        let keys = store.records.under(&log).map(|(key, _)| key);
        keys.filter(|key| *key >= first).map(str::to_owned).collect()
    };
    let new = keys_from(store, &keys::order(id, last_order.saturating_add(1)));
    if new.len() + entries as usize == now.0 as usize {
        exchanged.unsent.extend(new);
    } else {
        store.records.need(&[&log])?;
        (exchanged.unsent, exchanged.refused) = (keys_from(store, &log), Vec::new());
    }
    exchanged.counted = now;
    Ok(())
}

fn envelope(
    store: &Transaction,
    profile: &Profile,
    link: &Link,
) -> Result<Option<Envelope>, Unread> {
    let Some(key) = link.keys.last().cloned() else { return Ok(None) };
    let Exchanged { epoch, fetched, ref unsent, .. } = link.exchanged;
    let wanted = &unsent[..unsent.len().min(MOST_ENTRIES_A_LETTER)];
    store.records.need(wanted)?;
    // One that is gone or too long goes as an empty text, to be refused. One that only cannot be read now waits.
    let text = |key: &String| match store.records.get(key) {
        Some(text) if text.len() <= MOST_RECORD_BYTES => Some((key.clone(), text.to_owned())),
        _ => store.records.is_whole().then(|| (key.clone(), String::new())),
    };
    let (entry_keys, entries): (Vec<_>, _) = wanted.iter().filter_map(text).unzip();
    let code = profile_code(profile);
    let letter = Letter {
        player: Id(profile.id),
        epoch,
        fetched,
        lesson: Id(link.lesson_id),
        profile: Some(code).filter(|code| fingerprint(code) != link.exchanged.profile),
        entries,
    };
    let (has_more, has_spare_key) =
        (!entry_keys.is_empty() && unsent.len() > wanted.len(), link.keys.len() > 1);
    Ok(Some(Envelope {
        key,
        letter,
        has_more,
        has_spare_key,
        entry_keys,
        profile: profile.clone(),
    }))
}

fn take_receipt(
    store: &mut Transaction,
    link: &mut Link,
    envelope: &Envelope,
    receipt: &Receipt,
) -> Result<(), Unread> {
    // While storage fails, this may be run again before the jobs that saved what was sent.
    let sent = envelope.letter.entries.iter().filter_map(|record| entry_in(record)).collect();
    if !envelope.letter.entries.is_empty() || !receipt.entries.is_empty() {
        merge(store, History { profile: envelope.profile.clone(), log: sent })?;
    }
    let Some(player) = stored_player(store, envelope.letter.player.0) else { return Ok(()) };
    if receipt.wants_all {
        link.exchanged = Exchanged::default();
    }
    link.keys = vec![envelope.key.clone()];
    let exchanged = &mut link.exchanged;
    // Before the merge, which would hide this device's new entries among those that come.
    catch_up(store, &player, exchanged)?;
    let refused = receipt.refused.iter().filter_map(|it| envelope.entry_keys.get(it.index));
    exchanged.refused.extend(refused.filter(|key| exchanged.unsent.contains(key)).cloned());
    exchanged.unsent.retain(|key| !envelope.entry_keys.contains(key));

    let mut history = history_in(&player);
    let theirs = receipt.profile.as_deref().and_then(profile_in);
    theirs.inspect(|profile| history.profile.merge(profile));
    history.log.extend(receipt.entries.iter().filter_map(|record| entry_in(record)));
    if history != history_in(&player)
        && let (Some(merged), _) = merge(store, history)?
    {
        exchanged.counted = (merged.standing.entries, merged.standing.last_order);
        store.replies.push(Reply::Saved(Box::new(merged)));
    }
    exchanged.profile = receipt.profile.as_deref().map_or(0, fingerprint);
    (exchanged.epoch, exchanged.fetched) = (receipt.epoch, receipt.fetched);
    if let Some(assigned) = receipt.lesson.clone() {
        (link.lesson_id, link.lesson) = (assigned.id.0, assigned.settings);
    }
    Ok(())
}
