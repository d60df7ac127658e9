//! Whether any code fits any clues.

use yew::prelude::*;

use super::jobs::{Decide, SECONDS_TO_DECIDE};
use super::sharing::{Rows, row};
use super::view_link::{self, use_view_link};
use crate::classroom::editor;
use crate::engine::{Board, Problem};
use crate::game::lab::codes::from_texts;
use crate::game::lab::decision::Decision;
use crate::game::wording;
use crate::text::{lab, pages};
use crate::web::kit::frame::PageProps;
use crate::web::kit::jobs::use_job;
use crate::web::kit::{ProblemEditor, Section, Status};
use crate::web::widgets::{CodeRow, Text};

const EXAMPLE: &str = "4x6.AABB-grrr.CDEF-oorr.ABCD-ggrr.CCDD-rrrr.EFEF-rrrr";

#[component]
pub fn Satisfiability(&PageProps { language }: &PageProps) -> Html {
    let link = use_view_link(language);
    let given = link.read("puzzle", |text| editor::read(language, text, Board::MAX_PLACES));
    let is_refused = use_state_eq(|| false);
    let on_fault = use_callback(is_refused.setter(), |now, is_refused| is_refused.set(now));
    let assumed = given.as_ref().and_then(|typed| typed.assumed);
    let problem = given
        .map(|typed| typed.read)
        .unwrap_or_else(|| EXAMPLE.parse().expect("the example is valid"));
    let deciding = use_job(Some(Decide(problem.to_string())));
    let decision = deciding.output().as_deref().cloned().unwrap_or(Decision::Undecided);
    let verdict = deciding.view(language, |decision| {
        html! {
            <div class="stack tight">
                <Status test_id="verdict" lines={decision.sentences(language)} />
                for code in from_texts(decision.answers()) {
                    <div key={code.to_string()} class="controls">
                        <CodeRow {language} {code} />
                        <Text class="notation" text={code.to_string()} />
                        <Text class="notation" text={format!("({})", code.digits())} />
                    </div>
                }
            </div>
        }
    });
    let view = html! {
        <>
            <Section title={language.say(lab::VERDICT)}>
                <div class="verdict-box">
                    if *is_refused {
                        <Status test_id="verdict" lines={vec![language.say(pages::MEND_TEXT).to_owned()]} />
                    } else {
                        { verdict }
                    }
                </div>
            </Section>
            if let Some(board) = assumed {
                <Status test_id="assumed" lines={vec![pages::note(language, wording::assumed(language, board))]} />
            }
            <ProblemEditor
                {language}
                problem={problem.clone()}
                most_places={Board::MAX_PLACES}
                clashing={decision.clashing().to_vec()}
                on_change={view_link::set("puzzle", &[])}
                {on_fault}
            />
        </>
    };
    let data = Callback::from(move |()| rows(&problem, &decision));
    link.page(lab::about_satisfiability(language, SECONDS_TO_DECIDE), Some(data), view)
}

fn rows(problem: &Problem, decision: &Decision) -> Rows {
    let outcome = match decision {
        Decision::Undecided => "undecided",
        Decision::Clash { .. } => "none",
        Decision::Answers(answers, _) if answers.len() == 1 => "one",
        Decision::Answers(..) => "several",
    };
    let role = |index| if decision.clashing().contains(&index) { "clashing clue" } else { "clue" };
    let mut rows = vec![
        row([&"what", &"value", &"dots"]),
        row([&"board", &problem.board(), &""]),
        row([&"answers", &outcome, &""]),
    ];
    rows.extend(decision.answers().iter().map(|answer| row([&"answer", answer, &""])));
    let clues = problem.clues().iter().enumerate();
    rows.extend(clues.map(|(index, clue)| row([&role(index), &clue.guess, &clue.feedback])));
    rows
}
