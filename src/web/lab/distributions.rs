//! How often each score occurs: two boards side by side, and an experiment.

use std::collections::{BTreeMap, BTreeSet};

use yew::prelude::*;

use super::jobs::{Count, Deal};
use super::view_link::{ViewLink, row, too_large, use_view_link};
use crate::drawing::charts::Axes;
use crate::engine::Board;
use crate::engine::counting::{self, Distribution, MOST_ENUMERATED, impossible_scores, score};
use crate::game::classic as classic_game;
use crate::game::text::{Language, classic, maths as words, pages};
use crate::web::browser::page;
use crate::web::components::markup::{group, paragraph};
use crate::web::kit::form::{self, button, select, styled_button};
use crate::web::kit::frame::PageProps;
use crate::web::kit::jobs::{Work, use_job};
use crate::web::kit::layout::{cell, chart, columns, headings, remark, section, status, table};
use crate::web::kit::working;

const PRESETS: [&str; 8] = ["4x6", "4x6n", "4x8n", "4x10n", "5x8", "4x6e", "4x6ne", "5x9ne"];
const MOST_DEALT: u32 = 10_000_000;

/// The presets, and every part of a board.
pub fn board_choice(
    language: Language,
    board: Board,
    most_places: usize,
    on_change: Callback<Board>,
) -> Html {
    let presets: Vec<Board> = PRESETS.iter().filter_map(|preset| preset.parse().ok()).collect();
    let other = (!presets.contains(&board)).then(|| (board, words::OTHER.fill(language, [])));
    let name = |preset: Board| match classic_game::PRESETS
        .iter()
        .position(|known| *known == preset.to_string())
    {
        Some(index) => format!("{preset}: {}", language.say(&classic::PRESETS[index])),
        None => preset.to_string(),
    };
    let options = presets.into_iter().map(|preset| (preset, name(preset))).chain(other);
    group(
        "controls",
        vec![
            select(language.say(&words::PRESET), options, &board, on_change.clone()),
            form::board(language, board, most_places, on_change),
        ],
    )
}

/// The shares of up to two distributions, over the scores that either has.
pub fn bars(across: &str, up: &str, named: &[(&str, &Distribution)]) -> Html {
    let scores = scores_of(named.iter().map(|(_, distribution)| *distribution));
    let series: Vec<_> = named
        .iter()
        .map(|(_, distribution)| scores.iter().map(|&score| distribution.percent(score)).collect())
        .collect();
    let svg =
        Axes { across, up, labels: scores.iter().map(u32::to_string).collect() }.bars(&series, &[]);
    let legend: Vec<_> =
        ["series-0", "series-1"].into_iter().zip(named.iter().map(|(name, _)| *name)).collect();
    chart(&format!("{across}: {up}"), svg, &legend)
}

fn scores_of<'a>(distributions: impl Iterator<Item = &'a Distribution>) -> BTreeSet<u32> {
    distributions.flat_map(|distribution| distribution.counts.keys().copied()).collect()
}

#[component]
pub fn Distributions(&PageProps { language }: &PageProps) -> Html {
    let link = use_view_link(language);
    let boards = [("board", Board::sized(4, 6)), ("beside", Board::sized(5, 8))]
        .map(|(name, usual)| link.board(name, Board::MAX_PLACES, usual));
    let (seed, dealt) =
        (link.number("seed", 0..=u64::MAX), link.number("dealt", 0..=MOST_DEALT).unwrap_or(0));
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

    let results = working::view(language, &counting, |all| {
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
                    working::view(language, &dealing, |sample| experiment(language, exact, sample)),
                ],
            )
        }));
        left.extend(
            counted.iter().map(|(board, counts)| impossible(language, *board, counts, boards)),
        );
        columns(left, vec![figures(language, &named)])
    });
    let data = match &counting.0 {
        Work::Done(all) => Some(counted(all)),
        _ => None,
    };
    let data = data.map(|counted| {
        let mut tables: Vec<_> =
            counted.into_iter().map(|(board, all)| (board.to_string(), all)).collect();
        if let Work::Done(sample) = &dealing.0 {
            tables.push((format!("{} dealt", boards[0]), (**sample).clone()));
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
