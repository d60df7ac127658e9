//! Keeps the second half of a double press from landing on the screen that the first half opened.

use std::cell::Cell;
use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::{Element, MouseEvent};

use super::page;

/// A screen that opens later than this was not opened by the press.
const SOON_MS: u64 = 400;

pub struct Shield {
    frame: Element,
    last_press: Rc<Cell<Option<(MouseEvent, u64)>>>,
    /// Its animation times it.
    raised: Option<(Element, [EventListener; 2])>,
    _listener: EventListener,
}

impl Shield {
    pub fn new(frame: &Element) -> Self {
        let last_press = Rc::new(Cell::new(None));
        let noted = last_press.clone();
        let early = EventListenerOptions::run_in_capture_phase();
        let listener = EventListener::new_with_options(frame, "click", early, move |event| {
            let press: &MouseEvent = event.unchecked_ref();
            let by_pointer = press.detail() > 0;
            noted.set(by_pointer.then(|| (press.clone(), page::now().clock_ms)));
        });
        Self { frame: frame.clone(), last_press, raised: None, _listener: listener }
    }

    /// Covers the spot that was just pressed, for a moment.
    pub fn raise(&mut self) {
        let is_recent = |(_, at_ms): &(_, u64)| page::now().clock_ms < at_ms + SOON_MS;
        let Some((press, _)) = self.last_press.take().filter(is_recent) else { return };
        let Ok(shield) = page::document().create_element("div") else { return };
        let edges = self.frame.get_bounding_client_rect();
        shield.set_class_name("shield");
        page::set_pixels(&shield, "left", press.client_x() - edges.left() as i32);
        page::set_pixels(&shield, "top", press.client_y() - edges.top() as i32);
        let active = EventListenerOptions::enable_prevent_default();
        let keep_focus = EventListener::new_with_options(&shield, "mousedown", active, |event| {
            event.prevent_default()
        });
        let lowered = shield.clone();
        let lower = EventListener::new(&shield, "animationend", move |_| lowered.remove());
        self.lower();
        let _ = self.frame.append_child(&shield);
        self.raised = Some((shield, [keep_focus, lower]));
    }

    fn lower(&mut self) {
        self.raised.take().inspect(|(shield, _)| shield.remove());
    }
}

impl Drop for Shield {
    fn drop(&mut self) {
        self.lower();
    }
}
