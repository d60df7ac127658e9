//! The round's answers, for the teacher.

use yew::prelude::*;

use crate::drawing::qr;
use crate::game::Transfer;
use crate::game::event::Event;
use crate::game::save::HandIn;
use crate::game::text::players;
use crate::web::components::markup::{figure, group, paragraph};
use crate::web::components::{avatar, code_field, menu};
use crate::web::ui::Ui;

pub fn view(ui: &Ui) -> Html {
    let (game, player) = (&ui.game, &ui.game.player);
    let log = game.round.as_ref().map_or(&[][..], |round| &round.log);
    let code = HandIn::new(player, &game.settings.title, log).write();
    // In the fragment, which a browser never sends to the server.
    let link =
        game.settings.desk.as_ref().map(|desk| format!("{desk}#/teacher/class?hand-in={code}"));
    let name = Some(player.nickname.clone().into());
    let picture = match qr::svg(link.as_ref().unwrap_or(&code)) {
        Some(svg) => figure(
            "qr",
            players::SHOW_QR.fill(ui.language(), []),
            vec![Html::from_html_unchecked(svg.into())],
        ),
        None => paragraph("note", ui.say(&players::TOO_LONG_FOR_QR)),
    };
    let mut parts = vec![
        menu::field(
            ui.say(&players::YOUR_NAME),
            name,
            NodeRef::default(),
            Some(ui.send.reform(Event::Rename)),
        ),
        paragraph("note", ui.say(&players::SHOW_QR)),
    ];
    if let Some(link) = link {
        parts.push(code_field::way_out(ui, &players::LINK, link.into(), None));
    }
    let file_name = format!("petalogic-{}.txt", players::name(ui.language(), player));
    parts.push(code_field::way_out(ui, &players::CODE, code.into(), Some(file_name)));
    let copied =
        (game.transfer == Some(Transfer::Copied)).then(|| players::COPIED.fill(ui.language(), []));
    parts.push(code_field::outcome(None, copied));
    let card = group("hand-in panel card", vec![picture, group("ways", parts)]);
    menu::screen(ui, &players::HAND_IN, avatar::view(player.picture), vec![card])
}
