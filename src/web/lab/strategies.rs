//! The classic game's strategies, side by side.

use yew::prelude::*;

use super::board_choice::BoardChoice;
use super::jobs::Compare;
use super::sharing::{Rows, row};
use super::view_link::{self, too_large, use_view_link};
use crate::drawing::charts::Axes;
use crate::engine::strategy::{Method, total_guesses};
use crate::engine::{Board, Puzzle};
use crate::game::classic::wording;
use crate::text::{Language, classic, lab, phrases};
use crate::web::kit::frame::PageProps;
use crate::web::kit::jobs::use_job;
use crate::web::kit::{Chart, Remark, Table, TableRow, cell, headings};
use crate::web::widgets::Text;

const MOST_CODES: u64 = 32_768;

type Histograms = [(Method, Vec<u64>)];

#[component]
pub fn Strategies(&PageProps { language }: &PageProps) -> Html {
    let link = use_view_link(language);
    let board = link.board("board", Puzzle::MAX_PLACES, Board::sized(4, 6));
    let refusal = too_large(language, board, MOST_CODES);
    let comparing = use_job(refusal.is_none().then(|| Compare(board.to_string())));
    let results = comparing.view(language, |all| {
        html! {
            <div class="stack">
                { figures(language, board, all) }
                <Remark text={language.say(lab::HOW_THEY_CHOOSE)} />
                if let Err(limit) = Method::Optimal.check(board) {
                    <Remark text={lab::optimal_left_out(language, limit.most_codes)} />
                }
                { charts(language, board, all) }
            </div>
        }
    });
    let data = comparing.output().map(|all| Callback::from(move |()| rows(board, &all)));
    let view = html! {
        <>
            <BoardChoice
                {language}
                {board}
                most_places={Puzzle::MAX_PLACES}
                on_change={view_link::set("board", &[])}
            />
            { refusal.unwrap_or(results) }
        </>
    };
    link.page(language.say(lab::ABOUT_STRATEGIES), data, view)
}

fn turns(all: &Histograms) -> Vec<String> {
    let most = all.iter().map(|(_, counts)| counts.len()).max().unwrap_or(0);
    (1..=most).map(|turn| turn.to_string()).collect()
}

fn figures(language: Language, board: Board, all: &Histograms) -> Html {
    let turns = turns(all);
    let columns =
        [classic::STRATEGY, lab::MEAN, lab::WORST, classic::TOTAL].map(|name| language.say(name));
    let columns = columns.into_iter().chain(turns.iter().map(String::as_str));
    let cells = |counts: &[u64]| -> Vec<_> {
        let total = total_guesses(counts);
        let mean = phrases::decimal(language, total as f64 / board.code_count() as f64, 4);
        let histogram = (0..turns.len()).map(|turn| counts.get(turn).map(cell).unwrap_or_default());
        [cell(mean), cell(counts.len()), cell(total)].into_iter().chain(histogram).collect()
    };
    html! {
        <Table label={language.say(lab::STRATEGIES)} headings={headings(columns)}>
            for (method, counts) in all {
                <TableRow
                    key={method.name()}
                    heading={cell(language.say(wording::method(*method)))}
                    cells={cells(counts)}
                />
            }
        </Table>
    }
}

fn charts(language: Language, board: Board, all: &Histograms) -> Html {
    let share = |count: &u64| 100.0 * *count as f64 / board.code_count() as f64;
    let highest = all.iter().flat_map(|(_, counts)| counts).map(share).fold(0.0, f64::max);
    let axes = Axes {
        across: language.say(lab::GUESS_COUNT),
        up: language.say(lab::PERCENT_OF_SECRETS),
        labels: turns(all),
    };
    let name = |method| language.say(wording::method(method));
    html! {
        <div class="multiples">
            for &(method, ref counts) in all {
                <div key={method.name()}>
                    <Text class="caption" text={name(method)} />
                    <Chart
                        label={name(method)}
                        svg={axes.bars_up_to(highest, &[counts.iter().map(share).collect()], &[])}
                    />
                </div>
            }
        </div>
    }
}

fn rows(board: Board, all: &Histograms) -> Rows {
    let lines = all.iter().flat_map(|(method, counts)| {
        (1..)
            .zip(counts)
            .map(move |(turn, count): (u32, _)| row([&board, &method.name(), &turn, count]))
    });
    [row([&"board", &"method", &"guesses", &"secrets"])].into_iter().chain(lines).collect()
}
