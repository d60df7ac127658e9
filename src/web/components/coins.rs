//! The coins at stake, and the score that they fly to.

use yew::prelude::*;

use super::art;
use super::markup::{figure, group, text};
use super::tag::Tag;
use crate::game::preferences::Timer;
use crate::game::round::Round;
use crate::game::text::play;
use crate::game::turn::Turn;
use crate::web::ui::Ui;

const MOST_IN_FLIGHT: u32 = 6;

pub fn tray(ui: &Ui, turn: &Turn) -> Html {
    let left = turn.coins();
    let face = if ui.game.preferences().timer == Timer::Hidden && turn.answer.is_none() {
        figure(
            "tray closed",
            ui.say(&play::COINS_HIDDEN).to_owned(),
            vec![art::drawing("coin", "coin"), art::icon("hidden")],
        )
    } else {
        let coin = |index| art::drawing(if index < left { "coin" } else { "coin gone" }, "coin");
        let coins = group("heap", (0..turn.full_purse()).map(coin).collect());
        let label = play::COINS_LEFT.of(ui.language(), left as i32);
        figure("tray", label, vec![coins, text("count", left.to_string())])
    };
    Tag::div("coins")
        .set("data-testid", "coins")
        .with("data-value", left.to_string())
        .holding(vec![face])
}

pub fn score(ui: &Ui, round: &Round, change: i32) -> Html {
    let score = round.totals().score;
    let flying =
        (0..change.unsigned_abs().min(MOST_IN_FLIGHT)).map(|_| art::drawing("coin", "coin"));
    let parts = vec![
        art::drawing("coin", "purse"),
        text("count", score.to_string().replace('-', "−")),
        group(if change > 0 { "flight won" } else { "flight lost" }, flying.collect()),
    ];
    let tray = figure("tray", play::SCORE.fill(ui.language(), [&score]), parts);
    Tag::div("score")
        .set("data-testid", "score")
        .with("data-value", score.to_string())
        .holding(vec![tray])
}
