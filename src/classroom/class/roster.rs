//! From a class's list and hand-ins to its pupils.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::rc::Rc;

use super::records::Listed;
use super::senders::{Senders, Sent};
use super::whole::{Class, Sender};
use crate::game::log::Entry;
use crate::game::player::Picture;
use crate::game::wording;
use crate::store::fingerprint;
use crate::text::Language;

#[derive(Clone, Debug, Default)]
pub struct Pupil {
    /// Also the id of the player that their card makes.
    pub id: u64,
    pub name: String,
    /// The name, with a number if two pupils share it.
    pub label: String,
    pub picture: Picture,
    pub group: String,
    /// False for one who is known only from hand-ins.
    pub is_listed: bool,
    pub senders: Vec<Sender>,
    pub hand_ins: Vec<Handed>,
    /// Each answer once, in the order in which they were given.
    pub log: Rc<Vec<Entry>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Handed {
    pub key: String,
    pub title: String,
    /// These two are of its last answer.
    pub date_ms: u64,
    pub last_id: u64,
    /// Those that no smaller hand-in has.
    pub answers: usize,
}

/// In no order that a teacher would want. With a `lesson` title, only its answers count, and only
/// the pupils who have some.
pub fn roster(language: Language, class: &Class, lesson: Option<&str>) -> Vec<Pupil> {
    let senders = Senders::sort_out(class);
    let groups = senders.groups();
    let mut groups_with = HashMap::<u64, usize>::new();
    for group in &groups {
        let players: HashSet<_> = group.iter().map(|sent| sent.work.player).collect();
        players.into_iter().for_each(|player| *groups_with.entry(player).or_default() += 1);
    }
    let on_list = class.listed.keys().filter_map(|&id| class.on_list(id));
    let mut listed: BTreeMap<_, _> = on_list.map(|it| (it.id, from_list(it))).collect();
    let (titles, mut unlisted) = (titles(class), Vec::new());
    for group in groups {
        let has_typed_name = group.iter().any(|sent| sent.work.is_signed);
        let naming = group.iter().filter(|it| !(it.is_moved || has_typed_name && it.is_superseded));
        let naming: Vec<_> = naming.copied().collect();
        let is_counted = |sent: &Sent, entry: &Entry| {
            let is_titled = sent.work.log.last().is_some_and(|last| last.lesson == entry.lesson);
            let title =
                Some(&*sent.work.lesson_title).filter(|title| is_titled && !title.is_empty());
            let title = || title.or(titles.get(&entry.lesson).copied()).unwrap_or_default();
            lesson.is_none_or(|wanted| wanted == title())
        };
        let mut senders: Vec<_> =
            naming.iter().map(|it| (it.work.player, it.work.nickname.clone())).collect();
        senders.sort();
        senders.dedup();
        let (hand_ins, log) =
            (group.iter().map(handed).collect(), in_order(class, &group, is_counted).into());
        match group[0].pupil {
            // Without one, the hand-ins were moved to a pupil of another class.
            Some(id) => listed.get_mut(&id).into_iter().for_each(|pupil| {
                (pupil.senders, pupil.hand_ins, pupil.log) =
                    (senders.clone(), Vec::clone(&hand_ins), Rc::clone(&log))
            }),
            None => {
                // Whoever types a name may share the player with children who have not handed in yet.
                let is_own = |player| {
                    !has_typed_name
                        && groups_with[&player] == 1
                        && !class.listed.contains_key(&player)
                };
                let pupil = from_hand_ins(language, class, &naming, is_own);
                unlisted.extend(pupil.map(|pupil| Pupil { senders, hand_ins, log, ..pupil }));
            }
        }
    }
    unlisted.retain(|pupil| !pupil.hand_ins.iter().all(|handed| handed.answers == 0));
    let mut pupils: Vec<_> = listed.into_values().chain(unlisted).collect();
    give_labels(&mut pupils);
    pupils.retain(|pupil| lesson.is_none() || !pupil.log.is_empty());
    pupils.sort_by_cached_key(|pupil| pupil.label.to_lowercase());
    pupils
}

fn from_list(Listed { id, looks, group, .. }: &Listed) -> Pupil {
    let picture = Picture::wrapping(looks.animal, looks.colour);
    let (name, group) = (looks.nickname.clone(), group.clone());
    Pupil { id: *id, name, picture, group, is_listed: true, ..Pupil::default() }
}

/// They go by the latest name that they typed, or else by their latest nickname. If the player
/// `is_own`, the pupil gets its id, so that their card opens the garden that they have.
fn from_hand_ins(
    language: Language,
    class: &Class,
    all: &[&Sent],
    is_own: impl Fn(u64) -> bool,
) -> Option<Pupil> {
    let named = all.iter().map(|sent| sent.work).max_by_key(|work| {
        let last = work.log.last().map(|entry| (entry.order, entry.date_ms));
        (work.is_signed, !work.nickname.is_empty(), last)
    })?;
    let given_name = all.iter().find_map(|sent| class.name_for(sent.work));
    let name = given_name.map_or_else(|| wording::sender_name(language, named), str::to_owned);
    let apart = u64::from(fingerprint(&format!("{} {}", all[0].key, named.nickname))) << 32;
    let id = if is_own(named.player) { named.player } else { named.player ^ apart };
    Some(Pupil { id, name, picture: named.picture, ..Pupil::default() })
}

fn handed(sent: &&Sent) -> Handed {
    Handed {
        key: sent.key.to_owned(),
        title: sent.work.lesson_title.clone(),
        date_ms: sent.work.log.last().map_or(0, |entry| entry.date_ms),
        last_id: sent.work.log.last().map_or(0, |entry| entry.id),
        answers: sent.own.len(),
    }
}

/// By the fingerprints of the lessons. A hand-in's title, if it has one, is that of its last answer.
fn titles(class: &Class) -> HashMap<u32, &str> {
    let titled = class.hand_ins.iter().filter(|(_, work)| !work.lesson_title.is_empty());
    titled.filter_map(|(_, work)| Some((work.log.last()?.lesson, &*work.lesson_title))).collect()
}

fn give_labels(pupils: &mut [Pupil]) {
    let mut taken = HashSet::new();
    for pupil in pupils {
        let mut labels = (1..).map(|number| match number {
            1 => pupil.name.clone(),
            _ => format!("{} ({number})", pupil.name),
        });
        pupil.label = labels.find(|label| taken.insert(label.clone())).unwrap_or_default();
    }
}

/// A device's own player has an order for all its answers. A card has one on each device, so its
/// answers go by date, and so do those of several players. A clock that was set back counts as
/// standing still.
fn in_order(
    class: &Class,
    group: &[&Sent],
    is_counted: impl Fn(&Sent, &Entry) -> bool,
) -> Vec<Entry> {
    let mut answers = Vec::new();
    for sent in group {
        let (player, log) = (sent.work.player, &sent.work.log);
        let (has_card, mut steady_ms) = (class.listed.contains_key(&player), 0);
        let mut own = sent.own.iter().peekable();
        for (position, entry) in log.iter().enumerate() {
            steady_ms = entry.date_ms.max(steady_ms);
            if own.next_if_eq(&&position).is_some() && is_counted(sent, entry) {
                answers.push((player, if has_card { steady_ms } else { 0 }, entry));
            }
        }
    }
    answers
        .sort_by_key(|&(player, steady_ms, it)| (player, steady_ms, it.order, it.date_ms, it.id));
    for of_player in answers.chunk_by_mut(|one, other| one.0 == other.0) {
        let mut latest_ms = 0;
        for (_, steady_ms, entry) in of_player {
            latest_ms = entry.date_ms.max(latest_ms);
            *steady_ms = latest_ms;
        }
    }
    answers.sort_by_key(|&(_, steady_ms, _)| steady_ms);
    answers.into_iter().map(|(.., entry)| entry.clone()).collect()
}
