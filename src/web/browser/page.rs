//! The page's address, language, clock and visibility.

use gloo_events::EventListener;
use wasm_bindgen::{JsCast, JsValue, UnwrapThrowExt};
use web_sys::{Document, Element, HtmlElement, UrlSearchParams, Window};
use yew::Callback;

use crate::engine::{Board, Code, Seed};
use crate::game::event::Now;
use crate::text::{Language, parts};

pub fn window() -> Window {
    web_sys::window().unwrap_throw()
}

pub fn document() -> Document {
    window().document().unwrap_throw()
}

/// Where a whole page is mounted.
pub fn frame() -> Element {
    document().get_element_by_id("petalogic").unwrap_throw()
}

pub fn query_parameter(name: &str) -> Option<String> {
    UrlSearchParams::new_with_str(&window().location().search().ok()?).ok()?.get(name)
}

/// The first of the browser's languages that the game speaks.
pub fn language() -> Language {
    let tags = window().navigator().languages();
    tags.iter().find_map(|tag| Language::from_tag(&tag.as_string()?)).unwrap_or(Language::ENGLISH)
}

pub fn set_language(language: Language) {
    if let Some(html) = document().document_element() {
        let _ = html.set_attribute("lang", language.tag());
        let _ = html.set_attribute("dir", language.say(parts::DIRECTION));
    }
}

pub fn now() -> Now {
    Now {
        clock_ms: window().performance().unwrap_throw().now() as u64,
        date_ms: js_sys::Date::now() as u64,
    }
}

/// As the language writes a day, in the device's time zone. Its digits are 0 to 9, like all others here.
pub fn day(language: Language, date_ms: u64) -> String {
    let date = js_sys::Date::new(&(date_ms as f64).into());
    let locale = if language == self::language() { window().navigator().language() } else { None };
    let options = option("numberingSystem", "latn");
    date.to_locale_date_string(locale.as_deref().unwrap_or(language.tag()), &options).into()
}

/// As the language sorts names, with numbers by their size.
pub fn collate(language: Language, one: &str, other: &str) -> std::cmp::Ordering {
    let options = option("numeric", true);
    let locales = js_sys::Array::of1(&language.tag().into());
    js_sys::JsString::from(one).locale_compare(other, &locales, &options).cmp(&0)
}

fn option(name: &str, value: impl Into<JsValue>) -> js_sys::Object {
    let options = js_sys::Object::new();
    let _ = js_sys::Reflect::set(&options, &name.into(), &value.into());
    options
}

pub fn random_seed() -> Seed {
    Seed(getrandom::u64().unwrap_or_else(|_| js_sys::Date::now() as u64))
}

pub fn random_code(board: Board) -> Code {
    board.random_code(&mut random_seed().random(0))
}

pub fn is_hidden() -> bool {
    document().hidden()
}

pub fn watch_visibility(on_hidden: Callback<bool>) -> EventListener {
    EventListener::new(&document(), "visibilitychange", move |_| on_hidden.emit(is_hidden()))
}

/// Also brings it into view.
pub fn focus_first(selector: &str) {
    if let Ok(Some(element)) = document().query_selector(selector) {
        let _ = element.unchecked_into::<HtmlElement>().focus();
    }
}

/// Sets a style through the object model, which a strict content security policy allows.
pub fn set_pixels(element: &Element, property: &str, pixels: i32) {
    let style = element.unchecked_ref::<HtmlElement>().style();
    let _ = style.set_property(property, &format!("{pixels}px"));
}
