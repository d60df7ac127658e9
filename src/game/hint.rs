//! A hint, which starts from the player's marks. It asks, then tells, and then draws in the marks.

use std::rc::Rc;

use super::marks::Advice;
use super::page::Page;
use crate::engine::Kind;
use crate::engine::explain::Evidence;

#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    pub pages: Rc<[Page]>,
    /// The flowers to choose from on the first page. None if it asks nothing.
    pub choices: Vec<Choice>,
    /// What the last page draws.
    pub advice: Advice,
    /// The rest of its proof, for the next hints.
    pub sequel: Sequel,
    pub position: usize,
    /// Whether the page follows on a right choice, or on a wrong one.
    pub chose_right: Option<bool>,
    /// A hint that is put away unfinished comes back as it was, at no further cost.
    pub shown: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    pub kind: Kind,
    pub is_right: bool,
    pub is_tried: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Sequel(pub Rc<[Evidence]>);

/// As with a page, it equals only its own copies: comparing proofs at every press would be slow.
impl PartialEq for Sequel {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Hint {
    pub fn new(pages: Vec<Page>, choices: Vec<Choice>, advice: Advice) -> Self {
        let (pages, sequel) = (pages.into(), Sequel::default());
        Self { pages, choices, advice, sequel, position: 0, chose_right: None, shown: true }
    }

    pub fn page(&self) -> &Page {
        &self.pages[self.position]
    }

    pub fn is_finished(&self) -> bool {
        self.position + 1 == self.pages.len()
    }

    /// None once it has begun to tell.
    pub fn open_choices(&self) -> &[Choice] {
        if self.shown && self.position == 0 { &self.choices } else { &[] }
    }

    pub fn go_on(&mut self) {
        self.position += usize::from(self.shown && !self.is_finished());
        (self.shown, self.chose_right) = (true, None);
    }

    /// A right choice leads on to the reason. None if this flower is not on offer.
    pub fn choose(&mut self, kind: Kind) -> Option<()> {
        let index = self.open_choices().iter().position(|choice| choice.kind == kind)?;
        let is_right = self.choices[index].is_right;
        self.choices[index].is_tried = true;
        if is_right {
            self.go_on();
        }
        self.chose_right = Some(is_right);
        Some(())
    }
}
