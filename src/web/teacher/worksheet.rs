//! The lesson's puzzles on paper, with an answer key.

use std::rc::Rc;

use yew::prelude::*;

use super::lesson_words::use_words;
use crate::classroom::lesson::Lesson;
use crate::classroom::wording::printed_proofs;
use crate::engine::grid::Grid;
use crate::engine::{Board, Puzzle, Rule};
use crate::text::{Language, lesson as words, menus, pages, parts, play};
use crate::web::browser::page;
use crate::web::kit::jobs::use_sliced;
use crate::web::kit::{Checkbox, Errors, Remark, Sheet};
use crate::web::widgets::{Button, ClueList, CodeRow, Key, ShownMarks, Text};

#[derive(PartialEq, Properties)]
pub struct WorksheetProps {
    pub language: Language,
    pub lesson: Lesson,
    pub puzzles: Vec<Rc<Puzzle>>,
}

#[component]
pub fn Worksheet(&WorksheetProps { language, ref lesson, ref puzzles }: &WorksheetProps) -> Html {
    let extras = use_state(|| (true, false));
    let (with_key, with_proofs) = *extras;
    let set_extras = Callback::from(move |wanted| extras.set(wanted));
    let wanted = lesson.language.unwrap_or(language).with_digits(lesson.shows_digits());
    let is_loading = use_words(wanted);
    let to_prove = (with_proofs && wanted.is_installed()).then(|| (wanted, puzzles.clone()));
    let proving = use_sliced(to_prove, |(language, puzzles), done| {
        Box::pin(async move { printed_proofs(language, &puzzles, &done).await })
    });
    let proofs = proving.output().unwrap_or_default();
    if puzzles.is_empty() {
        return html! { <Remark text={language.say(words::EMPTY_LIST)} /> };
    }
    html! {
        <>
            <div class="controls screen-only">
                <Button
                    class="main"
                    word={language.say(words::PRINT)}
                    disabled={with_proofs && proofs.is_empty()}
                    on_press={|()| drop(page::window().print())}
                />
                <Checkbox
                    label={language.say(words::WITH_KEY)}
                    checked={with_key}
                    on_change={set_extras.reform(move |key| (key, key && with_proofs))}
                />
                <Checkbox
                    label={language.say(words::WITH_PROOFS)}
                    checked={with_proofs}
                    on_change={set_extras.reform(move |proofs| (proofs || with_key, proofs))}
                />
                { proving.view(language, |_| Html::default()) }
            </div>
            if wanted.is_installed() {
                <div lang={wanted.tag()} dir={wanted.say(parts::DIRECTION)} class={classes!(wanted.has_digits().then_some("digits"))}>
                    { tasks(wanted, lesson.heading(), puzzles) }
                    if with_key {
                        { answers(wanted, lesson.heading(), puzzles, &proofs) }
                    }
                </div>
            } else if !is_loading {
                <Errors causes={vec![menus::language_missing(language, wanted.own_name())]} />
            }
        </>
    }
}

fn tasks(language: Language, title: &str, puzzles: &[Rc<Puzzle>]) -> Html {
    html! {
        <div class="paper">
            <div class="paper-head">
                <Text tag="h2" text={title.to_owned()} />
                <Text class="name-line" text={language.say(words::NAME_LINE)} />
            </div>
            <Text tag="p" text={language.say(words::TASK)} />
            <Key {language} board={Board::sized(1, 2)} />
            <div class="tasks">
                for (number, puzzle) in (1..).zip(puzzles) { { task(language, number, puzzle) } }
            </div>
        </div>
    }
}

fn task(language: Language, number: usize, puzzle: &Puzzle) -> Html {
    let board = puzzle.board();
    html! {
        <div key={number} class="task">
            <Text class="task-number" text={number.to_string()} />
            <Sheet {board}>
                <ClueList {language} clues={puzzle.clues().to_vec()} rule={board.rule()} />
                <ShownMarks {language} {board} left={Grid::of_board(board)} />
            </Sheet>
            if !board.repeats() {
                <Remark text={language.say(play::NOTE_NO_REPEATS)} />
            }
            if board.rule() == Rule::Paper {
                <Remark text={language.say(play::NOTE_PAPER)} />
            } else if board.rule() == Rule::Exact {
                <Remark text={language.say(pages::EXACT)} />
            }
        </div>
    }
}

fn answers(
    language: Language,
    title: &str,
    puzzles: &[Rc<Puzzle>],
    proofs: &[Vec<String>],
) -> Html {
    let class = if proofs.is_empty() { "task" } else { "task reasoned" };
    html! {
        <div class="paper">
            <Text
                tag="h2"
                text={parts::labelled(language, title, language.say(words::ANSWER_KEY))}
            />
            <div class="tasks">
                for (number, puzzle) in (1usize..).zip(puzzles) {
                    <div key={number} {class}>
                        <Text class="task-number" text={number.to_string()} />
                        <CodeRow {language} code={puzzle.answer()} />
                        if let Some(steps) = proofs.get(number - 1) {
                            <div class="stack tight">
                                for (key, step) in steps.iter().enumerate() {
                                    <Text {key} tag="p" text={step.clone()} />
                                }
                            </div>
                        }
                    </div>
                }
            </div>
        </div>
    }
}
