//! Choosing a match.

use std::mem::discriminant;

use yew::prelude::*;

use super::table::Table;
use crate::engine::strategy::Method;
use crate::engine::{Board, Puzzle};
use crate::game::classic::{Action, MOST_PLAYERS, Mode, PRESETS, Screen, Setup, wording};
use crate::game::player::{MAX_TYPED_CHARS, Picture};
use crate::text::{Language, Message, classic, menus, one_line, pages, play};
use crate::web::kit::frame::{LanguageChoice, game_address};
use crate::web::kit::{BoardFields, Checkbox, Entry, Errors, Folded, Select, numbers, parsing};
use crate::web::widgets::{
    Avatar, Button, Choices, Dots, Drawing, Icon, Menu, Shortcuts, Text, sends,
};

const MODES: [(Mode, Message); 4] = [
    (Mode::Solo, classic::SOLO),
    (Mode::Computer(Method::Knuth), classic::COMPUTER),
    (Mode::Duel { maker_gives_dots: false }, classic::DUEL),
    (Mode::Party(3), classic::PARTY),
];

#[derive(PartialEq, Properties)]
pub struct SetupScreenProps {
    pub table: Table,
    pub shortcuts: bool,
    pub on_shortcuts: Callback<bool>,
}

#[component]
pub fn SetupScreen(SetupScreenProps { table, shortcuts, on_shortcuts }: &SetupScreenProps) -> Html {
    let &Table { language, ref sitting, ref send } = table;
    let on_change = send.reform(|setup| Action::Choose(Box::new(setup)));
    let choosing = Choosing { language, setup: sitting.setup.clone(), on_change };
    let refusal =
        sitting.setup.refusal().map(|limit| classic::too_large(language, limit.most_codes));
    let (class, start) = match (sitting.pending.replacing_match, sitting.is_under_way) {
        (true, _) => ("button danger", classic::LOSE_MATCH),
        (_, true) => ("button go", classic::NEW_MATCH),
        (_, false) => ("button go", menus::PLAY),
    };
    let way_back = html! {
        <a class="button round" href={game_address("")} aria-label={language.say(pages::TO_GAME)}>
            <Icon name="home" />
        </a>
    };
    html! {
        <Menu {way_back} title={language.say(menus::CLASSIC)}>
            <div class="choices card">
                <div class="stack">
                    <Who ..choosing.clone() />
                    <Feedback ..choosing.clone() />
                </div>
                <div class="stack">
                    <Boards ..choosing />
                    <LanguageChoice {language} />
                    <Shortcuts {language} wanted={*shortcuts} on_change={on_shortcuts} />
                </div>
            </div>
            <Errors causes={Vec::from_iter(refusal.clone())} />
            <div class="buttons starters">
                <div class="warning" role="alert">
                    if sitting.pending.replacing_match {
                        <Text tag="p" text={language.say(classic::UNDER_WAY)} />
                    }
                </div>
                if sitting.offers_renaming() {
                    { table.button(classic::RENAME, "rename", Action::Rename) }
                }
                if sitting.is_under_way {
                    { table.button(play::RESUME, "resume", Action::Go(Screen::Play)) }
                }
                <Button
                    {class}
                    icon="play"
                    word={language.say(start)}
                    test_id="start"
                    disabled={refusal.is_some()}
                    on_press={sends(send, Action::Start)}
                />
            </div>
        </Menu>
    }
}

#[derive(Clone, PartialEq, Properties)]
struct Choosing {
    language: Language,
    setup: Setup,
    on_change: Callback<Setup>,
}

