//! How often each score occurs: two boards side by side, and an experiment.

use std::collections::BTreeMap;

use yew::prelude::*;

use super::board_choice::BoardChoice;
use super::jobs::{Count, Deal};
use super::score_chart::{ScoreChart, scores_of};
use super::sharing::row;
use super::view_link::{LinkWriter, too_large, use_view_link};
use crate::engine::Board;
use crate::engine::counting::{Distribution, MOST_ENUMERATED, impossible_scores, score};
use crate::game::lab::scores::{common_score, largest_gap, on_common_scale, why_impossible};
use crate::text::{Language, lab, parts, phrases};
use crate::web::browser::page;
use crate::web::kit::frame::PageProps;
use crate::web::kit::jobs::use_job;
use crate::web::kit::{Remark, Section, Status, Table, TableRow, cell, headings};
use crate::web::widgets::{Button, Text, sends};

const MOST_DEALT: u32 = 10_000_000;

#[component]
pub fn Distributions(&PageProps { language }: &PageProps) -> Html {
    let (link, writer) = use_view_link(language);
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
        let scaled = |(board, counts): &(Board, _)| {
            (board.to_string(), on_common_scale(*board, counts, boards))
        };
        let named: Vec<_> = counted.iter().map(scaled).collect();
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
                        across={lab::SCORE}
                        up={lab::PERCENT}
                        named={named.clone()}
                    />
                    if let Some(exact) = &all[0] {
                        <Section title={language.say(lab::EXPERIMENT)}>
                            { dealer(language, &writer, seed, dealt) }
                            { dealing.view(language, |sample| experiment(language, exact, sample)) }
                        </Section>
                    }
                    for (key, (board, counts)) in counted.iter().enumerate() {
                        <Section {key} title={lab::impossible(language, board)}>
                            { impossible(language, *board, counts, boards) }
                        </Section>
                    }
                </div>
                <div class="stack">{ figures(language, &named) }</div>
            </div>
        }
    });
    let data = counting.output().map(|all| {
        let mut tables: Vec<_> =
            counted(&all).into_iter().map(|(board, all)| (board.to_string(), all)).collect();
        tables.extend(
            dealing.output().map(|sample| (format!("{} dealt", boards[0]), (*sample).clone())),
        );
        Callback::from(move |()| {
            let rows = tables.iter().flat_map(|(board, all)| {
                all.counts
                    .iter()
                    .map(move |(score, count)| row([board, score, count, &all.pairs()]))
            });
            [row([&"board", &"score", &"count", &"pairs"])].into_iter().chain(rows).collect()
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
                { choice(lab::FIRST_BOARD, boards[0], writer.set("board", &["dealt"])) }
                { choice(lab::SECOND_BOARD, boards[1], writer.set("beside", &[])) }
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

fn figures(language: Language, named: &[(String, Distribution)]) -> Html {
    let (pairs, mean) = (language.say(lab::PAIRS), language.say(lab::MEAN));
    let columns =
        named.iter().flat_map(|(name, _)| [parts::labelled(language, name, pairs), "%".to_owned()]);
    let columns = [language.say(lab::SCORE).to_owned()].into_iter().chain(columns);
    let line = |heading: &str, cells: &dyn Fn(&Distribution) -> [String; 2]| {
        let cells: Vec<_> = named.iter().flat_map(|(_, all)| cells(all).map(cell)).collect();
        html! { <TableRow key={heading} heading={cell(heading)} {cells} /> }
    };
    html! {
        <Table label={language.say(lab::DISTRIBUTIONS)} headings={headings(columns)}>
            for score in scores_of(named) {
                { line(&score.to_string(), &|all| [all.count(score).to_string(), share(language, all, score)]) }
            }
            { line(pairs, &|all| [all.pairs().to_string(), String::new()]) }
            { line(mean, &|all| [phrases::decimal(language, all.mean(), 4), String::new()]) }
        </Table>
    }
}

fn impossible(
    language: Language,
    board: Board,
    distribution: &Distribution,
    boards: [Board; 2],
) -> Html {
    let mut by_reason: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for (dots, reason) in impossible_scores(board, distribution) {
        let shown = common_score(board, score(board, dots), boards);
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

fn dealer(language: Language, writer: &LinkWriter, seed: Option<u64>, dealt: u32) -> Html {
    let deal = |more: u32| {
        let writer = writer.clone();
        move |()| {
            let seed = seed.unwrap_or_else(|| page::random_seed().0);
            writer.change(&[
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
                on_press={sends(&writer.set("dealt", &["seed"]), 0)}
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
