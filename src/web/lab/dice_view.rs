//! Five Dice: the game, and its distributions.

use yew::prelude::*;

use super::dice_game::use_dice_game;
use super::jobs::{CountDice, DiceTables};
use super::score_chart::bars;
use super::sharing::{Rows, row};
use super::view_link::use_view_link;
use crate::drawing::charts::Axes;
use crate::engine::counting::{Distribution, dice};
use crate::engine::{Board, Kind};
use crate::game::text::{Language, maths as words, menus, pages};
use crate::web::components::markup::group;
use crate::web::kit::form::select_number;
use crate::web::kit::frame::PageProps;
use crate::web::kit::jobs::use_job;
use crate::web::kit::layout::{cell, chart, columns, headings, section, table};

#[component]
pub fn DiceView(&PageProps { language }: &PageProps) -> Html {
    let link = use_view_link(language);
    let count = link.number("dice", 1..=dice::MOST_DICE as u8).unwrap_or(5);
    let faces = link.number("faces", 2..=Kind::COUNT as u8).unwrap_or(6);
    let board = Board::sized(count, faces);
    let sums = dice::sums(board);
    let sum = link.number("sum", sums.clone()).unwrap_or(sums.start().midpoint(*sums.end()));
    let game = use_dice_game(&link, board);
    let counting = use_job(Some(CountDice(board.to_string())));

    let sizes = group(
        "controls",
        vec![
            select_number(
                language.say(&words::DICE_COUNT),
                1..=dice::MOST_DICE as u8,
                count,
                link.set("dice", &["sum", "guesses"]),
            ),
            select_number(
                language.say(&words::FACES),
                2..=Kind::COUNT as u8,
                faces,
                link.set("faces", &["sum", "guesses"]),
            ),
        ],
    );
    let one_sum = counting.view(language, |tables| {
        let name = format!("{} {sum}", language.say(&words::SUM));
        let of_sum = &tables.by_sum[sum - sums.start()].1;
        bars(
            language.say(&words::MATCHING),
            language.say(&words::PERCENT),
            &[(&name, of_sum), (language.say(&words::ANY_SUM), &tables.any_sum)],
        )
    });
    let choose_sum = group(
        "controls",
        vec![select_number(language.say(&words::SUM), sums, sum, link.set("sum", &[]))],
    );
    let mut parts = vec![
        sizes,
        columns(
            vec![section(language.say(&menus::PLAY), game)],
            vec![section(language.say(&words::BY_SUM), vec![choose_sum, one_sum])],
        ),
    ];
    let Some(tables) = counting.output() else {
        return link.page(words::ABOUT_DICE.fill(language, []), parts, None);
    };
    parts.push(columns(
        vec![section(language.say(&words::MEAN_BY_SUM), vec![means(language, &tables)])],
        vec![section(
            language.say(&words::SUMS),
            vec![bars(
                language.say(&words::SUM),
                language.say(&words::PERCENT_OF_ROLLS),
                &[(language.say(&words::ROLLS), &tables.sums)],
            )],
        )],
    ));
    parts.push(section(
        format!("{} ({})", language.say(&words::BY_SUM), language.say(&words::PERCENT)),
        vec![figures(language, count.into(), &tables)],
    ));
    link.page(
        words::ABOUT_DICE.fill(language, []),
        parts,
        Some(Callback::from(move |()| rows(&tables))),
    )
}

fn lowest(distribution: &Distribution) -> u32 {
    distribution.counts.keys().next().copied().unwrap_or(0)
}

fn means(language: Language, tables: &DiceTables) -> Html {
    let of_sums =
        |value: fn(&Distribution) -> f64| tables.by_sum.iter().map(|(_, all)| value(all)).collect();
    let axes = Axes {
        across: language.say(&words::SUM),
        up: language.say(&words::MATCHING),
        labels: tables.by_sum.iter().map(|(sum, _)| sum.to_string()).collect(),
    };
    let svg = axes.bars(&[of_sums(Distribution::mean), of_sums(|all| lowest(all).into())], &[]);
    chart(
        language.say(&words::MEAN_BY_SUM),
        svg,
        &[("series-0", language.say(&words::MEAN)), ("series-1", language.say(&words::LOWEST))],
    )
}

fn figures(language: Language, dice: u32, tables: &DiceTables) -> Html {
    let scores: Vec<_> = (0..=dice).map(|score| score.to_string()).collect();
    let mut names = vec![language.say(&words::SUM), language.say(&words::ROLLS)];
    names.extend(
        scores
            .iter()
            .map(String::as_str)
            .chain([language.say(&words::MEAN), language.say(&words::LOWEST)]),
    );
    let line = |(sum, all): &(usize, Distribution)| {
        let share = |score| {
            if all.count(score) == 0 {
                Html::default()
            } else {
                cell(pages::decimal(language, all.percent(score), 4))
            }
        };
        let ends = [cell(pages::decimal(language, all.mean(), 4)), cell(lowest(all))];
        [cell(sum), cell(tables.sums.count(*sum as u32))]
            .into_iter()
            .chain((0..=dice).map(share))
            .chain(ends)
            .collect()
    };
    table(language.say(&words::BY_SUM), headings(&names), tables.by_sum.iter().map(line))
}

fn rows(tables: &DiceTables) -> Rows {
    let mut rows = vec![row([&"sum", &"rolls", &"score", &"count", &"pairs"])];
    let of_sums = tables
        .by_sum
        .iter()
        .map(|(sum, all)| (sum.to_string(), tables.sums.count(*sum as u32), all));
    for (sum, rolls, all) in
        of_sums.chain([("any".to_owned(), tables.sums.pairs(), &tables.any_sum)])
    {
        rows.extend(
            all.counts.iter().map(|(score, count)| row([&sum, &rolls, score, count, &all.pairs()])),
        );
    }
    rows
}
