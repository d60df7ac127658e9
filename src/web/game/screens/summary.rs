//! The end of a round.

use std::rc::Rc;

use yew::prelude::*;

use super::outdoors::OutdoorArt;
use crate::game::Screen;
use crate::game::chapters::Chapter;
use crate::game::event::Event;
use crate::game::log::Entry;
use crate::game::round::Totals;
use crate::text::{Language, home, menus, path};
use crate::web::game::menu_screen::home_button;
use crate::web::widgets::{Button, Drawing, Plant, Score, Text, Title, sends};

const PLANTS_SHOWN: usize = 30;

#[derive(PartialEq, Properties)]
pub struct SummaryProps {
    pub language: Language,
    pub send: Callback<Event>,
    pub log: Rc<Vec<Entry>>,
    pub totals: Totals,
    /// The chapter that would help.
    pub offer: Option<Chapter>,
    pub offers_hand_in: bool,
    pub disabled: bool,
}

#[component]
pub fn Summary(props: &SummaryProps) -> Html {
    let &SummaryProps { language, ref send, ref log, totals, offer, offers_hand_in, disabled } =
        props;
    html! {
        <div class="screen menu">
            <div class="summary card" data-testid="summary">
                <Drawing class="bee" name="bee" />
                <Title text={language.say(menus::ROUND_DONE)} />
                <div class="bed">
                    for (index, entry) in log.iter().take(PLANTS_SHOWN).enumerate() {
                        <Plant key={index} flower={entry.flower()} />
                    }
                </div>
                <Text
                    tag="p"
                    class="lead"
                    text={menus::right_of(language, totals.right, totals.answers)}
                />
                <Score {language} score={totals.score} />
                if let Some(chapter) = offer {
                    <OutdoorArt {language} />
                    <Button
                        class="button sunny offer"
                        word={path::offer(language, language.say(chapter.plan().title))}
                        test_id="offer"
                        {disabled}
                        on_press={sends(send, Event::Open(chapter))}
                    >
                        <Drawing class="bee" name={chapter.plan().emblem} />
                    </Button>
                }
                if offers_hand_in {
                    { hand_in_button(language, send, disabled, false) }
                }
                <div class="buttons">
                    { home_button(language, send, disabled) }
                    { garden_button(language, send, disabled) }
                    <Button
                        class="button go"
                        icon="again"
                        word={language.say(menus::PLAY_AGAIN)}
                        test_id="again"
                        {disabled}
                        on_press={sends(send, Event::Start)}
                    />
                </div>
            </div>
        </div>
    }
}

pub fn hand_in_button(
    language: Language,
    send: &Callback<Event>,
    disabled: bool,
    pointed_at: bool,
) -> Html {
    html! {
        <div class="buttons">
            <Button
                class="button sunny spaced"
                icon="move"
                word={language.say(home::HAND_IN)}
                test_id="hand-in"
                {pointed_at}
                {disabled}
                on_press={sends(send, Event::Go(Screen::HandIn))}
            />
        </div>
    }
}

pub fn garden_button(language: Language, send: &Callback<Event>, disabled: bool) -> Html {
    html! {
        <Button
            class="button round"
            icon="garden"
            label={language.say(menus::GARDEN)}
            test_id="garden"
            {disabled}
            on_press={sends(send, Event::Go(Screen::Garden))}
        />
    }
}
