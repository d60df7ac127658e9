//! Dragging flowers with a mouse, pen or finger. Anything marked `data-drags` can be picked up.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, PointerEvent};
use yew::Callback;

use super::page::set_pixels;
use crate::engine::Kind;
use crate::game::row::{Dragged, Edit};

/// A press that moves less than this many pixels is still a press.
const SLACK: i32 = 8;

/// A drop this many pixels beside a place still lands in it.
const REACH: f64 = 24.0;

/// Listens on the game's frame until it is dropped.
pub struct Dragging {
    _listeners: Vec<EventListener>,
}

struct State {
    frame: Element,
    send: Callback<Edit>,
    /// One for each finger.
    grips: Vec<Grip>,
    /// The browser follows a mouse drag with a click, which must not count as a press.
    just_dragged: bool,
}

struct Grip {
    pointer: i32,
    source: Element,
    start: (i32, i32),
    moved: bool,
}

impl Dragging {
    pub fn new(frame: &Element, send: Callback<Edit>) -> Self {
        let state = State { frame: frame.clone(), send, grips: Vec::new(), just_dragged: false };
        let state = Rc::new(RefCell::new(state));
        let listen = |name, handle: fn(&mut State, &PointerEvent) -> Option<()>| {
            let state = state.clone();
            let options = EventListenerOptions {
                passive: false,
                ..EventListenerOptions::run_in_capture_phase()
            };
            EventListener::new_with_options(frame, name, options, move |event| {
                if let Ok(mut state) = state.try_borrow_mut() {
                    handle(&mut state, event.unchecked_ref());
                }
            })
        };
        let _listeners = vec![
            listen("pointerdown", State::grab),
            listen("mousedown", State::leave_focus),
            listen("pointermove", State::follow),
            listen("touchmove", State::prevent_fling),
            listen("pointerup", State::release),
            listen("pointercancel", |state, event| state.let_go(event).map(drop)),
            listen("click", State::swallow_click),
        ];
        Self { _listeners }
    }
}

impl State {
    fn grab(&mut self, event: &PointerEvent) -> Option<()> {
        self.just_dragged = false;
        self.let_go(event);
        let source = closest(event, "button:enabled").filter(|_| event.button() == 0)?;
        if source.has_attribute("data-drags") {
            let _ = source.set_pointer_capture(event.pointer_id());
        }
        let start = (event.client_x(), event.client_y());
        self.grips.push(Grip { pointer: event.pointer_id(), source, start, moved: false });
        Some(())
    }

    /// A clicked flower does not take the focus from the board, so Enter still means OK.
    fn leave_focus(&mut self, event: &PointerEvent) -> Option<()> {
        closest(event, "[data-drags]")?;
        self.frame.matches(":focus-within").ok()?.then(|| event.prevent_default())
    }

    fn follow(&mut self, event: &PointerEvent) -> Option<()> {
        let grip = self.grips.iter_mut().find(|grip| grip.pointer == event.pointer_id())?;
        let dx = event.client_x() - grip.start.0;
        let dy = event.client_y() - grip.start.1;
        grip.source.query_selector(":scope[data-drags] > .flower").ok()??;
        grip.moved |= dx.abs().max(dy.abs()) > SLACK;
        grip.moved.then(|| {
            let _ = grip.source.set_attribute("data-dragged", "");
            set_pixels(&grip.source, "--dx", dx);
            set_pixels(&grip.source, "--dy", dy);
        })
    }

    /// Even with `touch-action: none`, Chromium takes a quick drag for a fling, and spends the next
    /// tap on stopping it.
    fn prevent_fling(&mut self, event: &PointerEvent) -> Option<()> {
        self.grips.iter().any(|grip| grip.moved).then(|| event.prevent_default())
    }

    fn let_go(&mut self, event: &PointerEvent) -> Option<Grip> {
        let index = self.grips.iter().position(|grip| grip.pointer == event.pointer_id())?;
        let grip = self.grips.remove(index);
        let _ = grip.source.remove_attribute("data-dragged");
        Some(grip)
    }

    fn release(&mut self, event: &PointerEvent) -> Option<()> {
        let Grip { source, moved, .. } = self.let_go(event)?;
        if !moved {
            // While a thumb rests on the screen, browsers make no click of another finger's tap.
            let tapped = !event.is_primary() && distance(&source, event) == 0.0;
            return tapped.then(|| source.unchecked_ref::<HtmlElement>().click());
        }
        self.just_dragged = true;
        let drags = source.get_attribute("data-drags")?;
        let dragged = match drags.parse() {
            Ok(place) => Dragged::Place(place),
            Err(_) => Dragged::Flower(Kind::from_letter(drags.chars().next()?)?),
        };
        let stayed = distance(&source, event) == 0.0;
        self.send.emit(dragged.dropped(self.place_under(event), stayed)?);
        Some(())
    }

    fn swallow_click(&mut self, event: &PointerEvent) -> Option<()> {
        let by_pointer = event.detail() > 0;
        (std::mem::take(&mut self.just_dragged) && by_pointer)
            .then(|| event.stop_immediate_propagation())
    }

    fn place_under(&self, event: &PointerEvent) -> Option<usize> {
        let slots = self.frame.query_selector_all(".slot").ok()?;
        let distances = (0..slots.length()).filter_map(|place| {
            let distance = distance(slots.get(place)?.unchecked_ref(), event);
            (distance <= REACH).then_some((distance as u32, place as usize))
        });
        distances.min().map(|(_, place)| place)
    }
}

fn closest(event: &PointerEvent, selector: &str) -> Option<Element> {
    event.target()?.unchecked_into::<Element>().closest(selector).ok()?
}

/// How far the pointer is outside the element's box.
fn distance(element: &Element, event: &PointerEvent) -> f64 {
    let edges = element.get_bounding_client_rect();
    let x = f64::from(event.client_x());
    let y = f64::from(event.client_y());
    [edges.left() - x, x - edges.right(), edges.top() - y, y - edges.bottom()]
        .into_iter()
        .fold(0.0, f64::max)
}
