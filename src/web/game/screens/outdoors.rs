//! The drawings of the path and the garden, which are fetched when a screen first shows one.

use std::cell::OnceCell;

use yew::prelude::*;

use crate::game::chapters::MOST_STARS;
use crate::text::{Language, menus};
use crate::web::browser::art;
use crate::web::widgets::{Drawing, TopNote};

thread_local! {
    static ART: OnceCell<AttrValue> = const { OnceCell::new() };
}

/// None until it has come.
pub fn loaded() -> Option<AttrValue> {
    ART.with(|art| art.get().cloned())
}

#[derive(PartialEq, Properties)]
pub struct OutdoorArtProps {
    pub language: Language,
}

/// What refers to a drawing shows it as soon as it is here. After a failure, the next screen tries again.
#[component]
pub fn OutdoorArt(&OutdoorArtProps { language }: &OutdoorArtProps) -> Html {
    let has_failed = use_state(|| false);
    let settle = has_failed.setter();
    use_effect_with((), move |()| {
        if loaded().is_none() {
            yew::platform::spawn_local(async move {
                let text = art::load_outdoors().await;
                settle.set(text.map(|text| ART.with(|art| art.set(text.into()))).is_none());
            });
        }
    });
    html! {
        if let Some(art) = loaded() {
            <div class="sprites" aria-hidden="true">{ Html::from_html_unchecked(art) }</div>
        } else if *has_failed {
            <TopNote text={language.say(menus::SCREEN_MISSING)} />
        }
    }
}

/// Decoration: whatever holds it says the number.
pub fn stars(won: u8) -> Html {
    html! {
        <div class="stars">
            for nth in 0..MOST_STARS {
                <Drawing key={nth} name={if nth < won { "star" } else { "star-empty" }} />
            }
        </div>
    }
}