impl Choosing {
    fn on<Value>(&self, change: impl Fn(&mut Setup, Value) + 'static) -> Callback<Value>
    where
        Value: 'static,
    {
        let setup = self.setup.clone();
        self.on_change.reform(move |value| {
            let mut changed = setup.clone();
            change(&mut changed, value);
            changed
        })
    }
}

#[component]
fn Who(choosing: &Choosing) -> Html {
    let Choosing { language, ref setup, .. } = *choosing;
    let set_mode = choosing.on(|setup, mode| setup.mode = mode);
    let is_chosen = |mode| discriminant(&mode) == discriminant(&setup.mode);
    let named = |method| (method, language.say(wording::method(method)).to_owned());
    let details = match setup.mode {
        Mode::Solo => Html::default(),
        Mode::Computer(chosen) => html! {
            <Select<Method>
                label={language.say(classic::STRATEGY)}
                options={Method::ALL.map(named).to_vec()}
                {chosen}
                on_change={set_mode.reform(Mode::Computer)}
            />
        },
        Mode::Duel { maker_gives_dots } => html! {
            <Checkbox
                label={language.say(classic::MAKER_GIVES_DOTS)}
                checked={maker_gives_dots}
                on_change={set_mode.reform(|maker_gives_dots| Mode::Duel { maker_gives_dots })}
            />
        },
        Mode::Party(chosen) => html! {
            <Select<usize>
                label={language.say(classic::PLAYERS)}
                options={numbers(3..=MOST_PLAYERS)}
                {chosen}
                on_change={set_mode.reform(Mode::Party)}
            />
        },
    };
    let rename = |index: usize| {
        let on_change = choosing.on(move |setup, name| setup.names[index] = name);
        parsing(|text| Ok(one_line(text, MAX_TYPED_CHARS)), on_change)
    };
    html! {
        <>
            <Choices label={language.say(classic::WHO_PLAYS)}>
                for (key, (mode, name)) in MODES.into_iter().enumerate() {
                    <Button
                        {key}
                        class="button choice two-lines"
                        word={language.say(name)}
                        pressed={is_chosen(mode)}
                        on_press={sends(&set_mode, if is_chosen(mode) { setup.mode } else { mode })}
                    >
                        { faces(mode) }
                    </Button>
                }
            </Choices>
            { details }
            <div class="controls">
                for index in (0..setup.players()).filter(|_| setup.players() > 1) {
                    <Entry
                        key={index}
                        short=true
                        label={classic::player(language, index + 1)}
                        value={setup.names[index].clone()}
                        take={rename(index)}
                    />
                }
            </div>
        </>
    }
}

fn faces(mode: Mode) -> Html {
    let players = Setup { mode, ..Setup::default() }.players();
    html! {
        if mode.is_told() {
            <Drawing class="bee" name="bee" />
        } else {
            <div class="faces">
                for (animal, colour) in [(0, 0), (1, 1), (2, 3)].into_iter().take(players) {
                    <Avatar key={animal} picture={Picture { animal, colour }} />
                }
            </div>
        }
    }
}

#[component]
fn Feedback(choosing: &Choosing) -> Html {
    let (language, set_pegs) = (choosing.language, choosing.on(|setup, pegs| setup.pegs = pegs));
    html! {
        <Choices label={language.say(classic::FEEDBACK)}>
            for (pegs, name) in [(false, classic::DOTS), (true, classic::PEGS)] {
                <Button
                    key={u8::from(pegs)}
                    class="button choice"
                    word={language.say(name)}
                    pressed={choosing.setup.pegs == pegs}
                    on_press={sends(&set_pegs, pegs)}
                >
                    <Dots feedback={Board::sized(3, 3).dots(1, 1)} {pegs} />
                </Button>
            }
        </Choices>
    }
}

#[component]
fn Boards(choosing: &Choosing) -> Html {
    let Choosing { language, ref setup, .. } = *choosing;
    let set_board = choosing.on(|setup, board| setup.board = board);
    let presets = PRESETS.iter().filter_map(|preset| preset.parse::<Board>().ok());
    let size = |board: Board| match board.repeats() {
        true => classic::size(language, board.places(), board.kind_count()),
        false => classic::size_without_repeats(language, board.places(), board.kind_count()),
    };
    html! {
        <>
            <Choices label={language.say(menus::BOARD)}>
                for (board, name) in presets.zip(wording::PRESET_NAMES) {
                    <Button
                        key={board.to_string()}
                        class="button choice two-lines"
                        pressed={setup.board == board}
                        on_press={sends(&set_board, board)}
                    >
                        <Text class="word" text={language.say(name)} />
                        <Text class="size" text={size(board)} />
                    </Button>
                }
            </Choices>
            <Folded title={language.say(classic::OWN_BOARD)}>
                <BoardFields
                    {language}
                    board={setup.board}
                    most_places={Puzzle::MAX_PLACES}
                    on_change={&set_board}
                />
                <Select<usize>
                    label={language.say(classic::TURNS)}
                    options={numbers(1..=setup.most_turns())}
                    chosen={setup.turns.min(setup.most_turns())}
                    on_change={choosing.on(|setup, turns| setup.turns = turns)}
                />
            </Folded>
        </>
    }
}
