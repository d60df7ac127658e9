//! Whether any code fits any clues.

use yew::prelude::*;

use super::codes::from_texts;
use super::jobs::{Decide, Decision, SECONDS_TO_DECIDE};
use super::sharing::row;
use super::view_link::use_view_link;
use crate::engine::Board;
use crate::game::text::{maths as words, pages};
use crate::web::components::art;
use crate::web::components::markup::{group, text};
use crate::web::kit::frame::PageProps;
use crate::web::kit::jobs::use_job;
use crate::web::kit::layout::{section, status};
use crate::web::kit::problem_editor;

const EXAMPLE: &str = "4x6.AABB-grrr.CDEF-oorr.ABCD-ggrr.CCDD-rrrr.EFEF-rrrr";

#[component]
pub fn Satisfiability(&PageProps { language }: &PageProps) -> Html {
    let link = use_view_link(language);
    let given = link.read("puzzle", |text| problem_editor::read(language, text, Board::MAX_PLACES));
    let problem = given.unwrap_or_else(|| EXAMPLE.parse().expect("the example is valid"));
    let deciding = use_job(Some(Decide(problem.to_string())));
    let decision = deciding.output().as_deref().cloned();
    let (outcome, clashing, answers) = match decision {
        Some(Decision::Clash { clues, .. }) => ("none", clues, Vec::new()),
        Some(Decision::Answers(answers, _)) => {
            (if answers.len() == 1 { "one" } else { "several" }, Vec::new(), answers)
        }
        _ => ("undecided", Vec::new(), Vec::new()),
    };
    let verdict = deciding.view(language, |decision| {
        let (lines, answers) = match decision {
            Decision::Undecided => (vec![words::UNDECIDED.fill(language, [])], &[][..]),
            Decision::Clash { clues, smallest } => {
                let size = if *smallest { &words::SMALLEST } else { &words::MAYBE_SMALLER };
                (
                    vec![
                        pages::NO_ANSWER.fill(language, []),
                        pages::clashing(language, clues),
                        size.fill(language, []),
                    ],
                    &[][..],
                )
            }
            Decision::Answers(answers, Some(count)) => {
                (vec![pages::SEVERAL_ANSWERS.fill(language, [count])], &answers[..])
            }
            Decision::Answers(answers, None) => (
                vec![
                    (if answers.len() == 1 { &pages::ONE_ANSWER } else { &words::AT_LEAST_TWO })
                        .fill(language, []),
                ],
                &answers[..],
            ),
        };
        let answer = |code| {
            group("controls", vec![art::code(language, code), text("notation", code.to_string())])
        };
        group(
            "stack tight",
            [status("verdict", lines)]
                .into_iter()
                .chain(from_texts(answers).into_iter().map(answer))
                .collect(),
        )
    });
    let mark =
        |index| clashing.contains(&index).then(|| ("badge bad", language.say(&pages::CLASHES)));
    let editor = problem_editor::view(
        language,
        &problem,
        Board::MAX_PLACES,
        &mark,
        &link.set("puzzle", &[]),
    );
    let data = move |()| {
        let role = |index| if clashing.contains(&index) { "clashing clue" } else { "clue" };
        let clues = problem
            .clues()
            .iter()
            .enumerate()
            .map(|(index, clue)| row([&role(index), &clue.guess, &clue.feedback]));
        let head = [
            row([&"what", &"value", &"dots"]),
            row([&"board", &problem.board(), &""]),
            row([&"answers", &outcome, &""]),
        ];
        head.into_iter()
            .chain(answers.iter().map(|answer| row([&"answer", answer, &""])))
            .chain(clues)
            .collect()
    };
    let parts = vec![
        section(language.say(&words::VERDICT), vec![group("verdict-box", vec![verdict])]),
        editor,
    ];
    link.page(
        words::ABOUT_SATISFIABILITY.fill(language, [&SECONDS_TO_DECIDE]),
        parts,
        Some(data.into()),
    )
}
