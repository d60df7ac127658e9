//! Which hand-ins are one pupil's, and whose each answer is.
//!
//! A hand-in holds all that its player has answered in a lesson. So where children take turns as
//! one player, the second child's hand-in also holds the first child's answers. An answer therefore
//! belongs to whoever handed it in first, which is in the smallest hand-in that has it.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use rustc_hash::{FxHashMap, FxHashSet};

use super::whole::Class;
use crate::game::log::Entry;
use crate::game::save::HandIn;

pub struct Senders<'a> {
    /// Smallest first.
    pub all: Vec<Sent<'a>>,
    /// By player and answer, the index of the first hand-in that has it.
    first_with: FxHashMap<(u64, u64), usize>,
}

pub struct Sent<'a> {
    pub key: &'a str,
    pub work: &'a HandIn,
    /// The indices of the answers that no smaller hand-in has.
    pub own: Vec<usize>,
    /// Whether it came again under a typed name, so that its own name says nothing of the child.
    pub is_superseded: bool,
    pub is_moved: bool,
    /// An earlier one of its group, or itself if it is the first.
    earlier: usize,
    /// These two hold for the first of a group: its pupil on the list, and its latest with a name.
    pub pupil: Option<u64>,
    latest_named: Option<usize>,
}

/// What makes two hand-ins one pupil's, whatever they hold.
#[derive(PartialEq, Eq, Hash)]
enum Trait<'a> {
    Pupil(u64),
    Sender(u64, &'a str),
    TeachersName(&'a str),
}

impl<'a> Senders<'a> {
    pub fn sort_out(class: &'a Class) -> Self {
        let signed = class.hand_ins.iter().filter(|(_, work)| work.is_signed);
        let signed: FxHashSet<_> = signed
            .flat_map(|(_, work)| work.log.iter().map(|entry| (work.player, entry.id)))
            .collect();
        let mut hand_ins: Vec<_> = class.hand_ins.iter().collect();
        hand_ins.sort_by_cached_key(|(key, work)| {
            (
                work.log.len(),
                class.moved_to(key).is_none(),
                !work.is_signed,
                work.nickname.is_empty(),
            )
        });
        let mut senders = Self { all: Vec::new(), first_with: FxHashMap::default() };
        let mut first_with_trait = HashMap::new();
        for (index, (key, work)) in hand_ins.into_iter().enumerate() {
            let came_again =
                work.log.last().is_some_and(|it| signed.contains(&(work.player, it.id)));
            let (is_superseded, moved_to) = (!work.is_signed && came_again, class.moved_to(key));
            let (pupil, is_moved) = (moved_to.or(class.sent_by(work)), moved_to.is_some());
            let (own, earlier, latest_named) = (Vec::new(), index, None);
            senders.all.push(Sent {
                key,
                work,
                own,
                is_superseded,
                is_moved,
                earlier,
                pupil,
                latest_named,
            });
            let by_name = [Trait::Sender(work.player, &work.nickname)].into_iter();
            let by_name = by_name.chain(class.name_for(work).map(Trait::TeachersName));
            let by_name = by_name.filter(|_| !is_superseded && !is_moved);
            for shared in pupil.map(Trait::Pupil).into_iter().chain(by_name) {
                senders.join(index, *first_with_trait.entry(shared).or_insert(index));
            }
            senders.follow_answers(index);
            if !work.nickname.is_empty() && !is_moved {
                let group = senders.group(index);
                senders.all[group].latest_named = Some(index);
            }
        }
        senders
    }

    /// The index of the first hand-in of its group.
    fn group(&self, mut index: usize) -> usize {
        while self.all[index].earlier != index {
            index = self.all[index].earlier;
        }
        index
    }

    /// The first of each group is the one that names its pupil.
    pub fn groups(&self) -> Vec<Vec<&Sent<'a>>> {
        let mut groups = BTreeMap::<_, Vec<_>>::new();
        for (index, sent) in self.all.iter().enumerate() {
            groups.entry(self.group(index)).or_default().push(sent);
        }
        groups.into_values().collect()
    }

    /// The key of the hand-in that this answer belongs to.
    pub fn owner(&self, player: u64, answer: &Entry) -> &'a str {
        self.all[self.first_with[&(player, answer.id)]].key
    }

    /// Joins those who handed in the same answers, unless their names show several children.
    fn follow_answers(&mut self, index: usize) {
        let (work, mut earlier) = (self.all[index].work, BTreeSet::new());
        for (position, entry) in work.log.iter().enumerate() {
            match self.first_with.get(&(work.player, entry.id)) {
                Some(&first) => drop(earlier.insert(first)),
                None => {
                    self.first_with.insert((work.player, entry.id), index);
                    self.all[index].own.push(position);
                }
            }
        }
        earlier.retain(|&other| !self.all[other].is_moved && !self.all[index].is_moved);
        let groups: BTreeSet<_> = earlier.into_iter().map(|other| self.group(other)).collect();
        let latest_named = |&group: &usize| Some(self.all[self.all[group].latest_named?].work);
        let named: Vec<_> = groups.iter().filter_map(latest_named).collect();
        let differ = |one: &HandIn, other: &HandIn| {
            one.nickname.to_lowercase() != other.nickname.to_lowercase()
        };
        // A new nickname is the same child, and so is a name corrected before playing on.
        let has_new_answers = !self.all[index].own.is_empty();
        let is_another_child = |other: &&HandIn| {
            let is_typed = work.is_signed || other.is_signed;
            has_new_answers && is_typed && !work.nickname.is_empty() && differ(work, other)
        };
        let are_several = named.windows(2).any(|pair| differ(pair[0], pair[1]));
        if !are_several && !named.iter().any(is_another_child) {
            groups.into_iter().for_each(|group| self.join(index, group));
        }
    }

    /// Two pupils of the list never become one unasked.
    fn join(&mut self, one: usize, other: usize) {
        let (one, other) = (self.group(one), self.group(other));
        let (first, second) = (one.min(other), one.max(other));
        let Sent { pupil, latest_named, .. } = self.all[second];
        let kept = &mut self.all[first];
        if kept.pupil.zip(pupil).is_none_or(|(one, other)| one == other) {
            kept.pupil = kept.pupil.or(pupil);
            kept.latest_named = kept.latest_named.max(latest_named);
            self.all[second].earlier = first;
        }
    }
}
