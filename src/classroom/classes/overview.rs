//! What a teacher asks of the open class: who needs me, who is missing, and what comes next.

use std::collections::{BTreeMap, BTreeSet};

use super::Classes;
use crate::classroom::class::{Collected, Handed, Pupil};
use crate::classroom::course::{self, Mark, Planned, State};
use crate::classroom::lesson::Lesson;
use crate::classroom::needs::{Need, Remedy};
use crate::classroom::pupil_report::PupilReport;
use crate::game::card::Card;
use crate::game::save::class_address;
use crate::text::parts;

/// Work this fresh counts as today's.
pub const TODAY_MS: u64 = 12 * 3_600_000;

impl Classes {
    pub fn lesson_of(&self, pupil: &Pupil) -> Option<&Planned> {
        course::present(&self.shown, &self.lessons, pupil)
    }

    /// None if it was not set for them, and they have not begun it either.
    pub fn mark(&self, planned: &Planned, pupil: &Pupil) -> Option<Mark> {
        let is_due = |mark: &Mark| mark.answers > 0 || planned.was_set_for(&self.shown, pupil);
        Some(planned.mark(&pupil.log)).filter(is_due)
    }

    pub fn lessons_in_use(&self) -> Vec<&Planned> {
        let is_used = |planned: &&Planned| {
            self.pupils.iter().any(|it| self.mark(planned, &it.pupil).is_some())
        };
        self.lessons.iter().filter(|planned| !planned.kept.is_removed).filter(is_used).collect()
    }

    /// The first that has been set for nobody.
    pub fn next_lesson(&self) -> Option<&Planned> {
        let is_fresh =
            |planned: &&Planned| self.shown.set.iter().all(|set| set.1 != planned.kept.id);
        self.lessons.iter().filter(|planned| !planned.kept.is_removed).find(is_fresh)
    }

    /// Those who have handed in nothing of their lesson, or nothing today while it is not done.
    pub fn missing(&self) -> Vec<&PupilReport> {
        let since_ms = (self.around.now_ms)().saturating_sub(TODAY_MS);
        let is_fresh =
            |it: &Handed| self.collected_ms.get(&it.key).unwrap_or(&it.date_ms) >= &since_ms;
        let is_missing =
            |pupil: &Pupil| match self.lesson_of(pupil).map(|it| it.mark(&pupil.log).state) {
                Some(State::NothingYet) => true,
                Some(State::Done) => false,
                Some(State::Begun) | None => !pupil.hand_ins.iter().any(is_fresh),
            };
        self.pupils.iter().filter(|report| is_missing(&report.pupil)).collect()
    }

    /// The pupils who need the same lesson.
    pub fn needs(&self) -> BTreeMap<Remedy, Vec<(&PupilReport, Need)>> {
        let mut groups = BTreeMap::<_, Vec<_>>::new();
        for report in self.pupils.iter() {
            if let Some(need) = report.insight().need {
                groups.entry(need.remedy).or_default().push((report, need));
            }
        }
        groups
    }

    /// Whether that is what they have to do now.
    pub fn is_prescribed(&self, remedy: Remedy, pupil: &Pupil) -> bool {
        self.lesson_of(pupil).is_some_and(|planned| {
            remedy.is_met_by(&planned.lesson) && planned.mark(&pupil.log).state != State::Done
        })
    }

    pub fn groups(&self) -> Vec<&str> {
        let groups: BTreeSet<_> = self.pupils.iter().map(|report| &*report.pupil.group).collect();
        let mut groups: Vec<_> = groups.into_iter().filter(|group| !group.is_empty()).collect();
        groups.sort_by(|one, other| (self.around.collate)(self.language, one, other));
        groups
    }

    /// Pupils who are on no list, each with the one other who may be the same child.
    pub fn doubles(&self) -> Vec<(&Pupil, &Pupil)> {
        let pupils = || self.pupils.iter().map(|report| &report.pupil);
        let mut doubles: Vec<(&Pupil, &Pupil)> = Vec::new();
        for pupil in pupils().filter(|pupil| !pupil.is_listed) {
            let (listed, unlisted): (Vec<_>, Vec<_>) =
                pupils().filter(|it| pupil.may_be(it)).partition(|it| it.is_listed);
            let is_taken = |other: &&Pupil| doubles.iter().any(|(merged, _)| merged.id == other.id);
            let is_kept = doubles.iter().any(|(_, into)| into.id == pupil.id);
            let into = match listed[..] {
                [only] => Some(only),
                [] => unlisted.into_iter().find(|other| !is_taken(other)),
                _ => None,
            };
            doubles.extend(into.filter(|_| !is_kept).map(|into| (pupil, into)));
        }
        doubles
    }

    /// Whose they are, each once. A pupil of another class comes with its name.
    pub fn senders(&self, collected: &Collected) -> Vec<String> {
        let mut names = Vec::new();
        for class in self.all.iter() {
            let keys: BTreeSet<_> =
                collected.hand_ins.iter().filter(|it| it.0 == class.id).map(|it| &*it.1).collect();
            let has_sent = |pupil: &Pupil| {
                pupil.hand_ins.iter().any(|it| keys.contains(it.key.trim_end_matches('+')))
            };
            if class.id == self.shown.id {
                names.extend(
                    self.pupils
                        .iter()
                        .filter(|it| has_sent(&it.pupil))
                        .map(|it| it.pupil.label.clone()),
                );
            } else if !keys.is_empty() {
                let pupils = self.pupils_of(class, None).into_iter().filter(has_sent);
                names.extend(
                    pupils.map(|it| parts::labelled(self.language, self.name_of(class), it.label)),
                );
            }
        }
        names
    }

    pub fn cards(&self, with_lessons: bool) -> Vec<Card> {
        let card = |report: &PupilReport| {
            let Pupil { id, ref name, picture, .. } = report.pupil;
            let lesson = self.lesson_of(&report.pupil).filter(|_| with_lessons);
            let lesson = lesson.map(|planned| planned.lesson.query()).unwrap_or_default();
            Card { id, name: name.clone(), picture, lesson, carried: report.carried(), key: None }
        };
        self.pupils.iter().map(card).collect()
    }

    /// The class link's part after the site, with this lesson for all. None without a class list.
    pub fn class_address(&self, lesson: &Lesson) -> Option<String> {
        let mut cards = self.cards(false);
        cards.retain(|card| self.shown.listed.contains_key(&card.id));
        cards.iter_mut().for_each(|card| card.lesson = lesson.query());
        (!cards.is_empty()).then(|| class_address(&cards))
    }
}
