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
use crate::text::{Language, lesson as words, pages};
use crate::web::browser::page;
use crate::web::kit::frame::game_address;
use crate::web::kit::{Checkbox, Link, ProblemEditor, Remark, Section, Sheet, Status};
use crate::web::widgets::{Button, ClueRow, CodeRow, sends};

const FIRST: &str = "3x4.ABC-grr.CAD-oor";
/// 682, 614, 206, 738 and 780.
const LOCK: &str = "3x10n.FHB-grr.FAD-orr.BJF-oor.GCH-rrr.GHJ-orr";

#[component]
pub fn PuzzleEditor(props: &DraftProps) -> Html {
    let in_digits = use_state_eq(|| props.memory.recall("look").as_deref() == Some("digits"));
    let on_digits =
        use_callback((in_digits.setter(), props.memory.clone()), |wanted, (in_digits, memory)| {
            memory.remember("look", if wanted { "digits" } else { "flowers" }.to_owned());
            in_digits.set(wanted);
        });
    let (language, is_refused) = (props.language.with_digits(*in_digits), use_state_eq(|| false));
    let on_fault = use_callback(is_refused.setter(), |now, is_refused| is_refused.set(now));
    let problem = use_state(|| {
        let recalled = props.memory.recall("puzzle").and_then(|text| text.parse::<Problem>().ok());
        let recalled = recalled.filter(|problem| Puzzle::check_size(problem.board()).is_ok());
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
    // The example also replaces a faulty text that was typed over it.
    let examples_shown = use_state(|| 0u32);
    let show_lock = {
        let (on_digits, shown) = (on_digits.clone(), examples_shown.clone());
        on_change.reform(move |()| {
            shown.set(*shown + 1);
            on_digits.emit(true);
            LOCK.parse().expect("the riddle is valid")
        })
    };
    html! {
        <div class={classes!("columns", in_digits.then_some("digits"))}>
            <div class="stack">
                <Section title={language.say(words::CLUES)}>
                    <ProblemEditor
                        key={*examples_shown}
                        {language}
                        {clashing}
                        problem={(*problem).clone()}
                        most_places={Puzzle::MAX_PLACES}
                        spare={analysis.spare.clone()}
                        on_change={&on_change}
                        {on_fault}
                        on_digits={sends(&on_digits, true)}
                    />
                    <div class="controls">
                        <Checkbox label={language.say(words::IN_DIGITS)} checked={*in_digits} on_change={on_digits} />
                        <Button word={language.say(words::LOCK)} on_press={show_lock} />
                    </div>
                </Section>
            </div>
            <div class="stack">
                <Section title={language.say(words::FINDINGS)}>
                    if *is_refused {
                        <Status test_id="findings" lines={vec![language.say(pages::MEND_TEXT).to_owned()]} />
                    } else {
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
                            { uses(props, puzzle, *in_digits) }
                        }
                        if let Some((clue, left)) = analysis.offer {
                            { offer(language, &problem, clue, left, &on_change) }
                        }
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
                <div class="clues"><ClueRow {language} index={problem.clues().len()} {clue} rule={problem.board().rule()} /></div>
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

fn uses(
    DraftProps { language, draft, on_change, .. }: &DraftProps,
    puzzle: &Puzzle,
    in_digits: bool,
) -> Html {
    let list = &draft.own_list.puzzles;
    let is_listed = list.iter().map(Rc::as_ref).any(|listed| listed == puzzle);
    let (change, is_first, text) = (on_change.clone(), list.is_empty(), puzzle.to_string());
    let add = move |()| {
        // The first puzzle of a list gives the lesson its look.
        is_first.then(|| change.emit(DraftChange::InDigits(in_digits)));
        change.emit(DraftChange::AddToOwnList(text.clone()));
    };
    let look = if in_digits { "&look=digits" } else { "" };
    html! {
        <div class="controls">
            <Button
                class="main"
                word={language.say(if is_listed { words::IN_LIST } else { words::ADD_TO_LIST })}
                disabled={is_listed || list.len() >= MAX_PUZZLES}
                on_press={add}
            />
            <Link
                href={game_address(&format!("puzzle={puzzle}{look}&saving=off"))}
                text={language.say(words::PLAY_IT)}
            />
        </div>
    }
}
