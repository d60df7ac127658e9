//! The desk's root component, which holds what outlasts a look at another tab.

use std::rc::Rc;

use yew::prelude::*;

use super::cards::Cards;
use super::class_figures::ClassFigures;
use super::class_store::use_classes;
use super::class_view::ClassView;
use super::course_view::{CourseView, KeptLesson};
use super::desk_memory::{DeskMemory, use_desk_memory};
use super::guide::Guide;
use super::lesson_view::LessonView;
use super::parents::Parents;
use super::projector::Projector;
use super::props::DraftProps;
use super::pupil_view::PupilView;
use super::puzzle_editor::PuzzleEditor;
use super::puzzle_view::PuzzleView;
use super::research::Research;
use super::school::{AccountView, Live, MissedPuzzle, SignIn, Trouble, signed_in};
use super::server::Visitor;
use super::site::use_site;
use super::worksheet::Worksheet;
use crate::classroom::draft::{Draft, DraftChange};
use crate::classroom::lesson::Lesson;
use crate::classroom::notes::OWN_LIST;
use crate::classroom::study::Study;
use crate::engine::{Puzzle, Seed};
use crate::game::settings::Settings;
use crate::text::{Message, lesson, school};
use crate::web::browser::page;
use crate::web::kit::address::{self, use_address};
use crate::web::kit::frame::{Frame, PageProps};
use crate::web::kit::jobs::{Work, use_sliced};
use crate::web::kit::{Errors, Link, Remark, use_changing};

const TABS: &[(&str, Message)] = &[
    ("#/teacher", lesson::TAB_LESSON),
    ("#/teacher/puzzle", lesson::TAB_PUZZLE),
    ("#/teacher/projector", lesson::TAB_PROJECTOR),
    ("#/teacher/worksheet", lesson::TAB_WORKSHEET),
    ("#/teacher/class", lesson::TAB_CLASS),
    ("#/teacher/course", lesson::TAB_COURSE),
    ("#/teacher/cards", lesson::TAB_CARDS),
    ("#/teacher/research", lesson::TAB_RESEARCH),
    ("#/teacher/guide", lesson::TAB_GUIDE),
    // Only on a school's server.
    ("#/teacher/live", school::TAB_LIVE),
];

#[component]
pub fn TeacherPage(&PageProps { language }: &PageProps) -> Html {
    let address = use_address();
    let (memory, memory_changes, is_forgetting) = use_desk_memory();
    let (draft, change_draft) = use_draft(&memory, memory_changes);
    let drawing = use_drawing(&draft, &change_draft);
    let on_lesson = use_callback(change_draft.clone(), |change, change_draft| {
        change_draft.emit(change);
        address::go("#/teacher");
    });
    let site = use_site(&memory);
    let class = use_classes(language, &address, &memory, site.clone(), on_lesson);
    let (study, on_study) = use_changing(Study::default, Study::apply);
    let drafting =
        DraftProps { language, draft: draft.clone(), memory, site, on_change: change_draft };
    let named = |name| address.get(name).unwrap_or_default();
    let is_kept = address.get("lesson").is_some();
    let school = class.school.clone();
    let account = school.as_ref().and_then(|school| school.account()).cloned();
    let needs_account = school.is_some() && account.is_none();
    let (open, content) = match address.view.as_str() {
        "guide" => (8, html! { <Guide {language} /> }),
        // Following a link would drop the token of the first account's address.
        _ if needs_account && address.get("setup").is_some() => (TABS.len(), Html::default()),
        _ if needs_account => {
            let text = language.say(lesson::TAB_GUIDE);
            (TABS.len(), html! { <p><Link href="#/teacher/guide" {text} /></p> })
        }
        "live" if school.is_some() => (9, html! { <Live ..class /> }),
        "live/puzzle" => (9, html! { <MissedPuzzle {class} puzzle={named("puzzle")} /> }),
        "account" if school.is_some() => (TABS.len(), html! { <AccountView ..class /> }),
        "puzzle" => (1, html! { <PuzzleEditor ..drafting /> }),
        "projector" if is_kept => {
            (2, html! { <KeptLesson {class} id={named("lesson")} on_paper=false /> })
        }
        "worksheet" if is_kept => {
            (3, html! { <KeptLesson {class} id={named("lesson")} on_paper=true /> })
        }
        "projector" => (2, from_draft(&drafting, false)),
        "worksheet" => (3, from_draft(&drafting, true)),
        "class" => (4, html! { <ClassView ..class /> }),
        "class/figures" => (4, html! { <ClassFigures ..class /> }),
        "class/parents" => {
            (4, html! { <Parents {class} only={named("id").parse::<u64>().ok()} /> })
        }
        "class/pupil" => {
            let id = named("id").parse::<u64>().ok();
            (
                4,
                html! { <PupilView key={address.query.clone()} {class} {id} name={named("name")} /> },
            )
        }
        "class/puzzle" => (4, html! { <PuzzleView {class} puzzle={named("puzzle")} /> }),
        "course" => (5, html! { <CourseView ..class /> }),
        "cards" => (6, html! { <Cards ..class /> }),
        "research" => (7, html! { <Research {class} {study} {on_study} /> }),
        _ => (0, html! { <LessonView {drafting} {class} /> }),
    };
    let has_opened = use_mut_ref(|| false);
    use_effect_with(address.view, move |_| {
        // The link or button that led here may have gone with its view.
        let is_lost =
            page::document().query_selector(":focus").is_ok_and(|focused| focused.is_none());
        if has_opened.replace(true) && is_lost {
            page::focus_first(".view");
        }
        page::window().scroll_to_with_x_and_y(0.0, 0.0);
    });
    let tabs = match (&school, &account) {
        (None, _) => &TABS[..TABS.len() - 1],
        (Some(_), None) => &[],
        (Some(_), Some(_)) => TABS,
    };
    let corner = account.map(|account| signed_in(language, &account)).unwrap_or_default();
    html! {
        <Frame {language} title={lesson::DESK} {tabs} {open} {corner}>
            if let Some(school) = school {
                <Trouble {language} state={school.state.clone()} />
                if school.state.visitor == Visitor::SignedOut {
                    <SignIn {language} on_done={school.refresh} />
                }
            }
            if is_forgetting && open <= 1 {
                <Errors causes={vec![language.say(lesson::NOT_SAVED).to_owned()]} />
            }
            if open < 4 && !is_kept && draft.awaited.is_some() {
                <Remark text={language.say(lesson::DRAWING)} />
                { drawing.view(language, |_| Html::default()) }
            }
            if draft.awaited.is_none() || is_kept || !(2..4).contains(&open) {
                { content }
            }
        </Frame>
    }
}

