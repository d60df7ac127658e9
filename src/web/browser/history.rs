//! Lets the browser's Back lead towards a game's first screen, and only from there off the page.
//!
//! Each step away from the first screen has an entry in the history, with its depth as the state.
//! The game's own ways back leave the entries, since removing one takes the browser a while, and a
//! child's next press would race with it. They are used again, or passed over on the way out.

use std::cell::Cell;
use std::rc::Rc;

use gloo_events::EventListener;
use yew::Callback;

use super::page;

pub struct Trail {
    shown_depth: Rc<Cell<u32>>,
    /// Of the history's present entry.
    entry_depth: Rc<Cell<u32>>,
    _listener: EventListener,
}

impl Trail {
    pub fn new(on_back: Callback<()>) -> Self {
        let shown_depth = Rc::new(Cell::new(0u32));
        let entry_depth = Rc::new(Cell::new(stored_depth().unwrap_or(0)));
        let (shown, entry) = (shown_depth.clone(), entry_depth.clone());
        let listener = EventListener::new(&page::window(), "popstate", move |_| {
            // An entry without a depth is a link's, such as `#main`.
            let Some(depth) = stored_depth() else { return entry.set(0) };
            if depth >= entry.replace(depth) {
                return;
            }
            match shown.get() {
                0 => leave_from(depth),
                steps => (0..steps.saturating_sub(depth).max(1)).for_each(|_| on_back.emit(())),
            }
        });
        Self { shown_depth, entry_depth, _listener: listener }
    }

    /// `depth` is the number of steps from the screen that shows to the first.
    pub fn follow(&self, depth: u32) {
        let steps = self.entry_depth.get() + 1..=depth;
        let is_deeper = self.shown_depth.replace(depth) < depth;
        let Some(history) = is_deeper.then(|| page::window().history().ok()).flatten() else {
            return;
        };
        for step in steps {
            if step == 1 {
                let _ = history.replace_state(&0.into(), "");
            }
            let _ = history.push_state(&step.into(), "");
            self.entry_depth.set(step);
        }
    }
}

fn stored_depth() -> Option<u32> {
    Some(page::window().history().ok()?.state().ok()?.as_f64()? as u32)
}

fn leave_from(depth: u32) {
    let _ = page::window().history().and_then(|history| history.go_with_delta(-1 - depth as i32));
}
