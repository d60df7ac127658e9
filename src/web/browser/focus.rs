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

    pub fn before_drawing(&mut self) {
        self.was_inside |= self.is_inside();
    }

    pub fn after_drawing(&mut self) {
        let marked = marked(&self.frame).map(|element| {
            let mark = element.get_attribute("data-focus");
            (element, mark)
        });
        let was_inside = std::mem::take(&mut self.was_inside);
        let has_moved = self.last != marked;
        self.last = marked;
        if (was_inside && !self.is_inside()) || (has_moved && (was_inside || self.may_take)) {
            to_mark(&self.frame);
        }
    }

    fn is_inside(&self) -> bool {
        matches!(self.frame.query_selector(":focus:not(:disabled)"), Ok(Some(_)))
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
