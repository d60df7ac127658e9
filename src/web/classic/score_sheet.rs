//! Each player's points, game by game.

use yew::prelude::*;

use super::Table;
use crate::game::text::{classic as words, list};
use crate::web::components::markup::{group, paragraph, text};
use crate::web::kit::layout::{self, cell, headings};

pub(super) fn view(table: &Table) -> Html {
    let (language, contest) = (table.language, &table.state.contest);
    let players: Vec<_> = (0..contest.setup.players())
        .map(|index| words::player(language, &contest.setup, index))
        .collect();
    let mut names = vec![language.say(&words::GAME), language.say(&words::MAKER)];
    names.extend(players.iter().map(String::as_str));
    let game = |(index, points): (usize, Vec<u32>)| {
        [cell(index + 1), cell(&players[contest.maker(index)])]
            .into_iter()
            .chain(points.into_iter().map(cell))
            .collect()
    };
    let totals = contest.totals().into_iter().map(|total| text("strong", total.to_string()));
    let totals = [text("strong", language.say(&words::TOTAL)), Html::default()]
        .into_iter()
        .chain(totals)
        .collect();
    let rows = contest.score_sheet().into_iter().enumerate().map(game).chain([totals]);
    let mut parts = vec![layout::table(language.say(&words::SCORE_SHEET), headings(&names), rows)];
    parts.extend(contest.leaders().map(|leading| paragraph("", leaders(table, &leading))));
    table.side_screen(&words::SCORE_SHEET, vec![group("panel card", parts)])
}

pub(super) fn leaders(table: &Table, players: &[usize]) -> String {
    let names: Vec<_> = players
        .iter()
        .map(|&index| words::player(table.language, &table.state.contest.setup, index))
        .collect();
    words::LEADS.fill(table.language, [&list(table.language, &names)])
}
