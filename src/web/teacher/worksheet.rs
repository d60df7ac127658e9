//! The lesson's puzzles on paper, with an answer key.

use yew::prelude::*;

use super::Desk;
use crate::classroom::text::lesson as words;
use crate::engine::grid::Grid;
use crate::engine::{Board, Puzzle, Rule, Step};
use crate::game::spotlight::Spotlight;
use crate::game::text::{Language, pages, play, proof};
use crate::web::browser::page;
use crate::web::components::markup::{group, keyed_text, paragraph, text};
use crate::web::components::{art, clues, key, marks};
use crate::web::kit::form::{checkbox, styled_button};
use crate::web::kit::layout::remark;
use crate::web::kit::{sheet, use_model};

/// In bytes. On large boards a supposition can fill pages.
const LONGEST_STEP: usize = 900;

#[derive(Clone)]
struct Extras {
    key: bool,
    proofs: bool,
}

#[component]
pub(super) fn Worksheet(desk: &Desk) -> Html {
    let ours = desk.language;
    let puzzles = desk.draft.puzzles();
    let lesson = &desk.draft.lesson;
    let extras = use_model(|| Extras { key: true, proofs: false });
    if puzzles.is_empty() {
        return remark(ours.say(&words::EMPTY_LIST));
    }
    let controls = vec![
        styled_button(
            "main",
            ours.say(&words::PRINT),
            Some((|_| drop(page::window().print())).into()),
        ),
        checkbox(ours.say(&words::WITH_KEY), extras.key, extras.on(|extras, key| extras.key = key)),
        checkbox(
            ours.say(&words::WITH_PROOFS),
            extras.proofs,
            extras.on(|extras, proofs| *extras = Extras { proofs, key: extras.key || proofs }),
        ),
        remark(ours.say(&words::FROM_LESSON)),
    ];
    let language = lesson.language.unwrap_or(ours);
    let title = lesson.heading();
    let heading = |words: String| keyed_text("h2", "", words.into());
    let mut pages = vec![group(
        "paper",
        vec![
            group(
                "paper-head",
                vec![heading(title.to_owned()), text("name-line", language.say(&words::NAME_LINE))],
            ),
            paragraph("", language.say(&words::TASK)),
            key::view(language, Board::sized(1, 2)),
            group(
                "tasks",
                (1..).zip(puzzles).map(|(number, puzzle)| task(language, number, puzzle)).collect(),
            ),
        ],
    )];
    if extras.key {
        let answers = (1..)
            .zip(puzzles)
            .map(|(number, puzzle)| answer(language, number, puzzle, extras.proofs));
        pages.push(group(
            "paper",
            vec![
                heading(format!("{title}: {}", language.say(&words::ANSWER_KEY))),
                group("tasks", answers.collect()),
            ],
        ));
    }
    html! { <>{ group("controls screen-only", controls) }<div lang={language.tag()}>{ pages }</div></> }
}

fn task(language: Language, number: usize, puzzle: &Puzzle) -> Html {
    let (board, plain) = (puzzle.board(), Spotlight::default());
    let rows = vec![
        clues::view(language, puzzle, &plain),
        marks::shown(language, board, Grid::of_board(board), &plain),
    ];
    let mut parts = vec![text("task-number", number.to_string()), sheet(board, rows)];
    let notes = [
        (!board.repeats(), language.say(&play::NOTE_NO_REPEATS)),
        (board.rule() == Rule::Paper, language.say(&play::NOTE_PAPER)),
        (board.rule() == Rule::Exact, pages::rule(language, Rule::Exact)),
    ];
    parts.extend(notes.into_iter().filter(|&(holds, _)| holds).map(|(_, note)| remark(note)));
    group("task", parts)
}

fn answer(language: Language, number: usize, puzzle: &Puzzle, with_proof: bool) -> Html {
    let mut parts =
        vec![text("task-number", number.to_string()), art::code(language, puzzle.answer())];
    if with_proof {
        let words = |step: &Step| {
            let whole = proof::whole(language, puzzle, step);
            let short = || {
                format!(
                    "{} {}",
                    language.say(&words::LONG_STEP),
                    proof::conclusion(language, puzzle, step)
                )
            };
            paragraph("", if whole.len() > LONGEST_STEP { short() } else { whole })
        };
        parts.push(group("stack tight", puzzle.explain().iter().map(words).collect()));
    }
    group(if with_proof { "task reasoned" } else { "task" }, parts)
}
