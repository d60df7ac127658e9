//! The part of the address after `#`, as in `#/lab/map?board=4x6`.

use gloo_events::EventListener;
use wasm_bindgen::JsValue;
use yew::prelude::*;

use crate::game::settings::link;
use crate::web::browser::page;

#[derive(Clone, Debug, PartialEq)]
pub struct Address {
    /// What follows the page's name.
    pub view: String,
    pub query: String,
}

impl Address {
    pub fn now() -> Self {
        let hash = page::window().location().hash().unwrap_or_default();
        let (path, query) = hash.split_once('?').unwrap_or((&hash, ""));
        let view = path.splitn(3, '/').nth(2).unwrap_or_default();
        let view = link::plain_value(view).trim_end_matches('/');
        Self { view: view.to_ascii_lowercase(), query: query.to_owned() }
    }

    pub fn get(&self, name: &str) -> Option<String> {
        link::pairs(&self.query).into_iter().find(|pair| pair.0 == name).map(|pair| pair.1)
    }
}

#[hook]
pub fn use_address() -> Address {
    let redraw = use_force_update();
    use_effect_with((), move |()| {
        let listener =
            EventListener::new(&page::window(), "hashchange", move |_| redraw.force_update());
        move || drop(listener)
    });
    Address::now()
}

pub fn go(hash: &str) {
    let _ = page::window().location().set_hash(hash);
}

/// Without a step in the browser's history, and without telling [`use_address`].
pub fn replace(hash: &str) {
    let _ = page::window()
        .history()
        .and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(hash)));
}

/// Without a step in the browser's history.
pub fn change(hash: &str) {
    replace(hash);
    let _ =
        web_sys::Event::new("hashchange").and_then(|event| page::window().dispatch_event(&event));
}

/// The address of the site's folder, with its final slash.
pub fn site() -> String {
    let location = page::window().location();
    let path = location.pathname().unwrap_or_default();
    location.origin().unwrap_or_default() + path.trim_end_matches(|c| c != '/')
}
