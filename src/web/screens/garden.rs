//! The garden: choose something below, then press a plot.

use yew::prelude::*;

use crate::game::event::{Event, Notice};
use crate::game::garden::Item;
use crate::game::text::{play, players};
use crate::web::components::button::Button;
use crate::web::components::markup::{figure, group, paragraph, text};
use crate::web::components::{art, menu};
use crate::web::ui::Ui;

pub fn view(ui: &Ui) -> Html {
    let (language, player) = (ui.language(), &ui.game.player);
    let plots = player.garden.0.iter().enumerate().map(|(plot, &holds)| {
        let label = Some(players::plot(language, plot, holds).into());
        Button {
            class: "plot",
            label,
            face: holds.map(picture).into_iter().collect(),
            ..Button::default()
        }
        .sending(ui, Event::Tend(plot))
    });
    let purse = vec![art::drawing("coin", "purse"), text("count", player.purse().to_string())];
    let purse = group(
        "score",
        vec![figure("tray", play::COINS.of(language, player.purse() as i32), purse)],
    );
    // Always a part, since Yew would otherwise make the plots anew, and the focus would go.
    let note = (ui.game.notice == Some(Notice::TooFewCoins))
        .then(|| paragraph("tray note", ui.say(&players::TOO_FEW_COINS)));
    let parts = vec![group("plots", plots.collect()), shop(ui), note.unwrap_or_default()];
    menu::screen(ui, &players::GARDEN, purse, parts)
}

/// What has appeared so far, and what the next thing takes.
fn shop(ui: &Ui) -> Html {
    let (language, player) = (ui.language(), &ui.game.player);
    let mut shelf = Vec::new();
    for item in Item::all() {
        if item.appears_at() > player.standing.coins_earned {
            let label = players::COMING
                .fill(language, [&play::COINS.of(language, item.appears_at() as i32)]);
            shelf.push(figure("coming", label, vec![art::icon("lock"), price(item.appears_at())]));
            break;
        }
        let label = [players::item(language, item), &play::COINS.of(language, item.price() as i32)]
            .join(", ");
        let button = Button {
            class: if item.price() > player.purse() { "button tile dear" } else { "button tile" },
            label: Some(label.into()),
            pressed: Some(item == ui.game.seedling),
            face: vec![picture(item), price(item.price())],
            ..Button::default()
        };
        shelf.push(button.sending(ui, Event::ChooseSeedling(item)));
    }
    menu::labelled(ui.language(), "shop", &players::TO_PLANT, shelf)
}

fn picture(item: Item) -> Html {
    item.flower()
        .map_or_else(|| art::drawing("flower", &format!("thing-{}", item.index())), art::flower)
}

fn price(coins: u32) -> Html {
    group("price", vec![art::drawing("coin", "coin"), text("", coins.to_string())])
}
