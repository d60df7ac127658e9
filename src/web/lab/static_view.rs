//! The static game: choose a set of guesses, check it, search for one, and play it.

use yew::prelude::*;

use super::board_choice::BoardChoice;
use super::jobs::{CheckSet, FindSet};
use super::sharing::row;
use super::static_play::StaticPlay;
use super::view_link::{self, too_large, use_view_link};
use crate::classroom::editor::replaced;
use crate::engine::strategy::static_game::MOST_SEARCHED;
use crate::engine::{Board, Code, Problem, Puzzle, Seed};
use crate::game::lab::codes::{from_texts, read_codes, to_texts, write_codes};
use crate::text::{Language, lab, phrases};
use crate::web::browser::page;
use crate::web::kit::frame::PageProps;
use crate::web::kit::jobs::use_job;
use crate::web::kit::{CodeFields, Entry, Remark, Section, SignButton, Status, parsing};
use crate::web::widgets::{Button, CodeRow, Text, sends};

/// What a change of the guesses outdates: the feedback has been seen.
const PLAYED: &[&str] = &["seed", "answer", "draft"];

#[component]
pub fn StaticView(&PageProps { language }: &PageProps) -> Html {
    let link = use_view_link(language);
    let board = link.board("board", Puzzle::MAX_PLACES, Board::sized(3, 4));
    let examples = || (0..2).map(|index| board.random_code(&mut Seed(1).random(index))).collect();
    let guesses = link.codes("guesses", board).unwrap_or_else(examples);
    let set = view_link::set("guesses", PLAYED).reform(|guesses: Vec<Code>| write_codes(&guesses));
    let searched = link.number("search", 0..=1) == Some(1);
    let seed = link.number("seed", 0..=u64::MAX);
    let [given, draft] = ["answer", "draft"].map(|name| link.codes(name, board)?.first().copied());
    let is_refused = use_state_eq(|| false);
    let on_fault = use_callback(is_refused.setter(), |now, is_refused| is_refused.set(now));
    let refusal = too_large(language, board, MOST_SEARCHED);
    let checking = use_job(Some(CheckSet(board.to_string(), to_texts(&guesses))));
    let searching = use_job((searched && refusal.is_none()).then(|| FindSet(board.to_string())));

    let verdict = checking.view(language, |confused| {
        let verdict =
            language.say(if confused.is_empty() { lab::SEPARATES } else { lab::CONFUSES });
        html! {
            <div class="stack">
                <Status test_id="separates" lines={vec![verdict.to_owned()]} />
                { pictures(language, confused) }
            </div>
        }
    });
    let found = searching.view(language, |(found, minimal)| {
        let words = if *minimal {
            lab::minimal(language, found.len())
        } else {
            lab::not_proved(language, found.len())
        };
        html! {
            <div class="stack">
                <Status test_id="found" lines={vec![words]} />
                { pictures(language, found) }
                <div class="controls">
                    <Button
                        word={language.say(lab::USE_THEM)}
                        on_press={sends(&set, from_texts(found))}
                    />
                </div>
            </div>
        }
    });
    let set_board = view_link::set("board", &["guesses", "seed", "answer", "draft", "search"]);
    let view = html! {
        <>
            <BoardChoice
                {language}
                {board}
                most_places={Puzzle::MAX_PLACES}
                on_change={set_board}
            />
            <div class="columns">
                <div class="stack">
                    <Section title={language.say(lab::GUESSES)}>
                        { editor(language, board, &guesses, &set, on_fault) }
                        if !*is_refused {
                            { verdict }
                        }
                        <div class="controls">
                            <Button
                                word={language.say(lab::SEARCH)}
                                on_press={sends(&view_link::set("search", &[]), 1)}
                            />
                        </div>
                        { refusal.filter(|_| searched).unwrap_or(found) }
                    </Section>
                </div>
                <div class="stack">
                    <Section title={language.say(lab::PLAY)}>
                        <StaticPlay
                            {language}
                            {board}
                            guesses={guesses.clone()}
                            {seed}
                            {given}
                            {draft}
                        />
                    </Section>
                </div>
            </div>
        </>
    };
    let data = move |()| {
        let rows = guesses.iter().map(|guess| row([&board, guess]));
        [row([&"board", &"guess"])].into_iter().chain(rows).collect()
    };
    link.page(language.say(lab::ABOUT_STATIC), Some(data.into()), view)
}

fn pictures(language: Language, codes: &[String]) -> Html {
    html! {
        <div class="controls">
            for (key, code) in from_texts(codes).into_iter().enumerate() {
                <CodeRow {key} {language} {code} />
            }
        </div>
    }
}

fn editor(
    language: Language,
    board: Board,
    guesses: &[Code],
    set: &Callback<Vec<Code>>,
    on_fault: Callback<bool>,
) -> Html {
    let replace = |index| {
        let guesses = guesses.to_vec();
        set.reform(move |guess| replaced(&guesses, index, guess))
    };
    let known = guesses.to_vec();
    let add = set.reform(move |()| [&known[..], &[page::random_code(board)]].concat());
    html! {
        <>
            <div class="stack tight">
                for (index, &code) in guesses.iter().enumerate() {
                    <div
                        key={index}
                        class="edited-clue"
                        role="group"
                        aria-label={phrases::names(language, &code)}
                    >
                        <Text class="number" text={(index + 1).to_string()} />
                        <CodeFields
                            {language}
                            {board}
                            {code}
                            on_change={replace(index).reform(Some)}
                        />
                        <SignButton
                            sign="×"
                            label={lab::remove_guess(language, index + 1)}
                            on_press={sends(&replace(index), None)}
                        />
                    </div>
                }
            </div>
            <div class="controls">
                <Button
                    word={language.say(lab::ADD_GUESS)}
                    disabled={guesses.len() >= Problem::MAX_CLUES}
                    on_press={add}
                />
            </div>
            if guesses.len() >= Problem::MAX_CLUES {
                <Remark text={lab::too_many_guesses(language, Problem::MAX_CLUES)} />
            }
            <Entry
                label={language.say(lab::GUESSES_AS_TEXT)}
                value={write_codes(guesses)}
                take={parsing(move |text| read_codes(language, board, text), set.clone())}
                {on_fault}
            />
        </>
    }
}
