//! The end of a round.

use yew::prelude::*;

use crate::game::Screen;
use crate::game::event::Event;
use crate::game::text::{menus, players};
use crate::web::components::button::Button;
use crate::web::components::markup::{group, paragraph, title};
use crate::web::components::tag::Tag;
use crate::web::components::{art, coins, progress};
use crate::web::ui::Ui;

const PLANTS_SHOWN: usize = 30;

pub fn view(ui: &Ui) -> Html {
    let Some(round) = ui.game.round.as_ref() else { return Html::default() };
    let totals = round.totals();
    let buttons = vec![
        Button::round(ui.language(), "home", &menus::HOME)
            .test_id("home")
            .sending(ui, Event::Go(Screen::Home)),
        Button::round(ui.language(), "garden", &players::GARDEN)
            .test_id("garden")
            .sending(ui, Event::Go(Screen::Garden)),
        Button::worded(ui.language(), "button go", "again", &menus::PLAY_AGAIN)
            .test_id("again")
            .sending(ui, Event::Start),
    ];
    let parts = vec![
        art::drawing("bee", "bee"),
        title(ui.say(&menus::ROUND_DONE)),
        group("bed", round.log.iter().take(PLANTS_SHOWN).map(progress::plant).collect()),
        paragraph("lead", menus::RIGHT_OF.fill(ui.language(), [&totals.right, &totals.answers])),
        coins::score(ui, round, 0),
        hand_in(ui),
        group("buttons", buttons),
    ];
    group(
        "screen menu",
        vec![Tag::div("summary card").set("data-testid", "summary").holding(parts)],
    )
}

fn hand_in(ui: &Ui) -> Html {
    let button = Button::worded(ui.language(), "button sunny spaced", "move", &players::HAND_IN);
    let event = Event::Go(Screen::HandIn);
    if ui.game.accepts_hand_in() {
        group("buttons", vec![button.test_id("hand-in").sending(ui, event)])
    } else {
        Html::default()
    }
}
