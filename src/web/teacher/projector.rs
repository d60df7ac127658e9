//! The lesson's puzzles for a whole class to see, without a timer.

use web_sys::Element;
use yew::prelude::*;

use super::Desk;
use crate::classroom::text::lesson as words;
use crate::game::text::play;
use crate::web::browser::page;
use crate::web::components::markup::{group, keyed_text};
use crate::web::kit::ProofViewer;
use crate::web::kit::form::{button, styled_button};
use crate::web::kit::layout::remark;

#[component]
pub(super) fn Projector(desk: &Desk) -> Html {
    let (language, puzzles) = (desk.language, desk.draft.puzzles());
    let (position, stage) = (use_state(|| 0usize), use_node_ref());
    // So that a presenter's remote, which sends Page Down, turns the steps.
    use_effect_with(*position, |_| page::focus_first(".viewer"));
    let Some(puzzle) = puzzles.get(*position).cloned() else {
        return remark(language.say(&words::EMPTY_LIST));
    };
    let turn = |word, to: Option<usize>| {
        let position = position.clone();
        let to = to.filter(|&to| to < puzzles.len());
        styled_button(
            "",
            language.say(word),
            to.map(|to| Callback::from(move |_| position.set(to))),
        )
    };
    let fill_screen = {
        let stage = stage.clone();
        move |_| {
            match (page::document().fullscreen_element(), stage.cast::<Element>()) {
                (None, Some(stage)) => drop(stage.request_fullscreen()),
                _ => page::document().exit_fullscreen(),
            }
            page::focus_first(".viewer");
        }
    };
    let mut bar = vec![
        keyed_text(
            "h2",
            "",
            play::PUZZLE_OF.fill(language, [&(*position + 1), &puzzles.len()]).into(),
        ),
        turn(&words::PREVIOUS, position.checked_sub(1)),
        turn(&words::NEXT, Some(*position + 1)),
    ];
    bar.extend(
        page::document()
            .fullscreen_enabled()
            .then(|| button(language.say(&words::FULL_SCREEN), fill_screen.into())),
    );
    html! {
        <>
            <div class="projector" ref={stage}>
                { group("controls", bar) }
                <ProofViewer key={*position} {language} {puzzle} />
            </div>
            { remark(language.say(&words::FROM_LESSON)) }
        </>
    }
}
