//! Which hand-ins are one pupil's, and whose each answer is.
//!
//! A hand-in holds all that its player has answered in a lesson. So where children take turns as
//! one player, the second child's hand-in also holds the first child's answers. An answer therefore
//! belongs to whoever handed it in first, which is in the smallest hand-in that has it.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::records::Class;
use crate::game::log::Entry;
use crate::game::save::HandIn;

pub struct Senders<'a> {
    /// Smallest first.
    pub hand_ins: Vec<&'a HandIn>,
    /// For each hand-in, the index of the first of its group.
    group_of: Vec<usize>,
    /// By player and answer, the index of a hand-in.
    first_with: HashMap<(u64, u64), usize>,
}

/// What makes two hand-ins one pupil's, whatever they hold.
#[derive(PartialEq, Eq, Hash)]
enum Trait<'a> {
    Sender(u64, &'a str),
    TeachersName(&'a str),
}

impl<'a> Senders<'a> {
    pub fn sort_out(class: &'a Class) -> Self {
        let mut hand_ins: Vec<_> = class.hand_ins.iter().map(|(_, work)| work).collect();
        hand_ins.sort_by_key(|work| (work.log.len(), !work.is_signed, work.nickname.is_empty()));
        let group_of = (0..hand_ins.len()).collect();
        let mut senders = Self { hand_ins, group_of, first_with: HashMap::new() };
        let mut first_with_trait = HashMap::new();
        for (index, work) in senders.hand_ins.clone().into_iter().enumerate() {
            let traits = [Trait::Sender(work.player, &work.nickname)];
            let traits = traits.into_iter().chain(class.name_for(work).map(Trait::TeachersName));
            let is_superseded = senders.is_superseded(work);
            for shared in traits.filter(|_| !is_superseded) {
                senders.join(index, *first_with_trait.entry(shared).or_insert(index));
            }
            senders.follow_answers(index);
        }
        senders
    }

    pub fn owner(&self, player: u64, answer: &Entry) -> usize {
        self.group_of[self.first_with[&(player, answer.id)]]
    }

    /// Whether it came again under a typed name, so that its own name says nothing of the child.
    pub fn is_superseded(&self, work: &HandIn) -> bool {
        let holds_it = |other: &&HandIn| {
            let is_last = |entry: &Entry| work.log.last().is_some_and(|last| last.id == entry.id);
            other.is_signed && other.player == work.player && other.log.iter().any(is_last)
        };
        !work.is_signed && self.hand_ins.iter().any(holds_it)
    }

    pub fn groups(&self) -> BTreeMap<usize, Vec<&'a HandIn>> {
        let mut groups = BTreeMap::<_, Vec<_>>::new();
        for (&group, &work) in self.group_of.iter().zip(&self.hand_ins) {
            groups.entry(group).or_default().push(work);
        }
        groups
    }

    /// Joins those who handed in the same answers, unless their names show several children.
    fn follow_answers(&mut self, index: usize) {
        let work = self.hand_ins[index];
        let first_of =
            |entry: &Entry| *self.first_with.entry((work.player, entry.id)).or_insert(index);
        let mut earlier: BTreeSet<_> = work.log.iter().map(first_of).collect();
        let has_new_answers = earlier.remove(&index);
        let groups: BTreeSet<_> = earlier.into_iter().map(|other| self.group_of[other]).collect();
        let latest_named = |&group: &usize| {
            let members = (0..index).rev().filter(|&other| self.group_of[other] == group);
            members.map(|other| self.hand_ins[other]).find(|other| !other.nickname.is_empty())
        };
        let named: Vec<_> = groups.iter().filter_map(latest_named).collect();
        let differ = |one: &HandIn, other: &HandIn| {
            one.nickname.to_lowercase() != other.nickname.to_lowercase()
        };
        // A new nickname is the same child, and so is a name corrected before playing on.
        let is_another_child = |other: &&HandIn| {
            let is_typed = work.is_signed || other.is_signed;
            has_new_answers && is_typed && !work.nickname.is_empty() && differ(work, other)
        };
        let are_several = named.windows(2).any(|pair| differ(pair[0], pair[1]));
        if !are_several && !named.iter().any(is_another_child) {
            groups.into_iter().for_each(|group| self.join(index, group));
        }
    }

    fn join(&mut self, one: usize, other: usize) {
        let (one, other) = (self.group_of[one], self.group_of[other]);
        let (first, second) = (one.min(other), one.max(other));
        if first != second {
            self.group_of
                .iter_mut()
                .filter(|group| **group == second)
                .for_each(|group| *group = first);
        }
    }
}
