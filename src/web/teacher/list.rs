//! Lists of puzzles, in and out as text.

use std::rc::Rc;

use yew::prelude::*;

use super::Desk;
use crate::classroom::draft::Source;
use crate::classroom::puzzle_set::{read_list, write_list};
use crate::classroom::text::lesson as words;
use crate::engine::Puzzle;
use crate::game::settings::MAX_PUZZLES;
use crate::game::text::{Language, refusals};
use crate::web::components::markup::group;
use crate::web::kit::layout::errors;
use crate::web::kit::upload::{self, Upload};
use crate::web::kit::{Share, form};

const FAULTS_SHOWN: usize = 8;

#[component]
pub(super) fn OwnList(desk: &Desk) -> Html {
    let (language, faults) = (desk.language, use_state(Vec::new));
    let set = desk.draft.on(|draft, list| (draft.own_list, draft.source) = (list, Source::OwnList));
    let text = write_list(&desk.draft.own_list);
    let field = form::entry("lines", language.say(&words::LIST), text.clone(), {
        let set = set.clone();
        move |text| take(language, &text, &[], &set)
    });
    let (shown, list) = (errors((*faults).clone()), desk.draft.own_list.clone());
    let add_files = move |Upload { files, faults: refused }| {
        let text: Vec<_> = files.into_iter().map(|(_, text)| text).collect();
        faults.set([refused, take(language, &text.join("\n"), &list, &set)].concat());
    };
    group(
        "stack",
        vec![
            upload::zone(language, language.say(&words::OPEN_LIST), 1, add_files.into(), field),
            shown,
            way_out(desk, &desk.draft.own_list),
        ],
    )
}

/// Sets the list to `kept` and the text's good puzzles, and names the others.
fn take(
    language: Language,
    text: &str,
    kept: &[Rc<Puzzle>],
    set: &Callback<Vec<Rc<Puzzle>>>,
) -> Vec<String> {
    let (puzzles, faults) = read_list(text);
    let mut list = [kept, &puzzles].concat();
    let word = |(line, error): &(usize, _)| {
        words::IN_LINE.fill(language, [line, &refusals::puzzle(language, error)])
    };
    let mut shown: Vec<_> = faults.iter().take(FAULTS_SHOWN).map(word).collect();
    shown.extend(
        (faults.len() > FAULTS_SHOWN)
            .then(|| refusals::AND_MORE.fill(language, [&(faults.len() - FAULTS_SHOWN)])),
    );
    shown.extend(
        (list.len() > MAX_PUZZLES)
            .then(|| refusals::TOO_MANY_PUZZLES.fill(language, [&MAX_PUZZLES, &list.len()])),
    );
    list.truncate(MAX_PUZZLES);
    set.emit(list);
    shown
}

pub(super) fn way_out(desk: &Desk, puzzles: &[Rc<Puzzle>]) -> Html {
    let (language, text) = (desk.language, write_list(puzzles));
    let (label, file_name) = (language.say(&words::LIST_FILE), "petalogic-puzzles.txt".to_owned());
    html! { <Share {language} {label} {file_name} text={move |()| text.clone()} /> }
}
