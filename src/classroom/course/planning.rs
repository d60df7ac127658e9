//! What a teacher does to the lessons of a class.

use super::weeks::chapter_lesson;
use super::{Planned, State};
use crate::classroom::class::{Edit, Editor, Kept, Says, Whom};
use crate::classroom::lesson::Lesson;
use crate::classroom::needs::Remedy;
use crate::classroom::pupil_report::PupilReport;
use crate::engine::Level;
use crate::game::preferences::Timer;
use crate::game::settings::Settings;
use crate::store::fingerprint;
use crate::text::{Language, course as words};

const CALM_LENGTH: usize = 8;

pub struct Planner<'a> {
    pub editor: Editor<'a>,
    pub lessons: &'a [Planned],
}

impl Planner<'_> {
    pub fn set(mut self, lesson: u64, whom: Whom) -> Edit {
        self.editor.say(Says::Set { lesson, whom });
        self.editor.edit
    }

    /// For these pupils, or with none for the class.
    pub fn send(mut self, lesson: u64, pupils: &[u64]) -> Edit {
        let whom = pupils
            .iter()
            .map(|&id| Whom::Pupil(id))
            .chain(pupils.is_empty().then_some(Whom::Class));
        whom.for_each(|whom| self.editor.say(Says::Set { lesson, whom }));
        self.editor.edit
    }

    /// It goes last, unless the class has it already.
    pub fn keep(mut self, lesson: &Lesson) -> Edit {
        self.kept(lesson);
        self.editor.edit
    }

    fn kept(&mut self, lesson: &Lesson) -> u64 {
        let settings = lesson.query();
        let id = 1 << 32 | u64::from(fingerprint(&settings));
        if !self.lessons.iter().any(|it| it.kept.id == id && !it.kept.is_removed) {
            let position =
                self.lessons.iter().map(|it| it.kept.position).max().unwrap_or(0).saturating_add(1);
            self.editor.say(Says::Lesson(Kept { id, position, settings, is_removed: false }));
        }
        id
    }

    /// Its answers stay.
    pub fn remove(mut self, planned: &Planned, is_removed: bool) -> Edit {
        self.editor.say(Says::Lesson(Kept { is_removed, ..planned.kept.clone() }));
        self.editor.edit
    }

    /// Swaps it with the one before it, or with `by` 1 the one after.
    pub fn shift(mut self, lesson: u64, by: isize) -> Edit {
        let mut order: Vec<_> =
            self.lessons.iter().map(|it| &it.kept).filter(|it| !it.is_removed).collect();
        let from = order.iter().position(|kept| kept.id == lesson);
        let ends = from.zip(from.and_then(|from| from.checked_add_signed(by)));
        if let Some((from, to)) = ends.filter(|&(_, to)| to < order.len()) {
            order.swap(from, to);
        }
        for (position, kept) in
            (1..).zip(order).filter(|(position, kept)| *position != kept.position)
        {
            self.editor.say(Says::Lesson(Kept { position, ..kept.clone() }));
        }
        self.editor.edit
    }

    /// A pupil who has done that lesson before gets it under another title, so that it counts afresh.
    pub fn prescribe(
        mut self,
        language: Language,
        remedy: Remedy,
        pupils: &[&PupilReport],
    ) -> Edit {
        let mut lesson = remedy.lesson(language, pupils);
        let title = lesson.title.clone();
        for number in 2.. {
            let is_spent = |planned: &Planned| {
                *planned.lesson == lesson
                    && planned.week.is_none()
                    && pupils.iter().any(|it| planned.mark(&it.pupil.log).state == State::Done)
            };
            if !self.lessons.iter().any(is_spent) {
                break;
            }
            lesson.title = format!("{title} ({number})");
        }
        let lesson = self.kept(&lesson);
        for report in pupils {
            self.editor.enlist(&report.pupil);
            self.editor.say(Says::Set { lesson, whom: Whom::Pupil(report.pupil.id) });
        }
        self.editor.edit
    }
}

impl Remedy {
    fn lesson(self, language: Language, pupils: &[&PupilReport]) -> Lesson {
        let highest =
            pupils.iter().filter_map(|it| it.figures.level).max().map_or(1, Level::number);
        match self {
            Self::Chapter(chapter) => chapter_lesson(language, vec![chapter]),
            Self::Calm => Lesson {
                title: language.say(words::CALM).to_owned(),
                levels: (Level::FIRST, Level::new(highest + 2).unwrap_or(Level::LAST)),
                count: CALM_LENGTH,
                timer: Some(Timer::Off),
                ..Lesson::of(&Settings::default())
            },
        }
    }

    pub fn is_met_by(self, lesson: &Lesson) -> bool {
        match self {
            Self::Chapter(chapter) => lesson.chapters == [chapter],
            Self::Calm => lesson.as_settings().adapts() && lesson.timer == Some(Timer::Off),
        }
    }
}
