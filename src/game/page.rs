//! One page of a hint or a proof: what it shows, and what it says.

use std::fmt;
use std::rc::Rc;

use super::spotlight::Spotlight;
use crate::text::Language;

#[derive(Clone)]
pub struct Page {
    pub light: Spotlight,
    /// A function, so that the page follows a change of language, and so that the code which words
    /// proofs is needed only by the code which makes them.
    words: Rc<dyn Fn(Language) -> String>,
}

impl Page {
    pub fn new(light: Spotlight, words: impl Fn(Language) -> String + 'static) -> Self {
        Self { light, words: Rc::new(words) }
    }

    pub fn words(&self, language: Language) -> String {
        (self.words)(language)
    }
}

/// A page equals only its own copies.
impl PartialEq for Page {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.words, &other.words)
    }
}

impl fmt::Debug for Page {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.light.fmt(f)
    }
}
