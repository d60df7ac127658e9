//! What the server makes of a class's records: who has a card, and with which lesson.

use std::collections::{BTreeMap, HashSet};

use super::messages::Keyed;
use crate::classroom::class::{
    Archive, Class, ClassRecord, Item, Pupil, Says, Whom, class_of, roster, work_record,
};
use crate::classroom::course::{self, ADAPTIVE_PLAY};
use crate::classroom::pupil_report::PupilReport;
use crate::game::log::Entry;
use crate::game::player::Player;
use crate::game::save::{self, HandIn};
use crate::store::formats::progress::{self as saved, Progress};
use crate::store::{Change, Format, fingerprint};
use crate::text::Language;

const DAY_MS: u64 = 86_400_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Enrolled {
    pub id: u64,
    /// False for one who has moved to another class.
    pub is_here: bool,
    pub lesson_id: u64,
    /// As a link's settings.
    pub lesson: String,
}

/// What a record that a desk has sent holds.
#[derive(Clone, Debug, PartialEq)]
pub enum Holds {
    Class,
    /// With the id of the pupil whom it is about.
    Fact(Option<u64>),
    /// A player's id, and those of their answers.
    Work(u64, Vec<u64>),
}

/// With its class. None unless a desk could have stored it under this key.
pub fn vet(Keyed { key, text }: &Keyed) -> Option<(u64, Holds)> {
    let class = class_of(key)?;
    let is_plain = |text: &str| text.bytes().all(|byte| byte.is_ascii_graphic());
    let (own_key, holds) = match Item::read(text).ok().filter(|_| is_plain(text))? {
        Item::Early(early @ ClassRecord::Class { id, .. }) => (early.in_class(id).0, Holds::Class),
        Item::Early(early) => (early.in_class(class).0, Holds::Fact(None)),
        Item::Fact(fact) => (fact.says.key(class), Holds::Fact(pupil_in(&fact.says))),
        Item::Work(all) => {
            let [work] = &all[..] else { return None };
            let ids = work.log.iter().map(|entry| entry.id).collect();
            (work_record(class, work).0, Holds::Work(work.player, ids))
        }
    };
    (own_key == *key).then_some((class, holds))
}

impl Holds {
    pub fn pupil(&self) -> Option<u64> {
        match *self {
            Self::Class => None,
            Self::Fact(pupil) => pupil,
            Self::Work(player, _) => Some(player),
        }
    }
}

fn pupil_in(says: &Says) -> Option<u64> {
    match *says {
        Says::Pupil(ref listed) => Some(listed.id),
        Says::Sender { pupil, .. }
        | Says::Work { pupil, .. }
        | Says::Set { whom: Whom::Pupil(pupil), .. } => Some(pupil),
        _ => None,
    }
}

/// The records must all be of one class.
pub fn class_in(records: Vec<Keyed>) -> Class {
    let mut archive = Archive::default();
    archive.apply(records.into_iter().map(|it| Change::Put((it.key, it.text))));
    archive.classes().pop().unwrap_or_default()
}

/// The card of a pupil who was merged into another gets that one's lesson.
pub fn enrolled(language: Language, class: &Class) -> Vec<Enrolled> {
    let lessons = course::lessons(language, class, &[]);
    let enrol = |&id: &u64| {
        let listed = class.on_list(id);
        let pupil =
            listed.map(|it| Pupil { id: it.id, group: it.group.clone(), ..Pupil::default() });
        let planned = pupil.and_then(|pupil| course::present(class, &lessons, &pupil));
        Enrolled {
            id,
            is_here: listed.is_some(),
            lesson_id: planned.map_or(ADAPTIVE_PLAY, |planned| planned.kept.id),
            lesson: planned.map(|planned| planned.lesson.query()).unwrap_or_default(),
        }
    };
    class.listed.keys().map(enrol).collect()
}

/// For each pupil with hand-ins, an entry that brings their level and chapters to every device, as a
/// printed card does without a server. `logged` gives how many entries the server has of a pupil.
pub fn carried(class: &Class, logged: impl Fn(u64) -> u64) -> Vec<(u64, String)> {
    let pupils = roster(Language::ENGLISH, class, None).into_iter();
    let entry = |pupil: Pupil| {
        let (pupil_id, date_ms) = (pupil.id, pupil.log.last()?.date_ms);
        let last_order = pupil.log.iter().map(|entry| entry.order).fold(logged(pupil.id), u64::max);
        let deed = save::write_carried(&PupilReport::new(pupil, date_ms).carried());
        // Named by its content, so that the same news is logged once.
        let unnamed = saved::Entry { id: 0, order: 0, date_ms, deed };
        let id = fingerprint(&Progress::Entry(unnamed.clone()).encode()).into();
        let entry = saved::Entry { id, order: last_order.saturating_add(1), ..unnamed };
        Some((pupil_id, Progress::Entry(entry).encode()))
    };
    pupils.filter(|pupil| pupil.is_listed).filter_map(entry).collect()
}

/// For each pupil, what they handed in under their own card, as entries. With these a child whose class
/// has moved in also keeps their coins.
pub fn handed_in(class: &Class) -> Vec<(u64, Vec<String>)> {
    let works = class.hand_ins.iter().map(|(_, work)| work);
    let own: HashSet<_> =
        works.flat_map(|work| work.log.iter().map(|entry| (work.player, entry.id))).collect();
    let entries = |pupil: Pupil| {
        let log = pupil.log.iter().filter(|entry| own.contains(&(pupil.id, entry.id)));
        (pupil.id, log.map(|entry| Progress::Entry(entry.into()).encode()).collect())
    };
    roster(Language::ENGLISH, class, None).into_iter().map(entries).collect()
}

/// The lessons' titles, by what the log notes of each.
pub fn titles(language: Language, class: &Class) -> BTreeMap<u32, String> {
    let lessons = course::lessons(language, class, &[]).into_iter();
    lessons.map(|planned| (planned.fingerprint, planned.lesson.title.clone())).collect()
}

/// A pupil's answers as the desk knows work: a hand-in for each day's run of one lesson.
pub fn as_hand_ins(
    class: u64,
    pupil: u64,
    log: &[Entry],
    titles: &BTreeMap<u32, String>,
) -> Vec<Keyed> {
    let sitting = |entry: &Entry| (entry.lesson, entry.date_ms / DAY_MS);
    let record = |run: &[Entry]| {
        let title = titles.get(&run[0].lesson).map_or("", String::as_str);
        let (key, text) = work_record(class, &HandIn::new(&Player::unknown(pupil), title, run));
        Keyed { key, text }
    };
    log.chunk_by(|one, next| sitting(one) == sitting(next)).map(record).collect()
}
