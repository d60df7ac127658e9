//! Writing a puzzle.

use std::rc::Rc;

use yew::prelude::*;

use super::{Desk, list, recall, remember};
use crate::classroom::editor::{self, Analysis, Verdict};
use crate::classroom::text::lesson as words;
use crate::engine::{Level, Problem, Puzzle, Rule};
use crate::game::settings::MAX_PUZZLES;
use crate::game::skill::Skill;
use crate::game::spotlight::Spotlight;
use crate::game::text::{pages, players};
use crate::web::browser::page;
use crate::web::components::markup::group;
use crate::web::components::{art, clues};
use crate::web::kit::form::{button, styled_button};
use crate::web::kit::frame::game_address;
use crate::web::kit::layout::{columns, link, remark, section, status};
use crate::web::kit::{problem_editor, sheet};

const FIRST: &str = "3x4.ABC-grr.CAD-oor";
/// 682, 614, 206, 738 and 780.
const LOCK: &str = "3x10n.FHB-grr.FAD-orr.BJF-oor.GCH-rrr.GHJ-orr";

#[component]
pub(super) fn PuzzleEditor(desk: &Desk) -> Html {
    let language = desk.language;
    let problem = use_state(|| {
        let texts = recall("puzzle").into_iter().chain([FIRST.to_owned()]);
        let mut problems = texts.filter_map(|text| text.parse::<Problem>().ok());
        problems
            .find(|problem| Puzzle::check_size(problem.board()).is_ok())
            .expect("the first is valid")
    });
    let analysis = use_memo((*problem).clone(), editor::analyse);
    let set = Callback::from({
        let problem = problem.clone();
        move |changed: Problem| {
            remember("puzzle", changed.to_string());
            problem.set(changed);
        }
    });
    let mark = |index| match &analysis.verdict {
        Verdict::NoAnswer(clashing) => {
            clashing.clues.contains(&index).then(|| ("badge bad", language.say(&pages::CLASHES)))
        }
        _ => analysis.spare.contains(&index).then(|| ("badge", language.say(&words::SPARE))),
    };
    let lock = set.reform(|_| LOCK.parse().expect("the riddle is valid"));
    let editing = vec![
        problem_editor::view(language, &problem, Puzzle::MAX_PLACES, &mark, &set),
        remark(language.say(&words::ABOUT_DIGITS)),
        group("controls", vec![button(language.say(&words::LOCK), lock)]),
    ];
    columns(
        vec![section(language.say(&words::CLUES), editing)],
        vec![
            section(language.say(&words::FINDINGS), findings(desk, &problem, &analysis, &set)),
            section(
                language.say(&words::OWN_LIST),
                vec![html! { <list::OwnList ..desk.clone() /> }],
            ),
        ],
    )
}

fn findings(
    desk: &Desk,
    problem: &Problem,
    analysis: &Analysis,
    set: &Callback<Problem>,
) -> Vec<Html> {
    let language = desk.language;
    let (mut lines, codes) = match &analysis.verdict {
        Verdict::NoAnswer(clashing) => (
            vec![pages::NO_ANSWER.fill(language, []), pages::clashing(language, &clashing.clues)],
            Vec::new(),
        ),
        Verdict::Several { count, examples } => {
            (vec![pages::SEVERAL_ANSWERS.fill(language, [count])], examples.clone())
        }
        Verdict::One(puzzle) => {
            let level = Level::of_logits(puzzle.difficulty().under(&desk.draft.lesson.weights));
            let mut lines = vec![
                pages::ONE_ANSWER.fill(language, []),
                words::PREDICTED
                    .fill(language, [&level, &players::skill(language, Skill::of(puzzle))]),
            ];
            let fairness = if puzzle.is_fair() { &words::FAIR } else { &words::UNFAIR };
            lines.extend(
                (puzzle.board().rule() != Rule::Exact).then(|| fairness.fill(language, [])),
            );
            (lines, vec![puzzle.answer()])
        }
    };
    if !analysis.spare.is_empty() {
        lines.insert(
            usize::from(codes.len() == 1),
            words::SPARE_CLUES.fill(language, [&pages::numbers(language, &analysis.spare)]),
        );
    }
    let mut parts = vec![
        status("findings", lines),
        group("controls", codes.iter().map(|&code| art::code(language, code)).collect()),
    ];
    if let Verdict::One(puzzle) = &analysis.verdict {
        parts.push(uses(desk, Rc::new(puzzle.clone())));
    }
    // The button goes with the offer.
    let set = set.reform(|problem| {
        page::focus_first("[data-testid=findings]");
        problem
    });
    let offered = analysis.offer.and_then(|(clue, left)| Some((problem.with_clue(clue)?, left)));
    if let Some((longer, left)) = offered {
        let row = clues::row(language, &longer, problem.clues().len(), &Spotlight::default());
        let problem = problem.clone();
        let mut buttons = vec![styled_button(
            "main",
            language.say(&words::ADD_OFFER),
            Some(set.reform(move |_| longer.clone())),
        )];
        parts.push(remark(if left == 1 {
            words::OFFER_UNIQUE.fill(language, [])
        } else {
            words::OFFER_NARROWS.fill(language, [&left])
        }));
        parts.push(sheet(problem.board(), vec![group("clues", vec![row])]));
        buttons.extend((left > 1).then(|| {
            button(
                language.say(&words::COMPLETE),
                set.reform(move |_| editor::completed(problem.clone())),
            )
        }));
        parts.push(group("controls", buttons));
    }
    parts
}

fn uses(desk: &Desk, puzzle: Rc<Puzzle>) -> Html {
    let language = desk.language;
    let list = &desk.draft.own_list.puzzles;
    let is_listed = list.contains(&puzzle);
    let play = game_address(&format!("puzzle={puzzle}&saving=off"));
    let add = desk.draft.on_press(move |draft| draft.add_to_own_list(&puzzle.to_string()));
    let word = language.say(if is_listed { &words::IN_LIST } else { &words::ADD_TO_LIST });
    group(
        "controls",
        vec![
            styled_button("main", word, (!is_listed && list.len() < MAX_PUZZLES).then_some(add)),
            link(play, language.say(&words::PLAY_IT)),
        ],
    )
}
