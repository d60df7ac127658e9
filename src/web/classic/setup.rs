//! Choosing a match.

use std::rc::Rc;

use yew::prelude::*;

use super::Table;
use crate::engine::strategy::Method;
use crate::engine::{Board, Puzzle};
use crate::game::classic::{Action, MOST_PLAYERS, Mode, PRESETS, Screen, Setup};
use crate::game::player::MAX_NICKNAME_CHARS;
use crate::game::text::{Message, classic as words, menus, one_line, pages, play};
use crate::web::components::art;
use crate::web::components::button::Button;
use crate::web::components::markup::{group, text};
use crate::web::components::menu::{self, choices};
use crate::web::components::tag::Tag;
use crate::web::kit::form::{self, checkbox, select, select_number};
use crate::web::kit::frame::{game_address, language_choice};
use crate::web::kit::layout::{errors, folded};

pub(super) fn view(table: &Table) -> Html {
    let language = table.language;
    let state = &table.state;
    let setup = &table.state.setup;
    let refusal = match setup.mode {
        Mode::Computer(Method::Optimal) => Method::Optimal.check(setup.board).err(),
        _ => None,
    };
    let home = Tag::new("a", "button round")
        .with("href", game_address(""))
        .set("aria-label", language.say(&pages::TO_GAME));
    let start = Button::worded(
        language,
        if state.pending.replacing_match { "button danger" } else { "button go" },
        "play",
        if state.pending.replacing_match {
            &words::LOSE_SCORES
        } else if state.is_under_way {
            &words::NEW_MATCH
        } else {
            &menus::PLAY
        },
    );
    let mut buttons = vec![
        start.test_id("start").calling(table.on_press(Action::Start).filter(|_| refusal.is_none())),
    ];
    if state.is_under_way {
        buttons.insert(0, table.plain(&play::RESUME, "resume", Action::Go(Screen::Play)));
    }
    let feedback = [(false, &words::DOTS), (true, &words::PEGS)].map(|(pegs, name)| {
        let face = vec![
            super::board::sign(Board::sized(3, 3).dots(1, 1), pegs),
            text("word", language.say(name)),
        ];
        let choose = changing(table, move |setup, _| setup.pegs = pegs);
        Button {
            class: "button choice",
            pressed: Some(setup.pegs == pegs),
            face,
            ..Button::default()
        }
        .calling(Some(choose))
    });
    let mut left = who(table);
    left.push(choices(language, &words::FEEDBACK, feedback.into()));
    let mut right = boards(table);
    right.push(language_choice(language));
    group(
        "screen menu",
        vec![
            menu::bar(
                home.holding(vec![art::icon("home")]),
                language.say(&menus::CLASSIC),
                Html::default(),
            ),
            group("choices card", vec![group("stack", left), group("stack", right)]),
            errors(
                refusal
                    .iter()
                    .map(|refusal| words::TOO_LARGE.fill(language, [&refusal.most_codes]))
                    .collect(),
            ),
            group("buttons starters", buttons),
        ],
    )
}

fn changing<Value: 'static>(
    table: &Table,
    change: impl Fn(&mut Setup, Value) + 'static,
) -> Callback<Value> {
    let change = Rc::new(change);
    table.change_setup.reform(move |value| {
        let change = change.clone();
        Box::new(move |setup| change(setup, value))
    })
}

fn choice(
    table: &Table,
    face: Vec<Html>,
    pressed: bool,
    change: impl Fn(&mut Setup) + 'static,
) -> Html {
    let on_press = changing(table, move |setup, _| change(setup));
    Button { class: "button choice two-lines", pressed: Some(pressed), face, ..Button::default() }
        .calling(Some(on_press))
}

fn who(table: &Table) -> Vec<Html> {
    let (language, setup) = (table.language, &table.state.setup);
    let modes = [
        (Mode::Solo, &words::SOLO),
        (Mode::Computer(Method::Knuth), &words::COMPUTER),
        (Mode::Duel { maker_gives_dots: false }, &words::DUEL),
        (Mode::Party(3), &words::PARTY),
    ];
    let mode = |(mode, name): (Mode, &Message)| {
        let players = Setup { mode, ..Setup::default() }.players();
        let faces = (0..players).map(|index| {
            art::drawing(
                ["avatar colour-0", "avatar colour-1", "avatar colour-3"][index],
                &format!("animal-{index}"),
            )
        });
        let picture = if matches!(mode, Mode::Computer(_)) {
            art::drawing("bee", "bee")
        } else {
            group("faces", faces.collect())
        };
        let is_chosen = std::mem::discriminant(&mode) == std::mem::discriminant(&setup.mode);
        choice(table, vec![picture, text("word", language.say(name))], is_chosen, move |setup| {
            setup.mode = if is_chosen { setup.mode } else { mode }
        })
    };
    let mut parts = vec![choices(language, &words::WHO_PLAYS, modes.map(mode).into())];
    parts.push(match setup.mode {
        Mode::Solo => Html::default(),
        Mode::Computer(chosen) => {
            let methods =
                Method::ALL.map(|method| (method, words::method(language, method).to_owned()));
            select(
                language.say(&words::STRATEGY),
                methods,
                &chosen,
                changing(table, |setup, method| setup.mode = Mode::Computer(method)),
            )
        }
        Mode::Duel { maker_gives_dots } => checkbox(
            language.say(&words::MAKER_GIVES_DOTS),
            maker_gives_dots,
            changing(table, |setup, maker_gives_dots| setup.mode = Mode::Duel { maker_gives_dots }),
        ),
        Mode::Party(players) => select_number(
            language.say(&words::PLAYERS),
            3..=MOST_PLAYERS,
            players,
            changing(table, |setup, players| setup.mode = Mode::Party(players)),
        ),
    });
    let name = |index: usize| {
        let rename = changing(table, move |setup, name| setup.names[index] = name);
        form::parsed(
            "short",
            &words::PLAYER.fill(language, [&(index + 1)]),
            setup.names[index].clone(),
            |text| Ok(one_line(text, MAX_NICKNAME_CHARS)),
            rename,
        )
    };
    parts.push(group(
        "controls",
        (0..setup.players()).filter(|_| setup.players() > 1).map(name).collect(),
    ));
    parts
}

fn boards(table: &Table) -> Vec<Html> {
    let (language, setup) = (table.language, &table.state.setup);
    let preset = |(board, name): (Board, &Message)| {
        let repeats = if board.repeats() {
            String::new()
        } else {
            format!(", {}", language.say(&words::NO_REPEATS))
        };
        let size = format!("{} × {}{repeats}", board.places(), board.kind_count());
        choice(
            table,
            vec![text("word", language.say(name)), text("size", size)],
            setup.board == board,
            move |setup| setup.board = board,
        )
    };
    let presets =
        PRESETS.iter().filter_map(|preset| preset.parse().ok()).zip(&words::PRESETS).map(preset);
    let turns = setup.turns.min(setup.most_turns());
    vec![
        choices(language, &menus::BOARD, presets.collect()),
        folded(
            language.say(&words::OWN_BOARD),
            vec![
                form::board(
                    language,
                    setup.board,
                    Puzzle::MAX_PLACES,
                    changing(table, |setup, board| setup.board = board),
                ),
                select_number(
                    language.say(&words::TURNS),
                    1..=setup.most_turns(),
                    turns,
                    changing(table, |setup, turns| setup.turns = turns),
                ),
            ],
        ),
    ]
}
