//! The drawings that load later, by way of `static/js/art.js`.

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen(raw_module = "./js/art.js")]
extern "C" {
    fn outdoors() -> Promise;
    #[wasm_bindgen(js_name = saveAsPng)]
    fn save_as_png(svg: &str, name: &str) -> Promise;
}

/// None if it cannot be fetched, or a server sends a page of its own instead.
pub async fn load_outdoors() -> Option<String> {
    JsFuture::from(outdoors()).await.ok()?.as_string().filter(|text| text.starts_with("<svg"))
}

/// False where the page's security policy forbids it.
pub async fn save_picture(svg: &str, name: &str) -> bool {
    JsFuture::from(save_as_png(svg, name)).await.is_ok()
}
