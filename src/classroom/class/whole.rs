//! A class, as its records add up.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::records::{
    ClassRecord, Fact, Item, Kept, Listed, NOT_MOVED, Place, Says, Whom, work_name,
};
use crate::game::save::HandIn;
use crate::store::Unreadable;

/// A player's id with a nickname. Two children on one tablet may share the id, and two devices a nickname.
pub type Sender = (u64, String);

#[derive(Clone, Debug, Default)]
pub struct Class {
    pub id: u64,
    pub name: String,
    /// Each with its record's key.
    pub hand_ins: Vec<(String, Rc<HandIn>)>,
    /// The names that a teacher gave in the first release.
    pub names: BTreeMap<Sender, String>,
    pub listed: BTreeMap<u64, Listed>,
    /// These two give a pupil's id: for a sender, and for the name of a hand-in that was moved.
    pub senders: BTreeMap<Sender, u64>,
    pub moved: BTreeMap<String, u64>,
    pub lessons: BTreeMap<u64, Kept>,
    /// When which lesson was set for whom.
    pub set: Vec<(u64, u64, Whom)>,
    /// The date of its latest fact.
    pub latest_ms: u64,
    /// Records that are damaged or newer. They stay as they are.
    pub set_aside: Vec<Unreadable>,
}

impl Class {
    pub fn new(id: u64) -> Self {
        Self { id, ..Self::default() }
    }

    /// In the order of their keys, so that a name that was given later counts.
    pub(super) fn add(&mut self, key: &str, item: Item) {
        match item {
            Item::Early(ClassRecord::Class { name, .. }) => self.name = name,
            Item::Early(ClassRecord::Name { player, nickname, name }) => {
                self.names.insert((player, nickname), name);
            }
            Item::Work(all) => self.hand_ins.extend(all.into_iter().map(|it| (key.to_owned(), it))),
            Item::Fact(Fact { at_ms, says }) => {
                self.latest_ms = self.latest_ms.max(at_ms);
                match says {
                    Says::ClassName(name) => self.name = name,
                    Says::Pupil(pupil) => drop(self.listed.insert(pupil.id, pupil)),
                    Says::Sender { player, nickname, pupil } => {
                        self.senders.insert((player, nickname), pupil);
                    }
                    Says::Work { pupil: NOT_MOVED, .. } => {}
                    Says::Work { name, pupil } => drop(self.moved.insert(name, pupil)),
                    Says::Lesson(lesson) => drop(self.lessons.insert(lesson.id, lesson)),
                    Says::Set { lesson, whom } => self.set.push((at_ms, lesson, whom)),
                }
            }
        }
    }

    /// Whom this pupil has been merged into, or else themselves. Two teachers may have merged two
    /// pupils in opposite ways: then it is the one with the lowest id.
    pub fn resolve(&self, id: u64) -> u64 {
        let mut way = vec![id];
        while let Some(Place::MergedInto(next)) =
            self.listed.get(&way[way.len() - 1]).map(|it| it.place)
            && self.listed.contains_key(&next)
        {
            if let Some(circle) = way.iter().position(|&passed| passed == next) {
                return way[circle..].iter().copied().fold(next, u64::min);
            }
            way.push(next);
        }
        way[way.len() - 1]
    }

    /// The pupil on the list that this id leads to.
    pub fn on_list(&self, id: u64) -> Option<&Listed> {
        self.listed.get(&self.resolve(id)).filter(|pupil| pupil.place != Place::InAnotherClass)
    }

    pub fn moved_to(&self, key: &str) -> Option<u64> {
        self.moved.get(work_name(key)).map(|&pupil| self.resolve(pupil))
    }

    /// The pupil on the list whose card it was done under, or whom the teacher has said its sender is.
    pub fn sent_by(&self, work: &HandIn) -> Option<u64> {
        let said = self.senders.get(&(work.player, work.nickname.clone())).copied();
        Some(self.on_list(said.unwrap_or(work.player))?.id)
    }

    /// The name that the teacher gave to its sender in the first release.
    pub fn name_for(&self, work: &HandIn) -> Option<&str> {
        self.names.get(&(work.player, work.nickname.clone())).map(String::as_str)
    }
}
