//! The switch for the letter and number keys (WCAG 2.1.4).

use yew::prelude::*;

use super::button::{Button, sends};
use super::menu::Choices;
use crate::text::{Language, menus};

#[derive(PartialEq, Properties)]
pub struct ShortcutsProps {
    pub language: Language,
    pub wanted: bool,
    pub on_change: Callback<bool>,
}

#[component]
pub fn Shortcuts(&ShortcutsProps { language, wanted, ref on_change }: &ShortcutsProps) -> Html {
    let sides = [(false, menus::OFF, "shortcuts-off"), (true, menus::ON, "shortcuts-on")];
    html! {
        <Choices label={language.say(menus::SHORTCUTS)}>
            for (side, word, test_id) in sides {
                <Button
                    key={test_id}
                    class="button choice"
                    word={language.say(word)}
                    {test_id}
                    pressed={side == wanted}
                    on_press={sends(on_change, side)}
                />
            }
        </Choices>
    }
}
