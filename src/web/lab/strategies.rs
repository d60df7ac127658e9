//! The classic game's strategies, side by side.

use yew::prelude::*;

use super::board_choice::board_choice;
use super::jobs::Compare;
use super::sharing::{Rows, row};
use super::view_link::{too_large, use_view_link};
use crate::drawing::charts::Axes;
use crate::engine::strategy::{Method, total_guesses};
use crate::engine::{Board, Puzzle};
use crate::game::text::{Language, classic, maths as words, pages};
use crate::web::components::markup::{group, text};
use crate::web::kit::frame::PageProps;
use crate::web::kit::jobs::use_job;
use crate::web::kit::layout::{cell, chart, headings, remark, table};

const MOST_CODES: u64 = 32_768;

type Histograms = [(Method, Vec<u64>)];

#[component]
pub fn Strategies(&PageProps { language }: &PageProps) -> Html {
    let link = use_view_link(language);
    let board = link.board("board", Puzzle::MAX_PLACES, Board::sized(4, 6));
    let refusal = too_large(language, board, MOST_CODES);
    let comparing = use_job(refusal.is_none().then(|| Compare(board.to_string())));
    let results = comparing.view(language, |all| {
        let left_out = Method::Optimal
            .check(board)
            .err()
            .map(|limit| remark(words::OPTIMAL_LEFT_OUT.fill(language, [&limit.most_codes])));
        group(
            "stack",
            vec![
                figures(language, board, all),
                remark(language.say(&words::HOW_THEY_CHOOSE)),
                left_out.unwrap_or_default(),
                charts(language, board, all),
            ],
        )
    });
    let data = comparing.output().map(|all| Callback::from(move |()| rows(board, &all)));
    let parts = vec![
        board_choice(language, board, Puzzle::MAX_PLACES, link.set("board", &[])),
        refusal.unwrap_or(results),
    ];
    link.page(words::ABOUT_STRATEGIES.fill(language, []), parts, data)
}

fn turns(all: &Histograms) -> Vec<String> {
    (1..=all.iter().map(|(_, counts)| counts.len()).max().unwrap_or(0))
        .map(|turn| turn.to_string())
        .collect()
}

fn figures(language: Language, board: Board, all: &Histograms) -> Html {
    let turns = turns(all);
    let mut names = Vec::from(
        [&classic::STRATEGY, &words::MEAN, &words::WORST, &classic::TOTAL]
            .map(|name| language.say(name)),
    );
    names.extend(turns.iter().map(String::as_str));
    let line = |(method, counts): &(Method, Vec<u64>)| {
        let total = total_guesses(counts);
        let mean = pages::decimal(language, total as f64 / board.code_count() as f64, 4);
        let histogram = (0..turns.len()).map(|turn| counts.get(turn).map(cell).unwrap_or_default());
        [cell(classic::method(language, *method)), cell(mean), cell(counts.len()), cell(total)]
            .into_iter()
            .chain(histogram)
            .collect()
    };
    table(language.say(&words::STRATEGIES), headings(&names), all.iter().map(line))
}

fn charts(language: Language, board: Board, all: &Histograms) -> Html {
    let share = |count: &u64| 100.0 * *count as f64 / board.code_count() as f64;
    let highest = all.iter().flat_map(|(_, counts)| counts).map(share).fold(0.0, f64::max);
    let axes = Axes {
        across: language.say(&words::GUESS_COUNT),
        up: language.say(&words::PERCENT_OF_SECRETS),
        labels: turns(all),
    };
    let one = |(method, counts): &(Method, Vec<u64>)| {
        let name = classic::method(language, *method);
        group(
            "",
            vec![
                text("caption", name),
                chart(
                    name,
                    axes.bars_up_to(highest, &[counts.iter().map(share).collect()], &[]),
                    &[],
                ),
            ],
        )
    };
    group("multiples", all.iter().map(one).collect())
}

fn rows(board: Board, all: &Histograms) -> Rows {
    let lines = all.iter().flat_map(|(method, counts)| {
        (1..)
            .zip(counts)
            .map(move |(turn, count): (u32, _)| row([&board, &method.name(), &turn, count]))
    });
    [row([&"board", &"method", &"guesses", &"secrets"])].into_iter().chain(lines).collect()
}
