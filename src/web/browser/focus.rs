//! Keeps the keyboard's focus on the part of the game that matters now.

use wasm_bindgen::JsCast;
use web_sys::{Element, FocusOptions, HtmlElement};

/// Moves the focus whenever another element comes to be marked `data-focus`, or the mark's value
/// changes. If several are marked, the first counts.
pub struct Keeper {
    frame: Element,
    last: Option<(Element, Option<String>)>,
}

impl Keeper {
    pub fn new(frame: &Element) -> Self {
        Self { frame: frame.clone(), last: None }
    }

    pub fn follow(&mut self) {
        let marked = marked(&self.frame).map(|element| {
            let mark = element.get_attribute("data-focus");
            (element, mark)
        });
        if marked != self.last {
            self.last = marked;
            to_mark(&self.frame);
        }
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
