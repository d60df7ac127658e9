//! Each player's points, game by game.

use yew::prelude::*;

use super::Table;
use crate::game::text::{classic as words, list};
use crate::web::components::markup::{group, paragraph, text};
use crate::web::kit::layout::{self, cell, headings};

pub(super) fn view(table: &Table) -> Html {
    let (language, contest) = (table.language, &table.state.contest);
    let (sheet, totals) = (contest.score_sheet(), contest.totals());
    let games: Vec<_> = (1..=sheet.len())
        .map(|number| format!("{} {number}", language.say(&words::GAME)))
        .collect();
    let mut names = vec![language.say(&words::PLAYERS), language.say(&words::TOTAL)];
    names.extend(games.iter().map(String::as_str));
    let row = |player: usize| {
        let points = |(game, points): (usize, &Vec<u32>)| {
            cell(format!(
                "{}{}",
                points[player],
                if contest.maker(game) == player { "*" } else { "" }
            ))
        };
        let start = [
            cell(words::player(language, &contest.setup, player)),
            text("strong", totals[player].to_string()),
        ];
        start.into_iter().chain(sheet.iter().enumerate().map(points)).collect()
    };
    let mut parts = vec![
        layout::table(
            language.say(&words::SCORE_SHEET),
            headings(&names),
            (0..totals.len()).map(row),
        ),
        paragraph("note", language.say(&words::AS_MAKER)),
    ];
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
