//! Files and the clipboard.

use std::rc::Rc;

use gloo_timers::callback::Timeout;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, File, HtmlDocument, HtmlElement, HtmlInputElement, Url};

use super::page;
use crate::game::save::{MAX_CODE_BYTES, Unreadable};

/// Long enough for the browser to have started the download.
const KEEP_LINK_MS: u32 = 60_000;

pub fn download(name: &str, text: &str) -> Option<()> {
    let blob = Blob::new_with_str_sequence(&js_sys::Array::of1(&text.into())).ok()?;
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
