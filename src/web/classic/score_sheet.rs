//! Each player's points, game by game.

use yew::prelude::*;

use super::table::Table;
use crate::game::classic::wording;
use crate::text::classic;
use crate::web::kit::{self, TableRow, cell, headings};
use crate::web::widgets::{Menu, Text};

#[component]
pub fn ScoreSheet(table: &Table) -> Html {
    let (language, contest) = (table.language, &table.sitting.contest);
    let (sheet, title) = (contest.score_sheet(), language.say(classic::SCORE_SHEET));
    let first = [classic::PLAYERS, classic::TOTAL].map(|name| language.say(name).to_owned());
    let games = (1..=sheet.len()).map(|number| classic::game(language, number));
    let cells = |player: usize, total: u32| {
        let points = sheet.iter().enumerate().map(|(game, points)| {
            cell(format!(
                "{}{}",
                points[player],
                if contest.maker(game) == player { "*" } else { "" }
            ))
        });
        [html! { <Text class="strong" text={total.to_string()} /> }]
            .into_iter()
            .chain(points)
            .collect::<Vec<_>>()
    };
    html! {
        <Menu way_back={table.way_back()} {title}>
            <div class="panel card">
                <kit::Table label={title} headings={headings(first.into_iter().chain(games))}>
                    for (player, total) in contest.totals().into_iter().enumerate() {
                        <TableRow
                            key={player}
                            heading={cell(wording::player_name(language, &contest.setup, player))}
                            cells={cells(player, total)}
                        />
                    }
                </kit::Table>
                <Text tag="p" class="note" text={language.say(classic::AS_MAKER)} />
                if let Some(text) = wording::leaders(language, contest) {
                    <Text tag="p" {text} />
                }
            </div>
        </Menu>
    }
}
