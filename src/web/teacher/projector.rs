//! A lesson's puzzles for a whole class to see, without a timer, and its QR code.

use std::rc::Rc;

use web_sys::Element;
use yew::prelude::*;

use super::lesson_words::use_words;
use super::site::{Site, SiteField};
use crate::classroom::lesson::Lesson;
use crate::classroom::publish::Publisher;
use crate::drawing::qr;
use crate::engine::Puzzle;
use crate::game::chapters::Needs;
use crate::text::{Language, lesson as words, menus, parts, play};
use crate::web::browser::page;
use crate::web::kit::{Errors, ProofViewer, Remark};
use crate::web::widgets::{Button, Picture, Text};

#[derive(PartialEq, Properties)]
pub struct ProjectorProps {
    /// The desk's.
    pub language: Language,
    pub lesson: Option<Lesson>,
    pub puzzles: Vec<Rc<Puzzle>>,
    pub site: Site,
    /// A class link's part after the site. It asks who plays, which the lesson's own link does not.
    #[prop_or_default]
    pub for_class: Option<String>,
}

#[component]
pub fn Projector(
    &ProjectorProps { language, ref lesson, ref puzzles, ref site, ref for_class }: &ProjectorProps,
) -> Html {
    let (position, shows_code, stage) = (use_state(|| 0usize), use_state(|| false), use_node_ref());
    let wanted = lesson.as_ref().and_then(|lesson| lesson.language).unwrap_or(language);
    let is_missing = !use_words(wanted) && !wanted.is_installed();
    let spoken = if wanted.is_installed() { wanted } else { language };
    let spoken = spoken.with_digits(lesson.as_ref().is_some_and(Lesson::shows_digits));
    // So that a presenter's remote, which sends Page Down, turns the steps and then the puzzles.
    use_effect_with((*position, *shows_code), |_| page::focus_first(".viewer"));
    let (Some(lesson), Some(puzzle)) = (lesson, puzzles.get(*position).cloned()) else {
        return html! { <Remark text={language.say(words::EMPTY_LIST)} /> };
    };
    let count = puzzles.len();
    let go = {
        let position = position.clone();
        Callback::from(move |by| position.set(position.saturating_add_signed(by).min(count - 1)))
    };
    let turn = |word, by: isize| {
        let disabled = position.wrapping_add_signed(by) >= count || *shows_code;
        html! { <Button word={language.say(word)} {disabled} on_press={go.reform(move |()| by)} /> }
    };
    let fill_screen = {
        let stage = stage.clone();
        move |()| {
            match (page::document().fullscreen_element(), stage.cast::<Element>()) {
                (None, Some(stage)) => drop(stage.request_fullscreen()),
                _ => page::document().exit_fullscreen(),
            }
            page::focus_first(".viewer");
        }
    };
    let has_code = *shows_code;
    let idea = (!lesson.chapters.is_empty()).then(|| Needs::of(&puzzle).last);
    let idea = idea
        .and_then(|last| lesson.chapters.iter().find(|&&it| it >= last).or(lesson.chapters.last()));
    let heading = match idea {
        _ if has_code => lesson.heading().to_owned(),
        Some(chapter) => spoken.say(chapter.idea().words).to_owned(),
        None => play::puzzle_of(spoken, *position + 1, count),
    };
    html! {
        <>
            <div class="projector" ref={stage}>
                <div class="controls">
                    <Text tag="h2" text={heading} />
                    { turn(words::PREVIOUS, -1) }
                    { turn(words::NEXT, 1) }
                    <Button
                        word={language.say(if has_code { words::SHOW_PUZZLES } else { words::SHOW_QR })}
                        test_id="show-qr"
                        on_press={move |()| shows_code.set(!has_code)}
                    />
                    if page::document().fullscreen_enabled() {
                        <Button word={language.say(words::FULL_SCREEN)} on_press={fill_screen} />
                    }
                </div>
                if has_code {
                    { code(language, lesson, site, for_class.as_deref()) }
                } else {
                    <div class={classes!("staged", spoken.has_digits().then_some("digits"))} lang={spoken.tag()} dir={spoken.say(parts::DIRECTION)}>
                        <ProofViewer key={*position} language={spoken} {puzzle} on_leave={go} />
                    </div>
                }
            </div>
            if has_code {
                <SiteField {language} site={site.clone()} />
            }
            if is_missing {
                <Errors causes={vec![menus::language_missing(language, wanted.own_name())]} />
            }
        </>
    }
}

fn code(language: Language, lesson: &Lesson, site: &Site, for_class: Option<&str>) -> Html {
    let svg = |site: &String| {
        let asking = for_class.and_then(|address| qr::svg(&format!("{site}{address}")));
        asking.or_else(|| qr::svg(&Publisher { lesson, site }.link()))
    };
    match site.address.as_ref().map(svg) {
        Some(Some(svg)) => {
            html! { <Picture class="large-qr" {svg} label={language.say(words::QR)} /> }
        }
        Some(None) => html! { <Remark text={language.say(words::QR_TOO_LONG)} /> },
        None => html! { <Remark text={language.say(words::NO_SITE)} /> },
    }
}
