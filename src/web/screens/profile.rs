//! A player's picture and nickname, and deleting a player.

use yew::prelude::*;

use crate::game::Screen;
use crate::game::event::Event;
use crate::game::player::Picture;
use crate::game::text::{Message, players};
use crate::web::components::button::Button;
use crate::web::components::markup::{group, paragraph};
use crate::web::components::{avatar, menu};
use crate::web::ui::Ui;

pub fn view(ui: &Ui) -> Html {
    let player = &ui.game.player;
    let choice = |picture: Picture, name: &Message| {
        let label = Some(ui.say(name).into());
        let pressed = Some(picture == player.picture);
        Button {
            class: "button choice",
            label,
            pressed,
            face: vec![avatar::view(picture)],
            ..Button::default()
        }
        .sending(ui, Event::Depict(picture))
    };
    let animals = (0..)
        .zip(&players::ANIMALS)
        .map(|(animal, name)| choice(Picture { animal, ..player.picture }, name));
    let colours = (0..)
        .zip(&players::COLOURS)
        .map(|(colour, name)| choice(Picture { colour, ..player.picture }, name));
    let rename = Some(ui.send.reform(Event::Rename));
    let parts = vec![
        menu::choices(ui.language(), &players::ANIMAL, animals.collect()),
        menu::choices(ui.language(), &players::COLOUR, colours.collect()),
        menu::field(
            ui.say(&players::NICKNAME),
            Some(player.nickname.clone().into()),
            NodeRef::default(),
            rename,
        ),
        group(
            "buttons",
            vec![
                delete(ui, "delete", Event::Go(Screen::ConfirmDelete)),
                go_home(ui, &players::DONE),
            ],
        ),
    ];
    menu::screen(ui, &players::PROFILE, Html::default(), vec![group("panel card", parts)])
}

pub fn confirm_delete(ui: &Ui) -> Html {
    let (language, player) = (ui.language(), &ui.game.player);
    let answers = players::ANSWERS.of(language, player.standing.answers as i32);
    let parts = vec![
        avatar::view(player.picture),
        paragraph("lead", players::name(language, player)),
        paragraph("note", players::DELETE_WARNING.fill(language, [&answers])),
        group(
            "buttons",
            vec![delete(ui, "confirm-delete", Event::DeletePlayer), go_home(ui, &players::KEEP)],
        ),
    ];
    menu::screen(ui, &players::DELETE_SURE, Html::default(), vec![group("panel card", parts)])
}

fn delete(ui: &Ui, test_id: &'static str, event: Event) -> Html {
    Button::plain(ui.language(), "button danger", &players::DELETE)
        .test_id(test_id)
        .sending(ui, event)
}

fn go_home(ui: &Ui, word: &Message) -> Html {
    Button::worded(ui.language(), "button go", "ok", word)
        .test_id("done")
        .sending(ui, Event::Go(Screen::Home))
}
