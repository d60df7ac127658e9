//! Five Dice: the game, and its distributions.

use yew::prelude::*;

use super::dice_game::DiceGame;
use super::jobs::{CountDice, DiceTables};
use super::score_chart::ScoreChart;
use super::sharing::{Rows, row};
use super::view_link::{self, use_view_link};
use crate::drawing::charts::Axes;
use crate::engine::counting::{Distribution, dice};
use crate::engine::{Board, Kind};
use crate::game::lab::five_dice::read_hand;
use crate::text::{Language, lab, menus, phrases};
use crate::web::browser::page;
use crate::web::kit::frame::PageProps;
use crate::web::kit::jobs::use_job;
use crate::web::kit::{Chart, Section, Select, Table, TableRow, cell, headings, numbers};

#[component]
pub fn DiceView(&PageProps { language }: &PageProps) -> Html {
    let link = use_view_link(language);
    let (dice_counts, face_counts) = (1..=dice::MOST_DICE, 2..=Kind::COUNT);
    let count = link.number("dice", dice_counts.clone()).unwrap_or(5);
    let faces = link.number("faces", face_counts.clone()).unwrap_or(6);
    let board = Board::sized(count as u8, faces as u8);
    let sums = dice::sums(board);
    let sum = link.number("sum", sums.clone()).unwrap_or(sums.start().midpoint(*sums.end()));
    let seed = link.number("seed", 0..=u64::MAX).unwrap_or(0);
    // A link has the secret before the first guess. The change of address that opened this view
    // must be over before the next one.
    use_effect_with(link.text("seed").is_some(), |&has_seed| {
        let deal = async { view_link::set("seed", &[]).emit(page::random_seed().0) };
        (!has_seed).then(|| wasm_bindgen_futures::spawn_local(deal));
    });
    let hand = link.read("hand", |text| read_hand(language, board, text)).unwrap_or_default();
    let is_told = link.number("told", 0..=1) != Some(0);
    let guesses = link.codes("guesses", board).unwrap_or_default();
    let counting = use_job(Some(CountDice(board.to_string())));

    let one_sum = counting.view(language, |tables| {
        let named = vec![
            (lab::with_sum(language, sum), tables.by_sum[sum - sums.start()].1.clone()),
            (language.say(lab::ANY_SUM).to_owned(), tables.any_sum.clone()),
        ];
        html! { <ScoreChart {language} across={lab::MATCHING} up={lab::PERCENT} {named} /> }
    });
    let choice = |label, range, chosen, on_change: Callback<usize>| {
        html! {
            <Select<usize>
                label={language.say(label)}
                options={numbers(range)}
                {chosen}
                {on_change}
            />
        }
    };
    let view = html! {
        <>
            <div class="controls">
                { choice(lab::DICE_COUNT, dice_counts, count, view_link::set("dice", &["sum", "guesses", "hand"])) }
                { choice(lab::FACES, face_counts, faces, view_link::set("faces", &["sum", "guesses", "hand"])) }
            </div>
            <div class="columns">
                <div class="stack">
                    <Section title={language.say(menus::PLAY)}>
                        <DiceGame
                            {language}
                            {board}
                            {seed}
                            {is_told}
                            {guesses}
                            {hand}
                        />
                    </Section>
                </div>
                <div class="stack">
                    <Section title={language.say(lab::BY_SUM)}>
                        <div class="controls">
                            { choice(lab::SUM, sums, sum, view_link::set("sum", &[])) }
                        </div>
                        { one_sum }
                    </Section>
                </div>
            </div>
            if let Some(tables) = counting.output() {
                { charts(language, &tables) }
                { figures(language, count as u32, &tables) }
            }
        </>
    };
    let data = counting.output().map(|tables| Callback::from(move |()| rows(&tables)));
    link.page(language.say(lab::ABOUT_DICE), data, view)
}

fn lowest(distribution: &Distribution) -> u32 {
    distribution.counts.keys().next().copied().unwrap_or(0)
}

fn charts(language: Language, tables: &DiceTables) -> Html {
    let of_sums =
        |value: fn(&Distribution) -> f64| tables.by_sum.iter().map(|(_, all)| value(all)).collect();
    let axes = Axes {
        across: language.say(lab::SUM),
        up: language.say(lab::MATCHING),
        labels: tables.by_sum.iter().map(|(sum, _)| sum.to_string()).collect(),
    };
    let svg = axes.bars(&[of_sums(Distribution::mean), of_sums(|all| lowest(all).into())], &[]);
    let (title, say) = (language.say(lab::MEAN_BY_SUM), |message| language.say(message).to_owned());
    let legend = vec![("series-0", say(lab::MEAN)), ("series-1", say(lab::LOWEST))];
    let named = vec![(say(lab::ROLLS), tables.sums.clone())];
    html! {
        <div class="columns">
            <div class="stack">
                <Section {title}>
                    <Chart label={title} {svg} {legend} />
                </Section>
            </div>
            <div class="stack">
                <Section title={language.say(lab::SUMS)}>
                    <ScoreChart {language} across={lab::SUM} up={lab::PERCENT_OF_ROLLS} {named} />
                </Section>
            </div>
        </div>
    }
}

fn figures(language: Language, dice: u32, tables: &DiceTables) -> Html {
    let say = |message| language.say(message).to_owned();
    let scores = (0..=dice).map(|score| score.to_string());
    let columns = [say(lab::SUM), say(lab::ROLLS)]
        .into_iter()
        .chain(scores)
        .chain([say(lab::MEAN), say(lab::LOWEST)]);
    let figure = |value| cell(phrases::decimal(language, value, 4));
    let cells = |sum: usize, all: &Distribution| {
        let share = |score| {
            if all.count(score) == 0 { Html::default() } else { figure(all.percent(score)) }
        };
        let mut cells = vec![cell(tables.sums.count(sum as u32))];
        cells.extend((0..=dice).map(share).chain([figure(all.mean()), cell(lowest(all))]));
        cells
    };
    let label = language.say(lab::BY_SUM);
    html! {
        <Section title={format!("{label} ({})", language.say(lab::PERCENT))}>
            <Table {label} headings={headings(columns)}>
                for &(sum, ref all) in &tables.by_sum {
                    <TableRow key={sum} heading={cell(sum)} cells={cells(sum, all)} />
                }
            </Table>
        </Section>
    }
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
