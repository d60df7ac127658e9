//! A language's words, by way of `static/js/words.js`.

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use crate::text::Language;

#[wasm_bindgen(raw_module = "./js/words.js")]
extern "C" {
    pub type Words;

    #[wasm_bindgen(method, getter)]
    fn tag(this: &Words) -> String;
    #[wasm_bindgen(method, getter)]
    fn messages(this: &Words) -> String;

    #[wasm_bindgen(js_name = loadWords)]
    fn load_words(tag: &str) -> Promise;
    #[wasm_bindgen(js_name = pageWords)]
    fn page_words() -> Promise;
}

impl Words {
    pub fn install(&self) -> Language {
        let language = Language::from_tag(&self.tag()).unwrap_or(Language::ENGLISH);
        language.install(self.messages());
        language
    }
}

/// Begins at once. Gives None if they cannot be fetched.
pub fn load(language: Language) -> impl Future<Output = Option<Language>> {
    installed(load_words(language.tag()))
}

/// For the teacher's page, the classic game and the lab, which speak one language from their start.
pub async fn load_for_page() -> Option<Language> {
    installed(page_words()).await
}

async fn installed(words: Promise) -> Option<Language> {
    Some(JsFuture::from(words).await.ok()?.unchecked_into::<Words>().install())
}
