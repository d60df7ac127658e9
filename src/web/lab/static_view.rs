//! The static game: choose a set of guesses, check it, search for one, and play it.

use yew::prelude::*;

use super::board_choice::board_choice;
use super::codes::{from_texts, read_codes, to_texts, write_codes};
use super::jobs::{CheckSet, FindSet};
use super::sharing::row;
use super::static_play::use_game;
use super::view_link::{too_large, use_view_link};
use crate::engine::strategy::static_game::MOST_SEARCHED;
use crate::engine::{Board, Code, Problem, Puzzle, Seed};
use crate::game::text::{Language, flowers, maths as words};
use crate::web::browser::page;
use crate::web::components::art;
use crate::web::components::markup::{group, text};
use crate::web::kit::form::{self, button, sign_button, styled_button};
use crate::web::kit::frame::PageProps;
use crate::web::kit::jobs::use_job;
use crate::web::kit::layout::{columns, section, status};
use crate::web::kit::problem_editor::code_fields;

/// What a change of the guesses outdates: the feedback has been seen.
const PLAYED: &[&str] = &["seed", "answer"];

#[component]
pub fn StaticView(&PageProps { language }: &PageProps) -> Html {
    let link = use_view_link(language);
    let board = link.board("board", Puzzle::MAX_PLACES, Board::sized(3, 4));
    let guesses =
        link.read("guesses", |text| read_codes(language, board, text)).unwrap_or_else(|| {
            (0..2).map(|index| board.random_code(&mut Seed(1).random(index))).collect()
        });
    let set = link.set("guesses", PLAYED).reform(|guesses: Vec<Code>| write_codes(&guesses));
    let searched = link.number("search", 0..=1) == Some(1);
    let refusal = too_large(language, board, MOST_SEARCHED);
    let checking = use_job(Some(CheckSet(board.to_string(), to_texts(&guesses))));
    let searching = use_job((searched && refusal.is_none()).then(|| FindSet(board.to_string())));
    let game = use_game(&link, board, &guesses);

    let pictures = |texts: &[String]| {
        group(
            "controls",
            from_texts(texts).into_iter().map(|code| art::code(language, code)).collect(),
        )
    };
    let verdict = checking.view(language, |confused| {
        let words = if confused.is_empty() { &words::SEPARATES } else { &words::CONFUSES };
        group(
            "stack",
            vec![status("separates", vec![words.fill(language, [])]), pictures(confused)],
        )
    });
    let found = searching.view(language, |(found, minimal)| {
        let words = if *minimal { &words::MINIMAL } else { &words::NOT_PROVED };
        let codes = from_texts(found);
        let take = button(language.say(&words::USE_THEM), set.reform(move |_| codes.clone()));
        group(
            "stack",
            vec![
                status("found", vec![words.fill(language, [&found.len()])]),
                pictures(found),
                group("controls", vec![take]),
            ],
        )
    });
    let search = refusal.filter(|_| searched).unwrap_or(found);
    let start = button(language.say(&words::SEARCH), link.set("search", &[]).reform(|_| 1));
    let parts = vec![
        board_choice(
            language,
            board,
            Puzzle::MAX_PLACES,
            link.set("board", &["guesses", "seed", "answer", "search"]),
        ),
        columns(
            vec![section(
                language.say(&words::GUESSES),
                [
                    editor(language, board, &guesses, &set),
                    vec![verdict, group("controls", vec![start]), search],
                ]
                .concat(),
            )],
            vec![section(language.say(&words::PLAY), game)],
        ),
    ];
    let data = move |()| {
        [row([&"board", &"guess"])]
            .into_iter()
            .chain(guesses.iter().map(|guess| row([&board, guess])))
            .collect()
    };
    link.page(words::ABOUT_STATIC.fill(language, []), parts, Some(data.into()))
}

fn editor(
    language: Language,
    board: Board,
    guesses: &[Code],
    set: &Callback<Vec<Code>>,
) -> Vec<Html> {
    let line = |(index, &guess): (usize, &Code)| {
        let guesses = guesses.to_vec();
        let replace = set.reform(move |guess: Option<Code>| {
            [&guesses[..index], guess.as_slice(), &guesses[index + 1..]].concat()
        });
        let mut parts = vec![text("number", (index + 1).to_string())];
        parts.extend(code_fields(language, board, guess, &replace.reform(Some)));
        parts.push(sign_button(
            "×",
            words::REMOVE_GUESS.fill(language, [&(index + 1)]),
            Some(replace.reform(|_| None)),
        ));
        html! { <div class="edited-clue" role="group" aria-label={flowers::row(language, guess)}>{ parts }</div> }
    };
    let known = guesses.to_vec();
    let add = set.reform(move |_| [&known[..], &[page::random_code(board)]].concat());
    vec![
        group("stack tight", guesses.iter().enumerate().map(line).collect()),
        group(
            "controls",
            vec![styled_button(
                "",
                language.say(&words::ADD_GUESS),
                (guesses.len() < Problem::MAX_CLUES).then_some(add),
            )],
        ),
        form::parsed(
            "long",
            language.say(&words::GUESSES_AS_TEXT),
            write_codes(guesses),
            move |text| read_codes(language, board, text),
            set.clone(),
        ),
    ]
}
