//! The lesson's puzzles for a whole class to see, without a timer.

use std::rc::Rc;

use web_sys::Element;
use yew::prelude::*;

use crate::engine::Puzzle;
use crate::text::{Language, lesson as words, play};
use crate::web::browser::page;
use crate::web::kit::{ProofViewer, Remark};
use crate::web::widgets::{Button, Text};

#[derive(PartialEq, Properties)]
pub struct ProjectorProps {
    pub language: Language,
    pub puzzles: Vec<Rc<Puzzle>>,
}

#[component]
pub fn Projector(&ProjectorProps { language, ref puzzles }: &ProjectorProps) -> Html {
    let (position, stage) = (use_state(|| 0usize), use_node_ref());
    // So that a presenter's remote, which sends Page Down, turns the steps.
    use_effect_with(*position, |_| page::focus_first(".viewer"));
    let Some(puzzle) = puzzles.get(*position).cloned() else {
        return html! { <Remark text={language.say(words::EMPTY_LIST)} /> };
    };
    let turn = |word, by: isize| {
        let (to, position) = (position.wrapping_add_signed(by), position.setter());
        html! {
            <Button
                word={language.say(word)}
                disabled={to >= puzzles.len()}
                on_press={move |()| position.set(to)}
            />
        }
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
    html! {
        <>
            <div class="projector" ref={stage}>
                <div class="controls">
                    <Text tag="h2" text={play::puzzle_of(language, *position + 1, puzzles.len())} />
                    { turn(words::PREVIOUS, -1) }
                    { turn(words::NEXT, 1) }
                    if page::document().fullscreen_enabled() {
                        <Button word={language.say(words::FULL_SCREEN)} on_press={fill_screen} />
                    }
                </div>
                <ProofViewer key={*position} {language} {puzzle} />
            </div>
            <Remark text={language.say(words::FROM_LESSON)} />
        </>
    }
}
