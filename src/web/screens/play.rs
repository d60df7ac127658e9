//! A puzzle in play.

use yew::prelude::*;

use crate::game::Screen;
use crate::game::event::Event;
use crate::game::round::Round;
use crate::game::spotlight::Spotlight;
use crate::game::text::{help, menus, play};
use crate::game::turn::{Attention, Turn};
use crate::web::components::button::Button;
use crate::web::components::markup::{group, text};
use crate::web::components::tag::Tag;
use crate::web::components::{
    actions, answer_row, art, clues, coins, guide, key, marks, palette, play_frame, progress,
    proof, result,
};
use crate::web::ui::Ui;

pub fn view(ui: &Ui) -> Html {
    let Some(round) = ui.game.round.as_ref() else { return Html::default() };
    let (turn, board) = (&round.turn, round.turn.puzzle.board());
    let heading = play::PUZZLE_OF.fill(ui.language(), [&(round.position() + 1), &round.length]);
    let covered = ui.game.attention() != Attention::Watching;
    let mut parts = vec![
        Tag::new("h1", "unseen").holding(vec![text("", heading.clone())]),
        bar(ui, round),
        coins::tray(ui, turn),
    ];
    if covered {
        parts.push(cover(ui, turn));
    } else {
        // A place each: one element for both would make the browser lay the page out twice.
        let hand = match &turn.answer {
            None => [palette::view(ui, turn), Html::default()],
            Some(answer) => [Html::default(), result::view(ui, answer)],
        };
        let guide = guide::view(ui, turn).unwrap_or_else(|| key::view(ui.language(), board));
        parts.push(if ui.game.review.is_some() { Html::default() } else { guide });
        parts.push(puzzle(ui, round, heading));
        parts.extend(hand);
        parts.push(actions::view(ui, turn));
    }
    play_frame::view(&turn.puzzle, turn.answer.is_some(), ui.game.notice_count, parts)
}

fn bar(ui: &Ui, round: &Round) -> Html {
    let change = round.turn.answer.as_ref().map_or(0, |answer| answer.coins);
    let pause = Button::round(ui.language(), "pause", &play::PAUSE)
        .test_id("pause")
        .sending(ui, Event::Pause);
    let mut parts = vec![pause];
    if ui.can_speak {
        parts.push(
            Button::round(ui.language(), "sound", &help::READ_ALOUD)
                .test_id("speak")
                .sending(ui, Event::ReadAloud),
        );
    }
    parts.extend([progress::view(ui, round), coins::score(ui, round, change)]);
    group("bar", parts)
}

fn puzzle(ui: &Ui, round: &Round, heading: String) -> Html {
    let turn = &round.turn;
    let rows = match ui.game.review.as_ref() {
        Some(review) => proof::rows(ui.language(), review),
        None => {
            let light = Spotlight::of_turn(turn);
            let marks = turn.answer.is_none().then(|| marks::editable(ui, turn, &light));
            vec![
                clues::view(ui.language(), &turn.puzzle, &light),
                answer_row::view(ui, turn, &light),
                marks.unwrap_or_default(),
            ]
        }
    };
    Tag::div("board card")
        .set("role", "group")
        .maybe("data-focus", turn.answer.is_none().then(|| heading.clone().into()))
        .with("aria-label", heading)
        .set("tabindex", "-1")
        .set("data-testid", "board")
        .with("data-puzzle", turn.puzzle.to_string())
        .with("data-level", turn.level().to_string())
        .holding(rows)
}

/// Stands in for the board, which is not in the page at all while the clock is stopped.
fn cover(ui: &Ui, turn: &Turn) -> Html {
    let resume = Button::worded(ui.language(), "button go", "play", &play::RESUME)
        .test_id("resume")
        .taking_focus();
    let buttons = vec![
        Button::round(ui.language(), "home", &menus::HOME)
            .test_id("home")
            .sending(ui, Event::Go(Screen::Home)),
        Button::round(ui.language(), "point", &help::SHOW_HOW)
            .test_id("tutorial")
            .sending(ui, Event::Tutorial(true)),
        resume.sending(ui, Event::Resume),
    ];
    let headline = vec![art::drawing("bee", "bee"), text("verdict", ui.say(&play::PAUSE))];
    group(
        "cover card",
        vec![
            group("headline", headline),
            key::help(ui.language(), turn.puzzle.board().rule()),
            group("buttons", buttons),
        ],
    )
}
