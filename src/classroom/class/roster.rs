//! From hand-ins to pupils.

use std::collections::HashMap;

use super::records::{Class, Sender};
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
    /// Each answer once, oldest first.
    pub log: Vec<Entry>,
}

/// Senders are one pupil if they handed in the same answer, or if the teacher gave them one name.
/// With a `lesson` title, only its hand-ins count.
pub fn roster(language: Language, class: &Class, lesson: Option<&str>) -> Vec<Pupil> {
    let mut hand_ins: Vec<_> = class.hand_ins.iter().map(|(_, hand_in)| hand_in).collect();
    // So that a pupil's latest nickname comes last, and a name after none.
    hand_ins.sort_by_key(|work| {
        (work.log.last().map(|entry| entry.date_ms), !work.nickname.is_empty())
    });
    let given_name = |work: &HandIn| {
        let is_theirs =
            |(player, nickname): &Sender| (*player, nickname) == (work.player, &work.nickname);
        class.names.iter().rfind(|(sender, _)| is_theirs(sender)).map(|(_, name)| name.as_str())
    };

    let mut group_of: Vec<_> = (0..hand_ins.len()).collect();
    let mut first_with = HashMap::new();
    for (index, work) in hand_ins.iter().enumerate() {
        let answers = work.log.iter().map(|entry| Trait::Answer(work.player, entry.id));
        let traits = answers.chain([Trait::Sender(work.player, &work.nickname)]);
        for shared in traits.chain(given_name(work).map(Trait::Name)) {
            let theirs = group_of[*first_with.entry(shared).or_insert(index)];
            let ours = group_of[index];
            if theirs != ours {
                group_of
                    .iter_mut()
                    .filter(|group| **group == ours)
                    .for_each(|group| *group = theirs);
            }
        }
    }

    let mut pupils: Vec<Pupil> = Vec::new();
    for group in 0..hand_ins.len() {
        let all = || {
            hand_ins.iter().zip(&group_of).filter(|&(_, &of)| of == group).map(|(work, _)| *work)
        };
        let Some(latest) = all().next_back() else { continue };
        let player = Player { nickname: latest.nickname.clone(), ..Player::new(0, latest.picture) };
        let own_name = all()
            .find_map(given_name)
            .map_or_else(|| wording::player_name(language, &player), str::to_owned);
        let mut names = (1..).map(|number| match number {
            1 => own_name.clone(),
            _ => format!("{own_name} ({number})"),
        });
        let name =
            names.find(|name| pupils.iter().all(|pupil| pupil.name != *name)).unwrap_or_default();
        let counted = all().filter(|work| lesson.is_none_or(|title| work.lesson_title == title));
        let mut log: Vec<_> = counted.flat_map(|work| work.log.iter().cloned()).collect();
        log.sort_by_key(|entry| (entry.date_ms, entry.id));
        log.dedup_by_key(|entry| entry.id);
        let mut senders: Vec<_> = all().map(|work| (work.player, work.nickname.clone())).collect();
        senders.sort();
        senders.dedup();
        pupils.push(Pupil { name, picture: latest.picture, senders, log });
    }
    pupils.retain(|pupil| !pupil.log.is_empty());
    pupils.sort_by_cached_key(|pupil| pupil.name.to_lowercase());
    pupils
}

#[derive(PartialEq, Eq, Hash)]
enum Trait<'a> {
    Answer(u64, u64),
    Sender(u64, &'a str),
    Name(&'a str),
}