fn from_draft(DraftProps { language, draft, site, .. }: &DraftProps, on_paper: bool) -> Html {
    let (language, puzzles) = (*language, draft.puzzles().to_vec());
    html! {
        <>
            if on_paper {
                <Worksheet {language} {puzzles} lesson={draft.as_lesson()} />
            } else {
                <Projector {language} {puzzles} lesson={draft.finished()} site={site.clone()} />
            }
            <div class="screen-only"><Remark text={language.say(lesson::FROM_LESSON)} /></div>
        </>
    }
}

#[hook]
fn use_draft(memory: &DeskMemory, memory_changes: u32) -> (Rc<Draft>, Callback<DraftChange>) {
    let recalled = || {
        let query = memory.recall("lesson").unwrap_or_else(|| "levels=1-15".to_owned());
        let seed = memory.recall("seed").and_then(|seed| seed.parse().ok());
        Draft::new(
            Lesson::of(&Settings::in_query(&query)),
            memory.recall(OWN_LIST).unwrap_or_default(),
            seed.map_or_else(page::random_seed, Seed),
        )
    };
    let (draft, on_change) = use_changing(recalled, Draft::apply);
    use_effect_with((draft.clone(), memory.clone()), |(draft, memory)| {
        memory.remember("lesson", draft.note());
        memory.remember(OWN_LIST, draft.own_list.text.clone());
        // So that a worksheet is the same when it is opened again for its key.
        memory.remember("seed", draft.seed.0.to_string());
    });
    use_effect_with(
        (memory_changes, memory.clone(), on_change.clone()),
        |(changes, memory, on_change)| {
            if *changes > 0 {
                memory.reload();
                on_change
                    .emit(DraftChange::FollowOwnList(memory.recall(OWN_LIST).unwrap_or_default()));
            }
        },
    );
    (draft, on_change)
}

/// Draws the set that the draft waits for.
#[hook]
fn use_drawing(draft: &Draft, on_change: &Callback<DraftChange>) -> Work<Vec<Rc<Puzzle>>> {
    let drawing =
        use_sliced(draft.awaited, |order, done| Box::pin(async move { order.draw(&done).await }));
    use_effect_with(
        (draft.awaited.zip(drawing.output()), on_change.clone()),
        |(drawn, on_change)| {
            if let Some((order, puzzles)) = drawn {
                on_change.emit(DraftChange::Drawn(*order, puzzles.to_vec()));
            }
        },
    );
    drawing
}
