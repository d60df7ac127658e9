//! A board and its clues, edited as pictures or in the notation.

use yew::prelude::*;

use super::board_fields::BoardFields;
use super::controls::{Select, SignButton, numbers};
use super::entry::{Entry, parsing};
use super::layout::{Remark, Status};
use crate::classroom::editor::{self, moved_to, replaced, with_flower};
use crate::engine::typed::Typed;
use crate::engine::{Board, Clue, Code, Kind, Problem, Rule};
use crate::game::wording;
use crate::text::{Language, flowers, lesson, pages};
use crate::web::browser::page;
use crate::web::widgets::{Button, Drawing, Flower, Text, sends};

#[derive(PartialEq, Properties)]
pub struct ProblemEditorProps {
    pub language: Language,
    pub problem: Problem,
    pub most_places: usize,
    /// The indices of the clues that contradict each other.
    pub clashing: Vec<usize>,
    /// The indices of those that are not needed.
    #[prop_or_default]
    pub spare: Vec<usize>,
    pub on_change: Callback<Problem>,
    /// Hears whether its text is refused, and so is not `problem`.
    pub on_fault: Callback<bool>,
    /// Hears of a text in digits. Its own text is in letters, so letters say nothing.
    #[prop_or_default]
    pub on_digits: Callback<()>,
}

#[component]
pub fn ProblemEditor(props: &ProblemEditorProps) -> Html {
    let &ProblemEditorProps { language, ref problem, most_places, ref on_change, .. } = props;
    let (board, clues) = (problem.board(), || problem.clues().to_vec());
    // Another board may change the clues. Going back to the first brings them back, until one is edited.
    let written = use_mut_ref(|| problem.clone());
    if moved_to(&written.borrow(), board) != *problem {
        written.replace(problem.clone());
    }
    let assumed = use_state_eq(|| None);
    let take_text = {
        let (assumed, on_digits) = (assumed.setter(), props.on_digits.clone());
        on_change.reform(move |typed: Typed| {
            assumed.set(typed.assumed.map(|_| typed.read.clone()));
            typed.in_digits.then(|| on_digits.emit(()));
            typed.read
        })
    };
    let is_full = problem.clues().len() >= Problem::MAX_CLUES;
    let set_clues = on_change.filter_reform(move |clues| Problem::new(board, clues).ok());
    let set_clues = Callback::from(move |clues| set_clues.emit(clues).unwrap_or_default());
    let replace = |index| {
        let clues = clues();
        set_clues.reform(move |clue| replaced(&clues, index, clue))
    };
    // A faulty text goes too, also where there was no clue to remove.
    let times_cleared = use_state(|| 0u32);
    let clear = {
        let times = times_cleared.clone();
        set_clues.reform(move |()| {
            times.set(*times + 1);
            Vec::new()
        })
    };
    let add = {
        let clues = clues();
        set_clues.reform(move |()| {
            let clue = Clue { guess: page::random_code(board), feedback: board.dots(0, 0) };
            [&clues[..], &[clue]].concat()
        })
    };
    html! {
        <div class="stack">
            <BoardFields
                {language}
                {board}
                {most_places}
                on_change={on_change.reform(move |board| moved_to(&written.borrow(), board))}
            />
            <div class="stack tight">
                for (index, &clue) in problem.clues().iter().enumerate() {
                    <div
                        key={index}
                        class="edited-clue"
                        role="group"
                        aria-label={wording::clue(language, index, clue, false)}
                    >
                        <Text class="number" text={(index + 1).to_string()} />
                        { clue_fields(language, board, clue, replace(index).reform(Some)) }
                        <SignButton
                            sign="×"
                            label={pages::remove_clue(language, index + 1)}
                            on_press={sends(&replace(index), None)}
                        />
                        if props.clashing.contains(&index) {
                            <Text class="badge bad" text={language.say(pages::CLASHES)} />
                        } else if props.spare.contains(&index) {
                            <Text class="badge" text={language.say(lesson::SPARE)} />
                        }
                    </div>
                }
            </div>
            <div class="controls">
                <Button word={language.say(pages::ADD_CLUE)} disabled={is_full} on_press={add} />
                <Button word={language.say(pages::CLEAR)} on_press={clear} />
            </div>
            if is_full {
                <Remark text={pages::most_clues(language, Problem::MAX_CLUES)} />
            }
            <Entry
                key={*times_cleared}
                tall=true
                label={language.say(pages::AS_TEXT)}
                value={problem.to_string()}
                take={parsing(move |text| editor::read(language, text, most_places), take_text)}
                on_fault={&props.on_fault}
            />
            if assumed.as_ref() == Some(problem) {
                <Status test_id="assumed" lines={vec![pages::note(language, wording::assumed(language, board))]} />
            }
            <Remark text={language.say(pages::HOW_TO_TYPE)} />
        </div>
    }
}

fn clue_fields(language: Language, board: Board, clue: Clue, on_change: Callback<Clue>) -> Html {
    let Clue { guess, feedback } = clue;
    let (green, orange, places) = (feedback.green, feedback.orange, board.places() as u8);
    let set_dots = on_change
        .reform(move |(green, orange)| Clue { guess, feedback: board.dots(green, orange) });
    let dots = |name: &'static str, label, chosen: u8, most: u8, on_change: Callback<u8>| {
        html! {
            <div class="dot-field">
                <Drawing class="dot" {name} />
                <Select<u8>
                    label={language.say(label)}
                    options={numbers(0..=most)}
                    {chosen}
                    {on_change}
                />
            </div>
        }
    };
    let set_green = set_dots.reform(move |green| (green, orange));
    let set_orange = set_dots.reform(move |orange| (green, orange));
    html! {
        <>
            <CodeFields
                {language}
                {board}
                code={guess}
                on_change={on_change.reform(move |guess| Clue { guess, feedback })}
            />
            { dots("dot-green", pages::GREEN_DOTS, green, places, set_green) }
            if board.rule() != Rule::Exact {
                { dots("dot-orange", pages::ORANGE_DOTS, orange, places - green, set_orange) }
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct CodeFieldsProps {
    pub language: Language,
    pub board: Board,
    pub code: Code,
    pub on_change: Callback<Code>,
}

#[component]
pub fn CodeFields(
    &CodeFieldsProps { language, board, code, ref on_change }: &CodeFieldsProps,
) -> Html {
    let name = |kind| flowers::name(language.with_digits(false), kind);
    let named = |kind: Kind| (kind, format!("{} {} ({kind})", kind.digit(), name(kind)));
    let options: Vec<_> = board.kinds().map(named).collect();
    html! {
        for (place, &kind) in code.iter().enumerate() {
            <div key={place} class="flower-field">
                <Flower {kind} />
                <Select<Kind>
                    label={pages::place(language, place + 1)}
                    options={options.clone()}
                    chosen={kind}
                    on_change={on_change.reform(move |kind| with_flower(board, code, place, kind))}
                />
            </div>
        }
    }
}
