//! How often each score occurs: two boards side by side, and an experiment.

use std::collections::BTreeMap;

use yew::prelude::*;

use super::board_choice::BoardChoice;
use super::jobs::{Count, Deal};
use super::score_chart::ScoreChart;
use super::sharing::row;
use super::view_link::{self, too_large, use_view_link};
use crate::engine::Board;
use crate::engine::counting::{Distribution, MOST_ENUMERATED, impossible_scores, score};
use crate::game::lab::scores::{count_alike, dots_of, largest_gap, side_by_side, why_impossible};
use crate::text::{Language, lab, parts, phrases};
use crate::web::browser::page;
use crate::web::kit::frame::PageProps;
use crate::web::kit::jobs::use_job;
use crate::web::kit::{Remark, Section, Status, Table, TableRow, cell, headings};
use crate::web::widgets::{Button, Text, sends};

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
        let named: Vec<_> =
            counted.iter().map(|(board, all)| (board.to_string(), all.clone())).collect();
        let refusal = |index: usize| {
            too_large(language, boards[index], MOST_ENUMERATED).filter(|_| all[index].is_none())
        };
        html! {
            <div class="columns">
                <div class="stack">
                    { refusal(0).unwrap_or_default() }
                    { refusal(1).unwrap_or_default() }
                    <ScoreChart
                        {language}
                        across={if count_alike(&counted) { lab::SCORE } else { lab::DOTS }}
                        up={lab::PERCENT}
                        {named}
                        lines={side_by_side(&counted)}
                    />
                    if let Some(exact) = &all[0] {
                        <Section title={language.say(lab::EXPERIMENT)}>
                            { dealer(language, seed, dealt) }
                            { dealing.view(language, |sample| experiment(language, exact, sample)) }
                        </Section>
                    }
                    for (key, (board, counts)) in counted.iter().enumerate() {
                        <Section {key} title={lab::impossible(language, board)}>
                            { impossible(language, *board, counts) }
                        </Section>
                    }
                </div>
                <div class="stack">{ figures(language, &counted) }</div>
            </div>
        }
    });
    let data = counting.output().map(|all| {
        let mut tables: Vec<_> =
            counted(&all).into_iter().map(|(board, all)| (board.to_string(), board, all)).collect();
        tables.extend(
            dealing
                .output()
                .map(|sample| (format!("{} dealt", boards[0]), boards[0], (*sample).clone())),
        );
        Callback::from(move |()| {
            let rows = tables.iter().flat_map(|&(ref name, board, ref all)| {
                all.counts.iter().map(move |(&score, count)| {
                    let (green, orange) = dots_of(board, score);
                    row([name, &score, count, &all.pairs(), &green, &orange])
                })
            });
            let heading = row([&"board", &"score", &"count", &"pairs", &"green", &"orange"]);
            [heading].into_iter().chain(rows).collect()
        })
    });
    let choice = |title, board, on_change: Callback<Board>| {
        html! {
            <div class="stack">
                <Section title={language.say(title)}>
                    <BoardChoice {language} {board} most_places={Board::MAX_PLACES} {on_change} />
                </Section>
            </div>
        }
    };
    let view = html! {
        <>
            <div class="columns">
                { choice(lab::FIRST_BOARD, boards[0], view_link::set("board", &["dealt"])) }
                { choice(lab::SECOND_BOARD, boards[1], view_link::set("beside", &[])) }
            </div>
            { results }
        </>
    };
    link.page(language.say(lab::ABOUT_DISTRIBUTIONS), data, view)
}

fn share(language: Language, distribution: &Distribution, score: u32) -> String {
    match distribution.percent(score) {
        0.0 => String::new(),
        ..0.00005 => format!("< {}", phrases::decimal(language, 0.0001, 4)),
        percent => phrases::decimal(language, percent, 4),
    }
}

