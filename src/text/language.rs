//! The languages, one for each folder in `static/locales`. A native build holds all their words. A
//! page fetches those that it needs, and installs them.

use std::sync::RwLock;

use super::catalogue::{Catalogue, Value};

struct Known {
    tag: &'static str,
    own_name: &'static str,
    #[cfg(not(target_arch = "wasm32"))]
    all_words: &'static str,
    #[cfg(feature = "assets")]
    game_words: [&'static str; 2],
    #[cfg(test)]
    lacks: &'static [&'static str],
}

const KNOWN: &[Known] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

type Installed = &'static (&'static str, Catalogue);

static CATALOGUES: [RwLock<Option<Installed>>; KNOWN.len()] =
    [const { RwLock::new(None) }; KNOWN.len()];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language {
    index: u8,
    /// Whether it speaks of a lock's digits in place of flowers.
    in_digits: bool,
}

/// A message without blanks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Message(pub(super) u16);

impl Language {
    pub const ENGLISH: Self = Self { index: 0, in_digits: false };

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..KNOWN.len() as u8).map(|index| Self { index, ..Self::ENGLISH })
    }

    /// The language with this very tag, or else one with its first part: `nl` serves `nl-BE`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let tag = tag.replace('_', "-");
        let is_akin = |known: &Self| primary(known.tag()).eq_ignore_ascii_case(primary(&tag));
        let exact = Self::all().find(|known| known.tag().eq_ignore_ascii_case(&tag));
        exact.or_else(|| Self::all().find(is_akin))
    }

    pub fn with_digits(self, in_digits: bool) -> Self {
        Self { in_digits, ..self }
    }

    pub fn has_digits(self) -> bool {
        self.in_digits
    }

    pub fn tag(self) -> &'static str {
        self.known().tag
    }

    pub fn own_name(self) -> &'static str {
        self.known().own_name
    }

    pub fn say(self, message: Message) -> &'static str {
        let catalogue = &self.installed().1;
        catalogue.entry(catalogue.index_of(message.0.into(), self.in_digits))
    }

    pub(super) fn fill(self, message: Message, values: &[Value]) -> String {
        let (catalogue, mut text) = (&self.installed().1, String::new());
        catalogue.write(catalogue.index_of(message.0.into(), self.in_digits), values, &mut text);
        text
    }

    pub fn is_installed(self) -> bool {
        self.present().is_some()
    }

    /// The words stay for as long as the page does. More words take the place of fewer.
    pub fn install(self, words: String) {
        if self.present().is_none_or(|present| present.0.len() < words.len()) {
            self.keep(words.leak());
        }
    }

    /// What [`Self::install`] takes.
    pub fn words(self) -> &'static str {
        self.installed().0
    }

    /// Those that the game needs at first, and all that it needs.
    #[cfg(feature = "assets")]
    pub fn game_words(self) -> [&'static str; 2] {
        self.known().game_words
    }

    /// The ids of the messages that fall back to English.
    #[cfg(test)]
    pub fn lacks(self) -> &'static [&'static str] {
        self.known().lacks
    }

    fn known(self) -> &'static Known {
        &KNOWN[usize::from(self.index)]
    }

    fn present(self) -> Option<Installed> {
        *CATALOGUES[usize::from(self.index)].read().ok()?
    }

    fn installed(self) -> Installed {
        #[cfg(not(target_arch = "wasm32"))]
        return self.present().unwrap_or_else(|| self.keep(self.known().all_words));
        #[cfg(target_arch = "wasm32")]
        return self.present().expect("a page installs what it speaks");
    }

    fn keep(self, words: &'static str) -> Installed {
        let installed: Installed = Box::leak(Box::new((words, Catalogue::new(words))));
        if let Ok(mut slot) = CATALOGUES[usize::from(self.index)].write() {
            *slot = Some(installed);
        }
        installed
    }
}

fn primary(tag: &str) -> &str {
    tag.split('-').next().unwrap_or(tag)
}
