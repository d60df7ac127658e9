//! Lists of puzzles, in and out as text.

use std::rc::Rc;

use yew::prelude::*;

use super::Desk;
use crate::classroom::draft::Draft;
use crate::classroom::puzzle_set::write_list;
use crate::classroom::text::lesson as words;
use crate::engine::Puzzle;
use crate::game::settings::MAX_PUZZLES;
use crate::game::text::refusals;
use crate::web::components::markup::group;
use crate::web::kit::form;
use crate::web::kit::layout::errors;
use crate::web::kit::share;
use crate::web::kit::upload::{self, Upload};

const FAULTS_SHOWN: usize = 8;

#[component]
pub(super) fn OwnList(desk: &Desk) -> Html {
    let (language, faults) = (desk.language, use_state(Vec::new));
    let (list, draft) = (&desk.draft.own_list, desk.draft.clone());
    let word = |(line, error): &(usize, _)| {
        words::IN_LINE.fill(language, [line, &refusals::puzzle(language, error)])
    };
    let mut shown: Vec<_> =
        faults.iter().cloned().chain(list.faults.iter().take(FAULTS_SHOWN).map(word)).collect();
    let unshown = list.faults.len().saturating_sub(FAULTS_SHOWN);
    shown.extend((unshown > 0).then(|| refusals::AND_MORE.fill(language, [&unshown])));
    shown.extend((list.surplus > 0).then(|| {
        refusals::TOO_MANY_PUZZLES.fill(language, [&MAX_PUZZLES, &(MAX_PUZZLES + list.surplus)])
    }));
    let field =
        form::lines(language.say(&words::LIST), list.text.clone(), draft.on(Draft::set_own_list));
    let add_files = move |Upload { files, faults: refused }| {
        draft.change(move |draft| files.iter().for_each(|(_, text)| draft.add_to_own_list(text)));
        faults.set(refused);
    };
    let inside = group("stack", vec![field, errors(shown)]);
    group(
        "stack",
        vec![
            upload::zone(language, language.say(&words::OPEN_LIST), 1, add_files.into(), inside),
            way_out(desk, &list.puzzles),
        ],
    )
}

pub(super) fn way_out(desk: &Desk, puzzles: &[Rc<Puzzle>]) -> Html {
    let text = write_list(puzzles);
    share::file(desk.language, &words::LIST_FILE, "petalogic-puzzles.txt", move || text.clone())
}
