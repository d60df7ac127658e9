//! From hand-ins to pupils.

use std::collections::{BTreeMap, HashSet};

use super::records::{Class, Sender};
use super::senders::Senders;
use crate::game::log::Entry;
use crate::game::player::{Picture, Player};
use crate::game::save::HandIn;
use crate::game::wording;
use crate::text::Language;

#[derive(Clone, Debug, PartialEq)]
pub struct Pupil {
    /// Unique in the class.
    pub name: String,
    pub picture: Picture,
    pub senders: Vec<Sender>,
    /// Each answer once, in the order in which they were given.
    pub log: Vec<Entry>,
}

/// With a `lesson` title, only its hand-ins count.
pub fn roster(language: Language, class: &Class, lesson: Option<&str>) -> Vec<Pupil> {
    let senders = Senders::sort_out(class);
    let mut counted = HashSet::new();
    let mut logs = BTreeMap::<_, Vec<_>>::new();
    for work in &senders.hand_ins {
        let is_counted = lesson.is_none_or(|title| work.lesson_title == title);
        for entry in work.log.iter().filter(|_| is_counted) {
            if counted.insert((work.player, entry.id)) {
                let owner = senders.owner(work.player, entry);
                logs.entry(owner).or_default().push((work.player, entry));
            }
        }
    }

    let mut pupils: Vec<Pupil> = Vec::new();
    for (group, mut all) in senders.groups() {
        if all.iter().any(|work| work.is_signed) {
            all.retain(|work| !senders.is_superseded(work));
        }
        let Some(named) = all.iter().max_by_key(|work| naming_rank(work)) else { continue };
        let player = Player { nickname: named.nickname.clone(), ..Player::new(0, named.picture) };
        let given_name = all.iter().find_map(|work| class.name_for(work));
        let own_name =
            given_name.map_or_else(|| wording::player_name(language, &player), str::to_owned);
        let mut names = (1..).map(|number| match number {
            1 => own_name.clone(),
            _ => format!("{own_name} ({number})"),
        });
        let name =
            names.find(|name| pupils.iter().all(|pupil| pupil.name != *name)).unwrap_or_default();
        let mut senders: Vec<_> =
            all.iter().map(|work| (work.player, work.nickname.clone())).collect();
        senders.sort();
        senders.dedup();
        let log = in_order(logs.remove(&group).unwrap_or_default());
        pupils.push(Pupil { name, picture: named.picture, senders, log });
    }
    pupils.retain(|pupil| !pupil.log.is_empty());
    pupils.sort_by_cached_key(|pupil| pupil.name.to_lowercase());
    pupils
}

/// A pupil goes by the latest name that they typed, or else by their latest nickname.
fn naming_rank(work: &HandIn) -> impl Ord {
    let last = work.log.last().map(|entry| (entry.order, entry.date_ms));
    (work.is_signed, !work.nickname.is_empty(), last)
}

/// One player's answers go by their order. Those of several players are woven together by date,
/// where a clock that was set back counts as standing still.
fn in_order(mut answers: Vec<(u64, &Entry)>) -> Vec<Entry> {
    answers.sort_by_key(|&(player, entry)| (player, entry.order, entry.date_ms, entry.id));
    let mut dated = Vec::new();
    for of_player in answers.chunk_by(|one, other| one.0 == other.0) {
        let mut latest_ms = 0;
        for &(_, entry) in of_player {
            latest_ms = entry.date_ms.max(latest_ms);
            dated.push((latest_ms, entry));
        }
    }
    dated.sort_by_key(|&(date_ms, _)| date_ms);
    dated.into_iter().map(|(_, entry)| entry.clone()).collect()
}
