//! Playing the static game with a set of guesses.

use super::codes::read_codes;
use super::view_link::ViewLink;
use crate::engine::{Board, Clue, Code, Problem, Seed};
use crate::game::spotlight::Spotlight;
use crate::game::text::{flowers, maths as words, phrases, play};
use crate::web::browser::page;
use crate::web::components::markup::group;
use crate::web::components::{clues, key};
use crate::web::kit::form::{button, styled_button};
use crate::web::kit::layout::status;
use crate::web::kit::problem_editor::code_fields;
use crate::web::kit::sheet;
use yew::prelude::*;

#[hook]
pub(super) fn use_game(link: &ViewLink, board: Board, guesses: &[Code]) -> Vec<Html> {
    let language = link.language;
    let seed = link.number("seed", 0..=u64::MAX);
    let drafted = use_state(|| None::<Code>);
    let given = link
        .read("answer", |text| read_codes(language, board, text))
        .and_then(|codes| codes.first().copied());
    let deal = link.set("seed", &["answer"]).reform(|_| page::random_seed().0);
    let Some(seed) = seed else {
        return vec![group(
            "controls",
            vec![styled_button(
                "main",
                language.say(&words::GET_FEEDBACK),
                (!guesses.is_empty()).then_some(deal),
            )],
        )];
    };
    let secret = board.random_code(&mut Seed(seed).random(0));
    let problem = Problem::trusted(
        board,
        guesses
            .iter()
            .map(|&guess| Clue { guess, feedback: board.rule().score(guess, secret) })
            .collect(),
    );
    let draft = drafted
        .filter(|&draft| board.check(draft).is_ok())
        .or(given)
        .or(board.codes().next())
        .unwrap_or(secret);
    let clashes = given.and_then(|given| problem.contradicted(given).ok()).unwrap_or_default();
    let verdict = given.map(|given| match &clashes[..] {
        _ if given == secret => words::IS_SECRET.fill(language, []),
        [] => words::FITS_TOO.fill(language, [&flowers::row(language, secret)]),
        broken => words::BREAKS.fill(language, [&phrases::rows(language, broken)]),
    });
    let fields =
        code_fields(language, board, draft, &Callback::from(move |draft| drafted.set(Some(draft))));
    vec![
        sheet(
            board,
            vec![clues::view(language, &problem, &Spotlight { clashes, ..Spotlight::default() })],
        ),
        key::view(language, board),
        html! { <div class="edited-clue" role="group" aria-label={language.say(&play::YOUR_ANSWER)}>{ fields }</div> },
        status("static-result", verdict.into_iter().collect()),
        group(
            "controls",
            vec![
                styled_button(
                    "main",
                    language.say(&words::CHECK),
                    Some(link.set("answer", &[]).reform(move |_| draft)),
                ),
                button(language.say(&words::NEW_SECRET), deal),
            ],
        ),
    ]
}
