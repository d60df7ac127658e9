//! The language on the screen. It follows the game's as soon as that one's words have loaded.

use yew::Callback;

use crate::text::Language;
use crate::web::browser::words;

pub struct Speaking {
    shown: Language,
    is_settled: bool,
    wanted: Option<Language>,
    has_failed: bool,
    has_voice: bool,
    /// It comes with the late part.
    finds_voice: fn(Language) -> bool,
    on_arrival: Callback<Language>,
}

impl Speaking {
    /// The `first` is the one whose words came with the page.
    pub fn new(first: Language, on_arrival: Callback<Language>) -> Self {
        Self {
            shown: first,
            is_settled: false,
            wanted: None,
            has_failed: false,
            has_voice: false,
            finds_voice: |_| false,
            on_arrival,
        }
    }

    pub fn language(&self) -> Language {
        self.shown
    }

    /// False until the first words that are wanted have come or failed, so that no others flash by.
    pub fn is_settled(&self) -> bool {
        self.is_settled
    }

    pub fn wanted(&self) -> Option<Language> {
        self.wanted
    }

    pub fn missing(&self) -> Option<Language> {
        self.wanted.filter(|_| self.has_failed)
    }

    pub fn has_voice(&self) -> bool {
        self.has_voice
    }

    pub fn want(&mut self, language: Language) {
        self.wanted = Some(language);
        self.has_failed = false;
        if language.is_installed() {
            return self.arrived(language);
        }
        let on_arrival = self.on_arrival.clone();
        yew::platform::spawn_local(async move {
            words::load(language).await;
            on_arrival.emit(language);
        });
    }

    pub fn arrived(&mut self, language: Language) {
        if self.wanted == Some(language) {
            self.has_failed = !language.is_installed();
            self.is_settled = true;
            if !self.has_failed {
                self.shown = language;
            }
            self.look_for_a_voice();
        }
    }

    pub fn find_voices_with(&mut self, finds_voice: fn(Language) -> bool) {
        self.finds_voice = finds_voice;
        self.look_for_a_voice();
    }

    pub fn look_for_a_voice(&mut self) {
        self.has_voice = (self.finds_voice)(self.shown);
    }
}
