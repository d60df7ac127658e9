//! How often each score occurs: two boards side by side, and an experiment.

use std::collections::BTreeMap;

use yew::prelude::*;

use super::board_choice::board_choice;
use super::jobs::{Count, Deal};
use super::score_chart::{bars, scores_of};
use super::sharing::row;
use super::view_link::{ViewLink, too_large, use_view_link};
use crate::engine::Board;
use crate::engine::counting::{self, Distribution, MOST_ENUMERATED, impossible_scores, score};
use crate::game::text::{Language, maths as words, pages};
use crate::web::browser::page;
use crate::web::components::markup::{group, paragraph};
use crate::web::kit::form::{button, styled_button};
use crate::web::kit::frame::PageProps;
use crate::web::kit::jobs::use_job;
use crate::web::kit::layout::{cell, columns, headings, remark, section, status, table};

const MOST_DEALT: u32 = 10_000_000;

#[component]
pub fn Distributions(&PageProps { language }: &PageProps) -> Html {
    let link = use_view_link(language);
    let boards = [("board", Board::sized(4, 6)), ("beside", Board::sized(5, 8))]
        .map(|(name, usual)| link.board(name, Board::MAX_PLACES, usual));
    let seed = link.number("seed", 0..=u64::MAX);
    let dealt = link.number("dealt", 0..=MOST_DEALT).unwrap_or(0);
    let counting = use_job(Some(Count(boards.map(|board| board.to_string()))));
    let dealing =
        use_job((dealt > 0).then(|| Deal(boards[0].to_string(), seed.unwrap_or(0), dealt)));
    let counted = |all: &[Option<Distribution>; 2]| -> Vec<_> {
        boards
            .into_iter()
            .zip(all.clone())
            .filter_map(|(board, counts)| Some((board, counts?)))
            .collect()
    };

    let results = counting.view(language, |all| {
        let counted = counted(all);
        let scaled: Vec<_> =
            counted.iter().map(|(board, counts)| on_common_scale(*board, counts, boards)).collect();
        let names: Vec<_> = counted.iter().map(|(board, _)| board.to_string()).collect();
        let named: Vec<_> = names.iter().map(String::as_str).zip(&scaled).collect();
        let mut left: Vec<_> = boards
            .iter()
            .zip(all)
            .filter(|(_, counts)| counts.is_none())
            .filter_map(|(&board, _)| too_large(language, board, MOST_ENUMERATED))
            .collect();
        left.push(bars(language.say(&words::SCORE), language.say(&words::PERCENT), &named));
        left.extend(all[0].as_ref().map(|exact| {
            section(
                language.say(&words::EXPERIMENT),
                vec![
                    dealer(&link, seed, dealt),
                    dealing.view(language, |sample| experiment(language, exact, sample)),
                ],
            )
        }));
        left.extend(
            counted.iter().map(|(board, counts)| impossible(language, *board, counts, boards)),
        );
        columns(left, vec![figures(language, &named)])
    });
    let data = counting.output().map(|all| {
        let mut tables: Vec<_> =
            counted(&all).into_iter().map(|(board, all)| (board.to_string(), all)).collect();
        if let Some(sample) = dealing.output() {
            tables.push((format!("{} dealt", boards[0]), (*sample).clone()));
        }
        Callback::from(move |()| {
            let rows = tables.iter().flat_map(|(board, all)| {
                all.counts
                    .iter()
                    .map(move |(score, count)| row([board, score, count, &all.pairs()]))
            });
            [row([&"board", &"score", &"count", &"pairs"])].into_iter().chain(rows).collect()
        })
    });
    let choice = |title, board, on_change| {
        vec![section(
            language.say(title),
            vec![board_choice(language, board, Board::MAX_PLACES, on_change)],
        )]
    };
    let choices = columns(
        choice(&words::FIRST_BOARD, boards[0], link.set("board", &["dealt"])),
        choice(&words::SECOND_BOARD, boards[1], link.set("beside", &[])),
    );
    link.page(words::ABOUT_DISTRIBUTIONS.fill(language, []), vec![choices, results], data)
}

