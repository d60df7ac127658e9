//! How the answer turned out. It takes the place of the flowers to choose from.

use yew::prelude::*;

use super::markup::{figure, group, paragraph, text};
use super::tag::Tag;
use super::{art, proof};
use crate::game::answer::{Answer, Outcome};
use crate::game::text::play;
use crate::web::ui::Ui;

pub fn view(ui: &Ui, answer: &Answer) -> Html {
    let verdict = ui.say(play::verdict(answer.outcome));
    let parts = ui
        .game
        .review
        .as_ref()
        .map_or_else(|| outcome(ui, answer), |review| vec![proof::words(ui.language(), review)]);
    Tag::div("result card")
        .named(verdict)
        .set("data-testid", "result")
        .set("data-value", answer.outcome.name())
        .set("tabindex", "-1")
        .flag("data-focus", true)
        .holding(parts)
}

fn outcome(ui: &Ui, answer: &Answer) -> Vec<Html> {
    let language = ui.language();
    let verdict = ui.say(play::verdict(answer.outcome));
    let mut headline = vec![art::drawing("bee", "bee"), text("verdict", verdict)];
    if answer.coins != 0 {
        let sign = if answer.coins > 0 { '+' } else { '−' };
        let change = text("count", format!("{sign}{}", answer.coins.abs()));
        headline.push(group("change", vec![change, art::drawing("coin", "coin")]));
    }
    let mut parts = vec![group("headline", headline)];
    if answer.outcome != Outcome::Right {
        let solution = vec![
            art::drawing("dot", "dot-green"),
            art::flowers("flowers", &answer.puzzle.answer()),
        ];
        parts.push(figure("solution", play::solution(language, answer), solution));
    }
    parts.extend(play::contradiction(language, answer).map(|rows| paragraph("note", rows)));
    parts
}
