//! What stands in for the board while the clock is stopped.

use yew::prelude::*;

use super::actions::Enabled;
use crate::engine::Rule;
use crate::game::event::Event;
use crate::text::{Language, help, play};
use crate::web::game::menu_screen::home_button;
use crate::web::widgets::{Button, Headline, Help, sends};

#[derive(PartialEq, Properties)]
pub struct CoverProps {
    pub language: Language,
    pub send: Callback<Event>,
    pub enabled: Enabled,
    pub rule: Rule,
    pub shortcuts: bool,
}

#[component]
pub fn Cover(&CoverProps { language, ref send, enabled, rule, shortcuts }: &CoverProps) -> Html {
    let disabled = !enabled.any;
    html! {
        <div class="cover card">
            <Headline text={language.say(play::PAUSE)} />
            <Help {language} {rule} {shortcuts} />
            <div class="buttons">
                { home_button(language, send, disabled) }
                <Button
                    class="button round"
                    icon="point"
                    label={language.say(help::SHOW_HOW)}
                    test_id="tutorial"
                    {disabled}
                    on_press={sends(send, Event::Tutorial(true))}
                />
                <Button
                    class="button go"
                    icon="play"
                    word={language.say(play::RESUME)}
                    test_id="resume"
                    takes_focus=true
                    {disabled}
                    on_press={sends(send, Event::Resume)}
                />
            </div>
        </div>
    }
}
