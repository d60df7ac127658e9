//! The page's address, language, clock and visibility.

use gloo_events::EventListener;
use wasm_bindgen::UnwrapThrowExt;
use web_sys::{Document, UrlSearchParams, Window};
use yew::Callback;

use crate::engine::Seed;
use crate::game::text::Language;

pub fn window() -> Window {
    web_sys::window().unwrap_throw()
}

pub fn document() -> Document {
    window().document().unwrap_throw()
}

pub fn query_parameter(name: &str) -> Option<String> {
    UrlSearchParams::new_with_str(&window().location().search().ok()?).ok()?.get(name)
}

/// The first of the browser's languages that the game speaks.
pub fn language() -> Language {
    let tags = window().navigator().languages();
    tags.iter().find_map(|tag| Language::from_tag(&tag.as_string()?)).unwrap_or(Language::English)
}

pub fn set_language(language: Language) {
    if let Some(html) = document().document_element() {
        let _ = html.set_attribute("lang", language.tag());
    }
}

/// Monotonic, unlike the date.
pub fn now_ms() -> u64 {
    window().performance().unwrap_throw().now() as u64
}

pub fn random_seed() -> Seed {
    Seed(getrandom::u64().unwrap_or_else(|_| js_sys::Date::now() as u64))
}

pub fn is_hidden() -> bool {
    document().hidden()
}

pub fn watch_visibility(on_hidden: Callback<bool>) -> EventListener {
    EventListener::new(&document(), "visibilitychange", move |_| on_hidden.emit(is_hidden()))
}
