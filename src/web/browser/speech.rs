//! Reading aloud, with voices on the device only: the others send the text to a server.

use std::cmp::Reverse;

use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{SpeechSynthesis, SpeechSynthesisUtterance, SpeechSynthesisVoice};
use yew::Callback;

use super::page;
use crate::game::voices::{self, Voice};
use crate::text::Language;

fn synthesis() -> Option<SpeechSynthesis> {
    page::window().speech_synthesis().ok().filter(|synthesis| synthesis.is_object())
}

fn voice(language: Language) -> Option<SpeechSynthesisVoice> {
    let wished: Vec<_> =
        page::window().navigator().languages().iter().filter_map(|tag| tag.as_string()).collect();
    let voices =
        synthesis()?.get_voices().into_iter().map(JsCast::unchecked_into::<SpeechSynthesisVoice>);
    let with_merit = |voice: SpeechSynthesisVoice| {
        let described =
            Voice { name: voice.name(), tag: voice.lang(), is_default: voice.default() };
        Some((voices::merit(&described, language, &wished)?, voice))
    };
    let usable = voices.filter(SpeechSynthesisVoice::local_service).filter_map(with_merit);
    // Of equals, the first.
    usable.min_by_key(|(merit, _)| Reverse(*merit)).map(|(_, voice)| voice)
}

pub fn has_voice(language: Language) -> bool {
    voice(language).is_some()
}

/// Browsers find their voices some time after the page has loaded.
pub fn watch_voices(on_change: Callback<()>) -> Option<EventListener> {
    // Before version 16, Safari's is no event target.
    let target = synthesis()?.dyn_into::<web_sys::EventTarget>().ok()?;
    Some(EventListener::new(&target, "voiceschanged", move |_| on_change.emit(())))
}

pub fn speak(language: Language, words: &str) {
    if let (Some(synthesis), Some(voice), Ok(utterance)) =
        (synthesis(), voice(language), SpeechSynthesisUtterance::new_with_text(words))
    {
        utterance.set_voice(Some(&voice));
        utterance.set_lang(&voice.lang());
        utterance.set_rate(0.9);
        synthesis.cancel();
        synthesis.speak(&utterance);
    }
}

pub fn hush() {
    synthesis().inspect(SpeechSynthesis::cancel);
}
