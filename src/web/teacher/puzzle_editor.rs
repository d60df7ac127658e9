//! Writing a puzzle.

use std::rc::Rc;

use yew::prelude::*;

use super::own_list::OwnList;
use super::props::DraftProps;
use crate::classroom::draft::DraftChange;
use crate::classroom::editor::{self, Verdict};
use crate::classroom::wording;
use crate::engine::{Clue, Problem, Puzzle};
use crate::game::settings::MAX_PUZZLES;
use crate::text::{Language, lesson as words};
use crate::web::browser::page;
use crate::web::kit::frame::game_address;
use crate::web::kit::{Link, ProblemEditor, Remark, Section, Sheet, Status};
use crate::web::widgets::{Button, ClueRow, CodeRow, sends};

const FIRST: &str = "3x4.ABC-grr.CAD-oor";
/// 682, 614, 206, 738 and 780.
const LOCK: &str = "3x10n.FHB-grr.FAD-orr.BJF-oor.GCH-rrr.GHJ-orr";

#[component]
pub fn PuzzleEditor(props: &DraftProps) -> Html {
    let language = props.language;
    let problem = use_state(|| {
        let recalled = props
            .memory
            .recall("puzzle")
            .and_then(|text| editor::read(&text, Puzzle::MAX_PLACES).ok());
        recalled.unwrap_or_else(|| FIRST.parse().expect("the first is valid"))
    });
    let analysis = use_memo((*problem).clone(), editor::analyse);
    let on_change = use_callback(
        (problem.setter(), props.memory.clone()),
        |changed: Problem, (problem, memory)| {
            memory.remember("puzzle", changed.to_string());
            problem.set(changed);
        },
    );
    let (clashing, codes) = match &analysis.verdict {
        Verdict::NoAnswer(clashing) => (clashing.clues.clone(), Vec::new()),
        Verdict::Several { examples, .. } => (Vec::new(), examples.clone()),
        Verdict::One(puzzle) => (Vec::new(), vec![puzzle.answer()]),
    };
    html! {
        <div class="columns">
            <div class="stack">
                <Section title={language.say(words::CLUES)}>
                    <ProblemEditor
                        {language}
                        {clashing}
                        problem={(*problem).clone()}
                        most_places={Puzzle::MAX_PLACES}
                        spare={analysis.spare.clone()}
                        on_change={&on_change}
                    />
                    <Remark text={language.say(words::ABOUT_DIGITS)} />
                    <div class="controls">
                        <Button
                            word={language.say(words::LOCK)}
                            on_press={on_change.reform(|()| LOCK.parse().expect("the riddle is valid"))}
                        />
                    </div>
                </Section>
            </div>
            <div class="stack">
                <Section title={language.say(words::FINDINGS)}>
                    <Status
                        test_id="findings"
                        lines={wording::findings(language, &analysis, &props.draft.lesson.weights)}
                    />
                    <div class="controls">
                        for code in codes {
                            <CodeRow key={code.to_string()} {language} {code} />
                        }
                    </div>
                    if let Verdict::One(puzzle) = &analysis.verdict {
                        { uses(props, puzzle) }
                    }
                    if let Some((clue, left)) = analysis.offer {
                        { offer(language, &problem, clue, left, &on_change) }
                    }
                </Section>
                <Section title={language.say(words::OWN_LIST)}><OwnList ..props.clone() /></Section>
            </div>
        </div>
    }
}

/// A clue to add, after which `left` answers fit.
fn offer(
    language: Language,
    problem: &Problem,
    clue: Clue,
    left: u64,
    on_change: &Callback<Problem>,
) -> Html {
    let Some(longer) = problem.with_clue(clue) else { return Html::default() };
    // The button goes with the offer.
    let take = on_change.reform(|problem| {
        page::focus_first("[data-testid=findings]");
        problem
    });
    let complete = {
        let problem = problem.clone();
        take.reform(move |()| editor::completed(problem.clone()))
    };
    html! {
        <>
            if left == 1 {
                <Remark text={language.say(words::OFFER_UNIQUE)} />
            } else {
                <Remark text={words::offer_narrows(language, left)} />
            }
            <Sheet board={problem.board()}>
                <div class="clues"><ClueRow {language} index={problem.clues().len()} {clue} /></div>
            </Sheet>
            <div class="controls">
                <Button
                    class="main"
                    word={language.say(words::ADD_OFFER)}
                    on_press={sends(&take, longer)}
                />
                if left > 1 {
                    <Button word={language.say(words::COMPLETE)} on_press={complete} />
                }
            </div>
        </>
    }
}

fn uses(DraftProps { language, draft, on_change, .. }: &DraftProps, puzzle: &Puzzle) -> Html {
    let list = &draft.own_list.puzzles;
    let is_listed = list.iter().map(Rc::as_ref).any(|listed| listed == puzzle);
    html! {
        <div class="controls">
            <Button
                class="main"
                word={language.say(if is_listed { words::IN_LIST } else { words::ADD_TO_LIST })}
                disabled={is_listed || list.len() >= MAX_PUZZLES}
                on_press={sends(on_change, DraftChange::AddToOwnList(puzzle.to_string()))}
            />
            <Link
                href={game_address(&format!("puzzle={puzzle}&saving=off"))}
                text={language.say(words::PLAY_IT)}
            />
        </div>
    }
}
