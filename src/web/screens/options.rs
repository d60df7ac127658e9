//! The player's choices. What the link fixes is not offered.

use yew::prelude::*;

use crate::engine::{Board, Kind};
use crate::game::event::Event;
use crate::game::learner::Challenge;
use crate::game::preferences::{Preference, STRETCHES, Timer};
use crate::game::text::{Language, Message, menus};
use crate::web::components::art;
use crate::web::components::button::Button;
use crate::web::components::markup::{group, paragraph, text};
use crate::web::components::menu::{self, choices};
use crate::web::components::tag::Tag;
use crate::web::ui::Ui;

pub fn view(ui: &Ui) -> Html {
    let (link, chosen) = (&ui.game.settings, ui.game.preferences());
    let mut groups = Vec::new();
    if link.adapts() && link.levels.is_none() {
        groups.push(boards(ui, chosen.board));
    }
    if link.adapts() && chosen.board.is_none() {
        let words = [&menus::EASY, &menus::NORMAL, &menus::HARD];
        let challenge = |challenge: Challenge| {
            let icon = ["easy", "normal", "hard"][challenge as usize];
            worded(ui, icon, words[challenge as usize], Preference::Challenge(challenge))
        };
        groups.push(choices(
            ui.language(),
            &menus::CHALLENGE,
            Challenge::ALL.map(challenge).into(),
        ));
    }
    if link.timer.is_none() {
        let words = [&menus::TIMER_SHOWN, &menus::TIMER_HIDDEN, &menus::OFF];
        let timers = Timer::ALL
            .map(|timer| worded(ui, timer.name(), words[timer as usize], Preference::Timer(timer)));
        groups.push(choices(ui.language(), &menus::TIMER, timers.into()));
    }
    if link.seconds.is_none() && chosen.timer != Timer::Off {
        let stretch = |times| {
            choice(ui, None, vec![text("word", format!("{times}×"))], Preference::Stretch(times))
        };
        groups.push(choices(ui.language(), &menus::TIME, STRETCHES.map(stretch).into()));
    }
    let sounds = vec![
        worded(ui, "mute", &menus::OFF, Preference::Sound(false)),
        worded(ui, "sound", &menus::ON, Preference::Sound(true)),
    ];
    groups.push(choices(ui.language(), &menus::SOUND, sounds));
    if link.language.is_none() {
        let language = |language: Language| {
            let name = Tag::new("span", "")
                .set("lang", language.tag())
                .set("translate", "no")
                .holding(vec![language.own_name().into()]);
            choice(ui, None, vec![name], Preference::Language(language))
        };
        groups.push(choices(ui.language(), &menus::LANGUAGE, Language::ALL.map(language).into()));
    }
    if ui.game.open_turn().is_some() {
        groups.push(paragraph("note", ui.say(&menus::FROM_NEXT_PUZZLE)));
    }
    let play = Button::worded(ui.language(), "button go", "play", &menus::PLAY)
        .test_id("start")
        .sending(ui, Event::Start);
    menu::screen(ui, &menus::OPTIONS, play, vec![group("choices card", groups)])
}

fn boards(ui: &Ui, chosen: Option<Board>) -> Html {
    let language = ui.language();
    let (places, kinds) =
        chosen.map_or((2, 3), |board| (board.places() as u8, board.kind_count() as u8));
    let board = |places, kinds| Preference::Board(Some(Board::sized(places, kinds)));
    let by_places = (1..=Board::GARDEN_SIZE).map(|count| {
        let pots = (0..count).map(|_| group("pot", Vec::new())).collect();
        let label = menus::PLACE_COUNT.of(language, count.into());
        choice(ui, Some(label), vec![group("tally", pots)], board(count, kinds))
    });
    let by_kinds = (2..=Board::GARDEN_SIZE).map(|count| {
        let flowers = art::flowers("tally", &Kind::all().take(count.into()).collect::<Vec<_>>());
        choice(
            ui,
            Some(menus::KIND_COUNT.of(language, count.into())),
            vec![flowers],
            board(places, count),
        )
    });
    let any = vec![art::drawing("bee", "bee"), text("word", ui.say(&menus::BOARD_ANY))];
    group(
        "boards",
        vec![
            choices(
                ui.language(),
                &menus::BOARD,
                vec![choice(ui, None, any, Preference::Board(None))],
            ),
            choices(ui.language(), &menus::PLACES, by_places.collect()),
            choices(ui.language(), &menus::KINDS, by_kinds.collect()),
        ],
    )
}

fn worded(ui: &Ui, icon: &str, word: &Message, preference: Preference) -> Html {
    choice(ui, None, Button::worded(ui.language(), "", icon, word).face, preference)
}

fn choice(ui: &Ui, label: Option<String>, face: Vec<Html>, preference: Preference) -> Html {
    let chosen = ui.game.preferences();
    let pressed = Some(chosen.with(preference) == chosen);
    Button {
        class: "button choice",
        label: label.map(Into::into),
        pressed,
        face,
        ..Button::default()
    }
    .sending(ui, Event::Prefer(preference))
}
