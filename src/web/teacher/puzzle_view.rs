//! How the class did on one puzzle.

use std::rc::Rc;

use yew::prelude::*;

use super::Desk;
use super::pupil_view::way_back;
use crate::classroom::text::class as words;
use crate::engine::{Code, Puzzle};
use crate::game::text::pages;
use crate::web::components::art;
use crate::web::components::markup::paragraph;
use crate::web::kit::ProofViewer;
use crate::web::kit::layout::{cell, columns, headings, section, table};

const WRONG_ANSWERS_SHOWN: usize = 8;

pub(super) fn view(desk: &Desk, text: &str) -> Html {
    let language = desk.language;
    let report = desk.classes.puzzles.iter().find(|report| report.puzzle == text);
    way_back(
        desk,
        report.zip(text.parse::<Puzzle>().ok()).map(|(report, puzzle)| {
            let summary = words::PUZZLE_SUMMARY.fill(
                language,
                [
                    &report.level,
                    &report.right,
                    &report.answers,
                    &words::seconds(report.median_time_ms),
                ],
            );
            let row = |&(code, count): &(Code, usize)| {
                vec![
                    art::code(language, code),
                    cell(count),
                    cell(pages::numbers(language, &puzzle.contradicted(code).unwrap_or_default())),
                ]
            };
            let title = language.say(&words::WRONG_ANSWERS);
            let names =
                [&words::GIVEN, &words::NUMBER, &words::BREAKS].map(|word| language.say(word));
            let wrong = match &report.wrong_answers[..] {
                [] => paragraph("", language.say(&words::NO_WRONG_ANSWERS)),
                answers => table(
                    title,
                    headings(&names),
                    answers.iter().take(WRONG_ANSWERS_SHOWN).map(row),
                ),
            };
            let viewer = html! { <ProofViewer key={text} {language} puzzle={Rc::new(puzzle)} /> };
            columns(
                vec![section(language.say(&words::PUZZLE), vec![paragraph("", summary), viewer])],
                vec![section(title, vec![wrong])],
            )
        }),
    )
}