/// Where the boards count differently, each has a column for its own score.
fn figures(language: Language, boards: &[(Board, Distribution)]) -> Html {
    let (pairs, mean, alike) =
        (language.say(lab::PAIRS), language.say(lab::MEAN), count_alike(boards));
    let of_each = |cells: &dyn Fn(usize, Board, &Distribution) -> [String; 3]| -> Vec<_> {
        let own = |(index, (board, all)): (_, &(_, _))| {
            cells(index, *board, all).into_iter().skip(alike.into())
        };
        boards.iter().enumerate().flat_map(own).collect()
    };
    let named = |board, word| parts::labelled(language, board, language.say(word));
    let columns = of_each(&|_, board, _| {
        [named(board, lab::SCORE), named(board, lab::PAIRS), "%".to_owned()]
    });
    let first = language.say(if alike { lab::SCORE } else { lab::DOTS }).to_owned();
    let line = |heading: &str, cells: Vec<String>| {
        html! { <TableRow key={heading} heading={cell(heading)} cells={Vec::from_iter(cells.into_iter().map(cell))} /> }
    };
    let of_score = |score: Option<u32>, all: &Distribution| match score {
        Some(score) => {
            [score.to_string(), all.count(score).to_string(), share(language, all, score)]
        }
        None => [String::new(), "0".to_owned(), String::new()],
    };
    let alone = |figure: String| [String::new(), figure, String::new()];
    html! {
        <Table label={language.say(lab::DISTRIBUTIONS)} headings={headings([first].into_iter().chain(columns))}>
            for each in side_by_side(boards) {
                { line(&each.heading, of_each(&|index, _, all| of_score(each.scores[index], all))) }
            }
            { line(pairs, of_each(&|_, _, all| alone(all.pairs().to_string()))) }
            { line(mean, of_each(&|_, _, all| alone(phrases::decimal(language, all.mean(), 4)))) }
        </Table>
    }
}

fn impossible(language: Language, board: Board, distribution: &Distribution) -> Html {
    let mut by_reason: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for (dots, reason) in impossible_scores(board, distribution) {
        let shown = score(board, dots);
        by_reason.entry(why_impossible(language, reason)).or_default().push(shown.to_string());
    }
    if by_reason.is_empty() {
        return html! { <Remark text={language.say(lab::ALL_POSSIBLE)} /> };
    }
    html! {
        for (reason, scores) in &by_reason {
            <Text
                key={reason.as_str()}
                tag="p"
                text={parts::labelled(language, scores.join(", "), reason)}
            />
        }
    }
}

fn dealer(language: Language, seed: Option<u64>, dealt: u32) -> Html {
    let deal = |more: u32| {
        move |()| {
            let seed = seed.unwrap_or_else(|| page::random_seed().0);
            view_link::change(&[
                ("seed", Some(seed.to_string())),
                ("dealt", Some((dealt + more).to_string())),
            ]);
        }
    };
    html! {
        <div class="controls">
            for more in [10, 1000, 100_000] {
                <Button
                    key={more}
                    word={lab::deal(language, more)}
                    disabled={dealt + more > MOST_DEALT}
                    on_press={deal(more)}
                />
            }
            <Button
                word={language.say(lab::RESET)}
                on_press={sends(&view_link::set("dealt", &["seed"]), 0)}
            />
        </div>
    }
}

fn experiment(language: Language, exact: &Distribution, sample: &Distribution) -> Html {
    let gap = phrases::decimal(language, largest_gap(exact, sample), 2);
    let named = [(lab::EXACT, exact), (lab::DEALT, sample)]
        .map(|(name, distribution)| (language.say(name).to_owned(), distribution.clone()));
    html! {
        <div class="stack">
            <Status test_id="dealt" lines={vec![lab::deviation(language, sample.pairs(), gap)]} />
            <ScoreChart {language} across={lab::SCORE} up={lab::PERCENT} named={named.to_vec()} />
        </div>
    }
}
