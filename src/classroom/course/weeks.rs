//! The six-week course on the path's chapters. Its order is our design, and was not tried on children.

use crate::classroom::lesson::Lesson;
use crate::game::chapters::Chapter;
use crate::game::settings::Settings;
use crate::text::{Language, Message, course};

#[derive(Debug, PartialEq)]
pub struct Week {
    chapters: &'static [&'static str],
    pub aim: Message,
    /// What to do in five minutes at the projector.
    pub show: Message,
    pub look_for: Message,
}

/// A class knows a week by its place here.
pub static WEEKS: [Week; 6] = [
    Week {
        chapters: &["red", "green"],
        aim: course::DOTS_AIM,
        show: course::DOTS_SHOW,
        look_for: course::DOTS_LOOK_FOR,
    },
    Week {
        chapters: &["unseen", "orange"],
        aim: course::ORANGE_AIM,
        show: course::ORANGE_SHOW,
        look_for: course::ORANGE_LOOK_FOR,
    },
    Week {
        chapters: &["in-turn", "one-kind"],
        aim: course::ROWS_AIM,
        show: course::ROWS_SHOW,
        look_for: course::ROWS_LOOK_FOR,
    },
    Week {
        chapters: &["repeats", "comparing"],
        aim: course::TWINS_AIM,
        show: course::TWINS_SHOW,
        look_for: course::TWINS_LOOK_FOR,
    },
    Week {
        chapters: &["counting"],
        aim: course::COUNTING_AIM,
        show: course::COUNTING_SHOW,
        look_for: course::COUNTING_LOOK_FOR,
    },
    Week {
        chapters: &["supposing", "mixed"],
        aim: course::SUPPOSING_AIM,
        show: course::SUPPOSING_SHOW,
        look_for: course::SUPPOSING_LOOK_FOR,
    },
];

impl Week {
    pub fn lesson(&self, language: Language) -> Lesson {
        chapter_lesson(
            language,
            self.chapters.iter().filter_map(|name| Chapter::named(name)).collect(),
        )
    }
}

pub(super) fn chapter_lesson(language: Language, chapters: Vec<Chapter>) -> Lesson {
    Lesson { title: title(language, &chapters), chapters, ..Lesson::of(&Settings::default()) }
}

pub(super) fn title(language: Language, chapters: &[Chapter]) -> String {
    let titles: Vec<_> =
        chapters.iter().map(|it| language.say(it.plan().title).to_owned()).collect();
    titles.join(" · ")
}
