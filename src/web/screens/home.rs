//! The first screen: one big button, and whatever in the link was refused.

use yew::prelude::*;

use crate::engine::Kind;
use crate::game::Screen;
use crate::game::event::Event;
use crate::game::settings::Refusal;
use crate::game::text::{menus, players, refusals};
use crate::web::components::button::Button;
use crate::web::components::markup::{group, paragraph, text};
use crate::web::components::tag::Tag;
use crate::web::components::{art, avatar};
use crate::web::ui::Ui;

const REFUSALS_SHOWN: usize = 5;

pub fn view(ui: &Ui) -> Html {
    let refused = &ui.game.settings.refused;
    let welcome = if refused.is_empty() {
        let title = &ui.game.settings.title;
        let tagline = if title.is_empty() { ui.say(&menus::TAGLINE) } else { title }.to_owned();
        let bouquet = art::flowers("bouquet", &Kind::all().take(5).collect::<Vec<_>>());
        group("welcome", vec![paragraph("tagline", tagline), bouquet])
    } else {
        errors(ui, refused)
    };
    let start = Button::worded(ui.language(), "button go huge", "play", &menus::PLAY)
        .test_id("start")
        .taking_focus();
    let go = |icon, word, test_id, screen| {
        Button::worded(ui.language(), "button tile", icon, word)
            .test_id(test_id)
            .sending(ui, Event::Go(screen))
    };
    let player = &ui.game.player;
    let who = Button {
        class: "button tile",
        label: Some(
            players::CHANGE_PLAYER
                .fill(ui.language(), [&players::name(ui.language(), player)])
                .into(),
        ),
        face: avatar::face(player),
        ..Button::default()
    };
    let mut ways = vec![
        who.test_id("players").sending(ui, Event::Go(Screen::Players)),
        go("garden", &players::GARDEN, "garden", Screen::Garden),
        go("progress", &players::PROGRESS, "progress", Screen::Progress(0)),
        go("options", &menus::OPTIONS, "options", Screen::Options),
    ];
    if ui.game.accepts_hand_in() {
        ways.push(go("move", &players::HAND_IN, "hand-in", Screen::HandIn));
    }
    if ui.game.in_lms {
        ways = ways.split_off(1);
    }
    group(
        "screen menu home",
        vec![
            Tag::new("h1", "logo")
                .set("translate", "no")
                .holding(vec![text("", "Petalogic"), art::drawing("bee", "bee")]),
            welcome,
            start.sending(ui, Event::Start),
            group("tiles", ways),
            other_pages(ui),
        ],
    )
}

/// Only on the site's own page, and never in a lesson.
fn other_pages(ui: &Ui) -> Html {
    let link = |(address, word)| {
        Tag::new("a", "").set("href", address).holding(vec![text("", ui.say(word))])
    };
    let pages =
        [("#/classic", &menus::CLASSIC), ("#/teacher", &menus::TEACHERS), ("#/lab", &menus::LAB)];
    if ui.links_to_pages && !ui.game.settings.is_lesson() {
        Tag::new("nav", "other-pages").holding(pages.into_iter().map(link).collect())
    } else {
        Html::default()
    }
}

fn errors(ui: &Ui, refused: &[Refusal]) -> Html {
    let language = ui.language();
    let mut lines = vec![paragraph("lead", ui.say(&refusals::HEADING))];
    let shown = refused.iter().take(REFUSALS_SHOWN);
    lines.extend(shown.map(|refusal| paragraph("cause", refusals::refusal(language, refusal))));
    if refused.len() > REFUSALS_SHOWN {
        let more = refusals::AND_MORE.fill(language, [&(refused.len() - REFUSALS_SHOWN)]);
        lines.push(paragraph("cause", more));
    }
    lines.push(paragraph("", ui.say(&refusals::PLAY_WITHOUT)));
    Tag::div("error card").set("role", "alert").set("data-testid", "error").holding(lines)
}
