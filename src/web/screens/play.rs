//! A puzzle in play.

use yew::prelude::*;

use crate::game::event::{Event, Notice};
use crate::game::round::Round;
use crate::game::text::{menus, play};
use crate::game::turn::{Attention, Turn};
use crate::web::components::button::Button;
use crate::web::components::markup::{group, text};
use crate::web::components::{answer_row, art, clues, coins, key, palette, progress, result};
use crate::web::ui::Ui;

#[component]
pub fn Play(ui: &Ui) -> Html {
    let Some(round) = ui.game.round() else { return Html::default() };
    let (turn, board) = (&round.turn, round.turn.puzzle.board());
    let heading = play::PUZZLE_OF.fill(ui.language(), [&(round.position() + 1), &round.length]);
    let covered = ui.game.attention() != Attention::Watching;
    let mut parts = vec![
        html! { <h1 class="unseen">{ text("", heading.clone()) }</h1> },
        bar(ui, round),
        coins::tray(ui, turn),
    ];
    if covered {
        parts.push(cover(ui, turn));
    } else {
        let hand = turn
            .answer
            .as_ref()
            .map_or_else(|| palette::view(ui, board), |answer| result::view(ui, answer));
        parts.extend([key::view(ui, board), puzzle(ui, round, heading), hand, actions(ui, turn)]);
    }
    html! {
        <div class="screen play" data-places={board.places().to_string()}
            data-kinds={board.kind_count().to_string()}
            data-answered={turn.answer.is_some().then_some("")}
            data-beat={(ui.game.notice_count() % 2).to_string()}>
            { parts }
        </div>
    }
}

fn bar(ui: &Ui, round: &Round) -> Html {
    let change = round.turn.answer.as_ref().map_or(0, |answer| answer.coins);
    let pause = Button::round(ui, "pause", &play::PAUSE).test_id("pause").sending(ui, Event::Pause);
    group("bar", vec![pause, progress::view(ui, round), coins::score(ui, round, change)])
}

fn puzzle(ui: &Ui, round: &Round, heading: String) -> Html {
    let turn = &round.turn;
    html! {
        <div class="board card" key={round.position()} role="group" aria-label={heading} tabindex="-1"
            data-testid="board" data-puzzle={turn.puzzle.to_string()}
            data-focus={turn.answer.is_none().then_some("")}>
            { clues::view(ui, turn) }
            { answer_row::view(ui, turn) }
        </div>
    }
}

/// Next stands where OK stood, so that a double press on it cannot skip the following puzzle.
fn actions(ui: &Ui, turn: &Turn) -> Html {
    let buttons = if turn.answer.is_some() {
        vec![
            Button::worded(ui, "button go", "next", &play::NEXT)
                .test_id("next")
                .sending(ui, Event::Next),
        ]
    } else {
        let ok_class = match (ui.game.notice(), turn.row.code()) {
            (Some(Notice::RowFull), _) => "button go wanted",
            (_, Some(_)) => "button go",
            (_, None) => "button go waiting",
        };
        vec![
            Button::round(ui, "skip", &play::SKIP).test_id("skip").sending(ui, Event::Skip),
            Button::worded(ui, ok_class, "ok", &play::OK).test_id("ok").sending(ui, Event::Submit),
        ]
    };
    group("actions", buttons)
}

/// Stands in for the board, which is not in the page at all while the clock is stopped.
fn cover(ui: &Ui, turn: &Turn) -> Html {
    let resume =
        Button::worded(ui, "button go", "play", &play::RESUME).test_id("resume").taking_focus();
    let buttons = vec![
        Button::round(ui, "home", &menus::HOME).test_id("home").sending(ui, Event::GoHome),
        resume.sending(ui, Event::Resume),
    ];
    let headline = vec![art::drawing("bee", "bee"), text("verdict", ui.say(&play::PAUSE))];
    group(
        "cover card",
        vec![
            group("headline", headline),
            key::help(ui, turn.puzzle.board().rule()),
            group("buttons", buttons),
        ],
    )
}
