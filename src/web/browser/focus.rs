//! Keeps the keyboard's focus on the part of the game that matters now.

use wasm_bindgen::JsCast;
use web_sys::{Element, FocusOptions, HtmlElement};

/// Moves the focus whenever another element comes to be marked `data-focus`, or the mark's value
/// changes, or the focused element goes away. If several are marked, the first counts.
pub struct Keeper {
    frame: Element,
    last: Option<(Element, Option<String>)>,
    was_inside: bool,
    /// Whether it may take the focus from outside the game.
    may_take: bool,
}

impl Keeper {
    pub fn new(frame: &Element, may_take: bool) -> Self {
        Self { frame: frame.clone(), last: None, was_inside: false, may_take }
    }

    /// Call this before the page changes.
    pub fn note(&mut self) {
        self.was_inside = self.is_inside();
    }

    fn is_inside(&self) -> bool {
        matches!(self.frame.query_selector(":focus:not(:disabled)"), Ok(Some(_)))
    }

    /// Call this after the page has changed.
    pub fn follow(&mut self) {
        let marked = marked(&self.frame).map(|element| {
            let mark = element.get_attribute("data-focus");
            (element, mark)
        });
        let lost = self.was_inside && !self.is_inside();
        if lost || (marked != self.last && (self.was_inside || self.may_take)) {
            to_mark(&self.frame);
        }
        self.last = marked;
    }
}

fn marked(within: &Element) -> Option<Element> {
    within.query_selector("[data-focus]").ok()?
}

/// Focuses the marked element of the game that `part` is in, or holds.
pub fn to_mark(part: &Element) {
    let game = part.closest(".game").ok().flatten();
    if let Some(element) = marked(game.as_ref().unwrap_or(part)) {
        let options = FocusOptions::new();
        options.set_prevent_scroll(true);
        let _ = element.unchecked_ref::<HtmlElement>().focus_with_options(&options);
    }
}