/// Beside a board of ten places or more, a smaller one counts 100 a green too.
fn common_score(board: Board, score: u32, boards: [Board; 2]) -> u32 {
    let green = |board: Board| counting::score(board, board.dots(1, 0));
    if green(board) == 10 && boards.map(green).contains(&100) {
        score / 10 * 100 + score % 10
    } else {
        score
    }
}

fn on_common_scale(board: Board, distribution: &Distribution, boards: [Board; 2]) -> Distribution {
    Distribution {
        counts: distribution
            .counts
            .iter()
            .map(|(&score, &count)| (common_score(board, score, boards), count))
            .collect(),
    }
}

fn share(language: Language, distribution: &Distribution, score: u32) -> String {
    match distribution.percent(score) {
        0.0 => String::new(),
        ..0.00005 => format!("< {}", pages::decimal(language, 0.0001, 4)),
        percent => pages::decimal(language, percent, 4),
    }
}

fn figures(language: Language, named: &[(&str, &Distribution)]) -> Html {
    let mut names = vec![words::SCORE.fill(language, [])];
    names.extend(named.iter().flat_map(|(name, _)| {
        [format!("{name}: {}", language.say(&words::PAIRS)), "%".to_owned()]
    }));
    let line = |first: Html, cells: &dyn Fn(&Distribution) -> [String; 2]| {
        [first].into_iter().chain(named.iter().flat_map(|(_, all)| cells(all).map(cell))).collect()
    };
    let of_score = |score| {
        line(cell(score), &|all| [all.count(score).to_string(), share(language, all, score)])
    };
    let sums = [
        line(cell(language.say(&words::PAIRS)), &|all| [all.pairs().to_string(), String::new()]),
        line(cell(language.say(&words::MEAN)), &|all| {
            [pages::decimal(language, all.mean(), 4), String::new()]
        }),
    ];
    let rows = scores_of(named.iter().map(|(_, all)| *all)).into_iter().map(of_score).chain(sums);
    table(
        language.say(&words::DISTRIBUTIONS),
        headings(&names.iter().map(String::as_str).collect::<Vec<_>>()),
        rows,
    )
}

fn impossible(
    language: Language,
    board: Board,
    distribution: &Distribution,
    boards: [Board; 2],
) -> Html {
    let mut by_reason: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for (dots, reason) in impossible_scores(board, distribution) {
        by_reason
            .entry(words::impossible(language, reason))
            .or_default()
            .push(common_score(board, score(board, dots), boards).to_string());
    }
    let mut lines: Vec<_> = by_reason
        .into_iter()
        .map(|(reason, scores)| paragraph("", format!("{}: {reason}", scores.join(", "))))
        .collect();
    lines.extend(lines.is_empty().then(|| remark(language.say(&words::ALL_POSSIBLE))));
    section(words::IMPOSSIBLE.fill(language, [&board]), lines)
}

fn dealer(link: &ViewLink, seed: Option<u64>, dealt: u32) -> Html {
    let deal = |more: u32| {
        let (language, link) = (link.language, link.clone());
        let on_press = move |_| {
            let seed = seed.unwrap_or_else(|| page::random_seed().0);
            link.change(&[
                ("seed", Some(seed.to_string())),
                ("dealt", Some((dealt + more).to_string())),
            ]);
        };
        styled_button(
            "",
            words::DEAL.fill(language, [&more]),
            (dealt + more <= MOST_DEALT).then(|| on_press.into()),
        )
    };
    let mut buttons = Vec::from([10, 1000, 100_000].map(deal));
    buttons
        .push(button(link.language.say(&words::RESET), link.set("dealt", &["seed"]).reform(|_| 0)));
    group("controls", buttons)
}

fn experiment(language: Language, exact: &Distribution, sample: &Distribution) -> Html {
    let gap = exact
        .counts
        .keys()
        .map(|&score| (exact.percent(score) - sample.percent(score)).abs())
        .fold(0.0, f64::max);
    group(
        "stack",
        vec![
            status(
                "dealt",
                vec![
                    words::DEVIATION
                        .fill(language, [&sample.pairs(), &pages::decimal(language, gap, 2)]),
                ],
            ),
            bars(
                language.say(&words::SCORE),
                language.say(&words::PERCENT),
                &[(language.say(&words::EXACT), exact), (language.say(&words::DEALT), sample)],
            ),
        ],
    )
}
