//! What a screen reader says without being asked: results and notices, but no ticks.

use yew::prelude::*;

use super::markup::unseen;
use crate::game::Screen;
use crate::game::text::{menus, play};
use crate::web::ui::Ui;

pub fn view(ui: &Ui) -> Html {
    // The key makes a repeated notice a new element, which is read out again.
    html! {
        <div class="unseen" role="status">
            <div key={ui.game.notice_count()}>{ unseen(announcement(ui).unwrap_or_default()) }</div>
        </div>
    }
}

fn announcement(ui: &Ui) -> Option<String> {
    let (language, round) = (ui.language(), ui.game.round()?);
    let totals = round.totals();
    match (ui.game.screen(), &round.turn.answer) {
        (Screen::Play, Some(answer)) => Some(play::result(language, answer, totals.score)),
        (Screen::Play, None) => Some(play::notice(language, ui.game.notice()?, &round.turn)),
        (Screen::Summary, _) => {
            let right = menus::RIGHT_OF.fill(language, [&totals.right, &totals.answers]);
            Some(format!("{right}. {}", play::SCORE.fill(language, [&totals.score])))
        }
        _ => None,
    }
}
