//! A class's lessons: the course's weeks, those that the teacher added, and who has which.

mod planning;
mod weeks;

use std::rc::Rc;

pub use planning::Planner;
pub use weeks::{WEEKS, Week};

use super::class::{Class, Kept, Pupil, Whom};
use super::draft::Draft;
use super::lesson::Lesson;
use crate::engine::pause::{Share, finish};
use crate::engine::{Puzzle, Seed};
use crate::game::answer::Outcome;
use crate::game::chapters;
use crate::game::log::Entry;
use crate::game::settings::Settings;
use crate::text::{Language, course as words};

/// In place of a lesson's id.
pub const ADAPTIVE_PLAY: u64 = 0;

#[derive(Clone, Debug, PartialEq)]
pub struct Planned {
    pub kept: Kept,
    pub week: Option<&'static Week>,
    pub lesson: Rc<Lesson>,
    /// What the log notes with each of its answers.
    pub fingerprint: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    NothingYet,
    Begun,
    Done,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    pub state: State,
    pub right: usize,
    pub answers: usize,
}

/// In the teacher's order, with those that were removed. A lesson of the `earlier` ones is not read again.
pub fn lessons(language: Language, class: &Class, earlier: &[Planned]) -> Vec<Planned> {
    let unsaid = (1..=WEEKS.len() as u64).filter(|id| !class.lessons.contains_key(id));
    let unsaid = unsaid.map(|id| Kept {
        id,
        position: id as u32,
        settings: String::new(),
        is_removed: false,
    });
    let plan = |kept: Kept| {
        let same =
            earlier.iter().find(|it| (it.kept.id, &it.kept.settings) == (kept.id, &kept.settings));
        same.map_or_else(
            || Planned::new(language, kept.clone()),
            |same| Planned { kept: kept.clone(), ..same.clone() },
        )
    };
    let mut all: Vec<_> = class.lessons.values().cloned().chain(unsaid).map(plan).collect();
    all.sort_by_key(|planned| (planned.kept.position, planned.kept.id));
    all
}

/// The lessons that were set for this pupil, each with its date.
fn set_for<'a>(class: &'a Class, pupil: &'a Pupil) -> impl Iterator<Item = (u64, u64)> {
    let is_meant = |whom: &Whom| match whom {
        Whom::Class => true,
        Whom::Group(group) => *group == pupil.group,
        Whom::Pupil(id) => class.resolve(*id) == pupil.id,
    };
    class
        .set
        .iter()
        .filter(move |(.., whom)| is_meant(whom))
        .map(|&(at_ms, lesson, _)| (at_ms, lesson))
}

/// The one that was set last, for the class, their group or them. None for adaptive play.
pub fn present<'a>(class: &Class, lessons: &'a [Planned], pupil: &Pupil) -> Option<&'a Planned> {
    let (_, id) = set_for(class, pupil).max()?;
    lessons.iter().find(|planned| planned.kept.id == id && !planned.kept.is_removed)
}

impl Planned {
    fn new(language: Language, kept: Kept) -> Self {
        let week = usize::try_from(kept.id.wrapping_sub(1)).ok().and_then(|index| WEEKS.get(index));
        let settings = Settings::in_query(
            &week.map_or_else(|| kept.settings.clone(), |week| week.lesson(language).query()),
        );
        Self { kept, week, lesson: Rc::new(Lesson::of(&settings)), fingerprint: settings.lesson }
    }

    pub fn title(&self, language: Language) -> String {
        match (self.lesson.title.trim(), &self.lesson.chapters[..]) {
            ("", []) => words::untitled(language, self.kept.position),
            ("", chapters) => weeks::title(language, chapters),
            (title, _) => title.to_owned(),
        }
    }

    pub fn was_set_for(&self, class: &Class, pupil: &Pupil) -> bool {
        set_for(class, pupil).any(|(_, lesson)| lesson == self.kept.id)
    }

    /// A week's chapters count wherever they were played.
    pub fn mark(&self, log: &[Entry]) -> Mark {
        let chapters = &self.lesson.chapters;
        let is_its = |entry: &&Entry| match self.week {
            Some(_) => entry.on_path.is_some_and(|at| chapters.contains(&at.chapter)),
            None => entry.lesson == self.fingerprint,
        };
        let own: Vec<_> = log.iter().filter(is_its).collect();
        let is_passed = |&chapter| own.iter().any(|it| it.chapter_passed() == Some(chapter));
        let is_done = if chapters.is_empty() {
            own.len() >= self.lesson.count
        } else {
            chapters.iter().all(is_passed)
        };
        let state = match own.len() {
            0 => State::NothingYet,
            _ if is_done => State::Done,
            _ => State::Begun,
        };
        Mark {
            state,
            right: own.iter().filter(|it| it.outcome == Outcome::Right).count(),
            answers: own.len(),
        }
    }

    /// For a worksheet: the same each time. Where each pupil gets their own, some like theirs.
    pub fn puzzles(&self) -> Vec<Rc<Puzzle>> {
        let seed = Seed(self.kept.id);
        if self.lesson.chapters.is_empty() {
            let draft = Draft::new(Lesson::clone(&self.lesson), String::new(), seed);
            return draft.awaited.map_or_else(
                || draft.puzzles().to_vec(),
                |order| finish(order.draw(&Share::default())),
            );
        }
        let exercises = self
            .lesson
            .chapters
            .iter()
            .filter_map(|&it| chapters::exercises(it, &mut seed.random(0)));
        exercises.flatten().map(|exercise| exercise.puzzle).collect()
    }

    /// For the projector: a chapter's example and one puzzle more, or else as for a worksheet.
    pub fn to_show(&self) -> Vec<Rc<Puzzle>> {
        let of_chapter = |chapter: &chapters::Chapter| {
            let plan = chapter.plan();
            [plan.example].into_iter().chain(plan.practice.last().map(|&(_, puzzle)| puzzle))
        };
        let examples =
            self.lesson.chapters.iter().flat_map(of_chapter).filter_map(|it| it.parse().ok());
        if self.lesson.chapters.is_empty() {
            self.puzzles()
        } else {
            examples.map(Rc::new).collect()
        }
    }
}
