//! The masthead and tabs around a view.

use yew::prelude::*;

use super::form::select;
use crate::game::text::{Language, Message, menus, pages};
use crate::web::browser::{page, panic};
use crate::web::components::art;
use crate::web::components::markup::text;

#[derive(PartialEq, Properties)]
pub struct PageProps {
    pub language: Language,
}

/// Puts the page in `#petalogic`.
pub fn mount<Page: BaseComponent<Properties = PageProps>>(title: &Message) {
    let Some(frame) = page::document().get_element_by_id("petalogic") else { return };
    // The game leaves its player's language here when it opens this page.
    let players = || page::window().session_storage().ok()??.get_item("petalogic/lang").ok()?;
    let chosen =
        page::query_parameter("lang").or_else(players).and_then(|tag| Language::from_tag(&tag));
    let language = chosen.unwrap_or_else(page::language);
    panic::show_in_page();
    page::set_language(language);
    page::document().set_title(&format!("{} · Petalogic", language.say(title)));
    yew::Renderer::<Page>::with_root_and_props(frame, PageProps { language }).render();
}

/// `tabs` are addresses with names, and `open` is the index of the one that `content` shows.
pub fn view(
    language: Language,
    title: &Message,
    tabs: &[(&'static str, &Message)],
    open: usize,
    content: Html,
) -> Html {
    let tab = |(index, (href, name)): (usize, &(&'static str, &Message))| {
        html! { <a href={*href} aria-current={(index == open).then_some("page")}>{ text("", language.say(name)) }</a> }
    };
    html! {
        <div class="desk">
            { art::sprites() }
            <div class="masthead">
                <h1>{ art::drawing("bee", "bee") }{ text("", language.say(title)) }</h1>
                <nav>{ tabs.iter().enumerate().map(tab).collect::<Vec<_>>() }</nav>
                <a href={game_address("")}>{ text("", language.say(&pages::TO_GAME)) }</a>
                { language_choice(language) }
            </div>
            <div class="view" key={open} tabindex="-1">{ content }</div>
        </div>
    }
}

pub fn language_choice(language: Language) -> Html {
    let languages = Language::ALL.map(|language| (language, language.own_name().to_owned()));
    let reload_in = |language: Language| {
        drop(page::window().location().set_search(&format!("lang={}", language.tag())))
    };
    select(language.say(&menus::LANGUAGE), languages, &language, reload_in.into())
}

/// With these settings, in the language that this page's address names.
pub fn game_address(settings: &str) -> String {
    let language = page::query_parameter("lang").and_then(|tag| Language::from_tag(&tag));
    let language = language.map(|language| format!("lang={}", language.tag())).unwrap_or_default();
    let query: Vec<_> = [settings, &language].into_iter().filter(|part| !part.is_empty()).collect();
    format!("index.html?{}", query.join("&")).trim_end_matches('?').to_owned()
}
