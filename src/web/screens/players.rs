//! Who is playing?

use yew::prelude::*;

use crate::game::Screen;
use crate::game::event::Event;
use crate::game::text::players;
use crate::web::components::button::Button;
use crate::web::components::markup::group;
use crate::web::components::{avatar, menu};
use crate::web::ui::Ui;

pub fn view(ui: &Ui) -> Html {
    let mut tiles = Vec::new();
    for player in ui.game.players.iter() {
        let label = players::name(ui.language(), player);
        let pressed = player.id == ui.game.player.id;
        let tile = Button {
            class: "button tile",
            label: Some(label.into()),
            pressed: Some(pressed),
            face: avatar::face(player),
            ..Button::default()
        };
        tiles.push(tile.sending(ui, Event::ChoosePlayer(player.id)));
    }
    tiles.push(
        Button { class: "button tile", ..Button::round(ui.language(), "add", &players::ADD) }
            .test_id("add-player")
            .sending(ui, Event::AddPlayer),
    );
    let more = vec![
        Button::worded(ui.language(), "button", "pencil", &players::PROFILE)
            .test_id("profile")
            .sending(ui, Event::Go(Screen::Profile)),
        Button::worded(ui.language(), "button", "move", &players::TRANSFER)
            .test_id("transfer")
            .sending(ui, Event::Go(Screen::Transfer)),
    ];
    menu::screen(
        ui,
        &players::WHO,
        Html::default(),
        vec![group("tiles", more), group("tiles", tiles)],
    )
}
