//! The end of a round.

use std::rc::Rc;

use yew::prelude::*;

use crate::game::Screen;
use crate::game::event::Event;
use crate::game::log::Entry;
use crate::game::round::Totals;
use crate::text::{Language, menus, players};
use crate::web::game::menu_screen::home_button;
use crate::web::widgets::{Button, Drawing, Plant, Score, Text, Title, sends};

const PLANTS_SHOWN: usize = 30;

#[derive(PartialEq, Properties)]
pub struct SummaryProps {
    pub language: Language,
    pub send: Callback<Event>,
    pub log: Rc<Vec<Entry>>,
    pub totals: Totals,
    pub offers_hand_in: bool,
    pub disabled: bool,
}

#[component]
pub fn Summary(props: &SummaryProps) -> Html {
    let &SummaryProps { language, ref send, ref log, totals, offers_hand_in, disabled } = props;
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
                if offers_hand_in {
                    <div class="buttons">
                        <Button
                            class="button sunny spaced"
                            icon="move"
                            word={language.say(players::HAND_IN)}
                            test_id="hand-in"
                            {disabled}
                            on_press={sends(send, Event::Go(Screen::HandIn))}
                        />
                    </div>
                }
                <div class="buttons">
                    { home_button(language, send, disabled) }
                    <Button
                        class="button round"
                        icon="garden"
                        label={language.say(players::GARDEN)}
                        test_id="garden"
                        {disabled}
                        on_press={sends(send, Event::Go(Screen::Garden))}
                    />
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
