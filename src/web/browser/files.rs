//! Files and the clipboard.

use std::rc::Rc;

use gloo_timers::callback::Timeout;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Blob, File, HtmlDocument, HtmlElement, HtmlInputElement, HtmlTextAreaElement, Response, Url,
};

use super::page;
use crate::store::{MAX_CODE_BYTES, Unreadable};

/// Long enough for the browser to have started the download.
const KEEP_LINK_MS: u32 = 60_000;

/// `content` is a string or an array of bytes.
pub fn download(name: &str, content: &JsValue) -> Option<()> {
    let blob = Blob::new_with_str_sequence(&js_sys::Array::of1(content)).ok()?;
    let url = Url::create_object_url_with_blob(&blob).ok()?;
    let link: HtmlElement = page::document().create_element("a").ok()?.unchecked_into();
    link.set_attribute("href", &url).and(link.set_attribute("download", name)).ok()?;
    link.click();
    Timeout::new(KEEP_LINK_MS, move || drop(Url::revoke_object_url(&url))).forget();
    Some(())
}

/// The older way to copy, which also works in frames and without HTTPS. If it fails, the text is
/// left selected.
pub fn copy(field: &HtmlInputElement) -> bool {
    field.select();
    page::document().unchecked_into::<HtmlDocument>().exec_command("copy").unwrap_or(false)
}

pub async fn read(file: File) -> Result<Rc<str>, Unreadable> {
    if file.size() > MAX_CODE_BYTES as f64 {
        return Err(Unreadable::TooLarge);
    }
    let text = JsFuture::from(file.text()).await.ok().and_then(|text| text.as_string());
    text.map(Rc::from).ok_or(Unreadable::NotOurs)
}

pub fn download_bytes(name: &str, bytes: &[u8]) -> Option<()> {
    download(name, &js_sys::Uint8Array::from(bytes))
}

/// For a text that no field shows.
pub fn copy_text(text: &str) -> bool {
    let document = page::document();
    let (focused, Ok(field)) = (document.active_element(), document.create_element("textarea"))
    else {
        return false;
    };
    let field: HtmlTextAreaElement = field.unchecked_into();
    field.set_value(text);
    let _ = field.style().set_property("position", "fixed");
    document.body().map(|body| body.prepend_with_node_1(&field));
    let copied = copy(field.unchecked_ref());
    field.remove();
    focused.map(|focused| focused.unchecked_into::<HtmlElement>().focus());
    copied
}

/// The one-file desk carries the one-file game in this element, as a JSON string.
pub fn game_in_page() -> Option<web_sys::Element> {
    page::document().get_element_by_id("petalogic-game")
}

pub fn carried_game() -> Option<String> {
    js_sys::JSON::parse(&game_in_page()?.text_content()?).ok()?.as_string()
}

/// The text of `petalogic.html`.
pub async fn blank_game() -> Option<String> {
    if game_in_page().is_some() {
        return carried_game();
    }
    let fetching = page::window().fetch_with_str("petalogic.html");
    let response: Response = JsFuture::from(fetching).await.ok()?.unchecked_into();
    JsFuture::from(response.text().ok()?).await.ok()?.as_string()
}
