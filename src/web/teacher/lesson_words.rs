//! The words of a lesson that is in another language than the desk.

use yew::prelude::*;

use crate::text::Language;
use crate::web::browser;

/// Installs the language. True until that has worked or failed.
#[hook]
pub fn use_words(language: Language) -> bool {
    let tried = use_state(|| None);
    use_effect_with((language, tried.setter()), |deps| {
        let (language, tried) = deps.clone();
        yew::platform::spawn_local(async move {
            browser::words::load(language).await;
            tried.set(Some(language));
        });
    });
    *tried != Some(language)
}
