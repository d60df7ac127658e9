//! The teacher's desk at `#/teacher`, a page of its own.

mod class_chooser;
mod class_report;
mod class_store;
mod class_view;
mod classes;
mod exports;
mod fit;
mod inbox;
mod lesson_view;
mod list;
mod projector;
mod publishing;
mod pupil_view;
mod puzzle_editor;
mod puzzle_view;
mod research;
mod worksheet;

use yew::prelude::*;

use super::browser::{local_storage, page};
use super::kit::address::{self, use_address};
use super::kit::frame::{self, PageProps};
use super::kit::jobs::{runner, serve};
use super::kit::{Model, use_model};
use crate::classroom::draft::Draft;
use crate::classroom::lesson::Lesson;
use crate::classroom::text::lesson as words;
use crate::engine::Seed;
use crate::game::save::Change;
use crate::game::settings::Settings;
use crate::game::text::Language;
use class_store::use_classes;
use classes::Classes;

/// What every view is given.
#[derive(Clone, PartialEq, Properties)]
pub(crate) struct Desk {
    language: Language,
    draft: Model<Draft>,
    classes: Model<Classes>,
    /// Here, so that its files outlast a look at another tab.
    study: Model<research::Study>,
}

/// Mounts the desk on the page's `#petalogic`, or in a worker takes its jobs.
pub fn run() {
    if !serve(&[runner::<fit::Fit>]) {
        frame::mount::<TeacherPage>(&words::DESK);
    }
}

#[component]
fn TeacherPage(&PageProps { language }: &PageProps) -> Html {
    let address = use_address();
    let draft = use_model(|| {
        let lesson =
            Lesson::of(&settings_in(&recall("lesson").unwrap_or_else(|| "levels=1-15".to_owned())));
        let seed =
            recall("seed").and_then(|seed| seed.parse().ok()).map_or_else(page::random_seed, Seed);
        Draft::new(lesson, recall("list").unwrap_or_default(), seed)
    });
    use_effect_with(draft.finished(), |lesson| {
        lesson.iter().for_each(|lesson| remember("lesson", lesson.query()))
    });
    use_effect_with(draft.own_list.clone(), |list| remember("list", list.text.clone()));
    // So that a worksheet is the same when it is opened again for its key.
    use_effect_with(draft.seed, |seed| remember("seed", seed.0.to_string()));
    let classes = use_classes(language, &address);
    let desk = Desk { language, draft, classes, study: use_model(Default::default) };

    let tabs = [
        ("#/teacher", &words::TAB_LESSON),
        ("#/teacher/puzzle", &words::TAB_PUZZLE),
        ("#/teacher/projector", &words::TAB_PROJECTOR),
        ("#/teacher/worksheet", &words::TAB_WORKSHEET),
        ("#/teacher/class", &words::TAB_CLASS),
        ("#/teacher/research", &words::TAB_RESEARCH),
    ];
    let (open, content) = match address.view.as_str() {
        "puzzle" => (1, html! { <puzzle_editor::PuzzleEditor ..desk /> }),
        "projector" => (2, html! { <projector::Projector ..desk /> }),
        "worksheet" => (3, html! { <worksheet::Worksheet ..desk /> }),
        "class" => (4, html! { <class_view::ClassView ..desk /> }),
        "class/pupil" => (4, html! { <pupil_view::PupilView ..desk /> }),
        "class/puzzle" => (4, puzzle_view::view(&desk, &address.get("puzzle").unwrap_or_default())),
        "research" => (5, html! { <research::Research ..desk /> }),
        _ => (0, html! { <lesson_view::LessonView ..desk /> }),
    };
    let has_opened = use_mut_ref(|| false);
    use_effect_with(address.view, move |_| {
        // The link or button that led here may have gone with its view.
        if has_opened.replace(true)
            && page::document().query_selector(":focus").is_ok_and(|focused| focused.is_none())
        {
            page::focus_first(".view");
        }
        page::window().scroll_to_with_x_and_y(0.0, 0.0);
    });
    frame::view(language, &words::DESK, &tabs, open, content)
}

impl Desk {
    /// Shows this lesson, ready to be given out.
    fn set_lesson(&self, lesson: Lesson, meant_for: Vec<String>) {
        self.draft.change(|draft| {
            draft.open(lesson);
            draft.meant_for = meant_for;
        });
        address::go("#/teacher");
    }
}

fn settings_in(query: &str) -> Settings {
    Settings::read(&|name| address::parameter(query, name))
}

/// Work in progress is kept in the notation and as a link's settings, which every release reads.
fn remember(name: &str, text: String) {
    local_storage::write(&[Change::Put((format!("desk/{name}"), text))]);
}

fn recall(name: &str) -> Option<String> {
    local_storage::read(&[format!("desk/{name}")])?.pop().map(|(_, text)| text)
}
