//! The player's choices.

use yew::prelude::*;
use yew::virtual_dom::Key;

use crate::engine::{Board, Kind};
use crate::game::event::Event;
use crate::game::learner::Challenge;
use crate::game::preferences::{Preference, Preferences, STRETCHES, Timer};
use crate::game::settings::Open;
use crate::game::wording;
use crate::text::{Language, Message, menus, options};
use crate::web::game::menu_screen::MenuScreen;
use crate::web::widgets::{Button, Choices, Drawing, Flowers, Icon, Shortcuts, Text, sends};

const CHALLENGES: [(Challenge, &str, Message); 3] = [
    (Challenge::Easy, "easy", options::EASY),
    (Challenge::Normal, "normal", options::NORMAL),
    (Challenge::Hard, "hard", options::HARD),
];

#[derive(PartialEq, Properties)]
pub struct OptionsProps {
    pub language: Language,
    pub send: Callback<Event>,
    pub chosen: Preferences,
    pub open: Open,
    pub shortcuts: bool,
    pub is_mid_puzzle: bool,
}

#[component]
pub fn Options(props: &OptionsProps) -> Html {
    let &OptionsProps { language, ref send, open, shortcuts, .. } = props;
    let worded = |name: &'static str, word, preference| {
        let face = html! { <><Icon {name} /><Text class="word" text={language.say(word)} /></> };
        props.choice(name, preference, None, face)
    };
    let corner = html! {
        <Button
            class="button go"
            icon="play"
            word={language.say(menus::PLAY)}
            test_id="start"
            on_press={sends(send, Event::Start)}
        />
    };
    html! {
        <MenuScreen {language} {send} title={menus::OPTIONS} {corner}>
            <div class="choices card">
                if open.board {
                    { props.boards() }
                }
                if open.challenge {
                    <Choices label={language.say(options::CHALLENGE)}>
                        for (challenge, icon, word) in CHALLENGES {
                            { worded(icon, word, Preference::Challenge(challenge)) }
                        }
                    </Choices>
                }
                if open.timer {
                    <Choices label={language.say(options::TIMER)}>
                        for timer in Timer::ALL {
                            { worded(timer.name(), wording::timer(timer), Preference::Timer(timer)) }
                        }
                    </Choices>
                }
                if open.stretch {
                    <Choices label={language.say(options::TIME)}>
                        for times in STRETCHES {
                            { props.choice(times, Preference::Stretch(times), None, html! {
                                <Text class="word" text={format!("{times}×")} />
                            }) }
                        }
                    </Choices>
                }
                <Choices label={language.say(options::SOUND)}>
                    { worded("mute", menus::OFF, Preference::Sound(false)) }
                    { worded("sound", menus::ON, Preference::Sound(true)) }
                </Choices>
                if open.language {
                    <Choices label={language.say(menus::LANGUAGE)}>
                        for other in Language::all() {
                            { props.choice(other.tag(), Preference::Language(other), None, html! {
                                <span lang={other.tag()} translate="no">{ other.own_name() }</span>
                            }) }
                        }
                    </Choices>
                }
                <Shortcuts
                    {language}
                    wanted={shortcuts}
                    on_change={send.reform(Event::Shortcuts)}
                />
                if props.is_mid_puzzle {
                    <Text tag="p" class="note" text={language.say(options::FROM_NEXT_PUZZLE)} />
                }
            </div>
        </MenuScreen>
    }
}

impl OptionsProps {
    fn choice(
        &self,
        key: impl Into<Key>,
        preference: Preference,
        label: Option<String>,
        face: Html,
    ) -> Html {
        html! {
            <Button
                key={key}
                class="button choice"
                {label}
                pressed={self.chosen.with(preference) == self.chosen}
                on_press={sends(&self.send, Event::Prefer(preference))}
            >
                { face }
            </Button>
        }
    }

    fn boards(&self) -> Html {
        let language = self.language;
        let shown = self.chosen.board.unwrap_or(Board::sized(2, 3));
        let (places, kinds) = (shown.places() as u8, shown.kind_count() as u8);
        let board = |places, kinds| Preference::Board(Some(Board::sized(places, kinds)));
        let by_places = |count| {
            let pots = html! {
                <div class="tally">for pot in 0..count { <div key={pot} class="pot" /> }</div>
            };
            self.choice(
                count,
                board(count, kinds),
                Some(options::place_count(language, count)),
                pots,
            )
        };
        let by_kinds = |count: u8| {
            let kinds = Vec::from_iter(Kind::all().take(count.into()));
            let flowers = html! { <Flowers class="tally" {kinds} /> };
            self.choice(
                count,
                board(places, count),
                Some(options::kind_count(language, count)),
                flowers,
            )
        };
        html! {
            <div class="boards">
                <Choices label={language.say(menus::BOARD)}>
                    { self.choice("any", Preference::Board(None), None, html! {
                        <>
                            <Drawing class="bee" name="bee" />
                            <Text class="word" text={language.say(options::BOARD_ANY)} />
                        </>
                    }) }
                </Choices>
                <Choices label={language.say(options::PLACES)}>
                    for count in 1..=Board::GARDEN_SIZE { { by_places(count) } }
                </Choices>
                <Choices label={language.say(options::KINDS)}>
                    for count in 2..=Board::GARDEN_SIZE { { by_kinds(count) } }
                </Choices>
            </div>
        }
    }
}
