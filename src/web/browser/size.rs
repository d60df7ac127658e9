//! Tells the style sheet how much room the game has. Container queries would, but Safari 15
//! lacks them.

use wasm_bindgen::prelude::*;
use web_sys::{Element, ResizeObserver};

use super::page::set_pixels;

/// From this width on, a landscape frame has room for the board and the flowers side by side.
const WIDE_FROM: i32 = 660;
/// A phone on its side has no room for them above each other, and gets a smaller font instead.
const LOW_UNDER: i32 = 450;
/// Below this not even the smallest font has room for them side by side.
const NARROW_UNDER: i32 = 480;

pub struct SizeWatcher {
    observer: ResizeObserver,
    _callback: Closure<dyn Fn()>,
}

impl SizeWatcher {
    pub fn new(frame: &Element) -> Self {
        measure(frame);
        let watched = frame.clone();
        let callback = Closure::<dyn Fn()>::new(move || measure(&watched));
        let observer = ResizeObserver::new(callback.as_ref().unchecked_ref()).unwrap_throw();
        observer.observe(frame);
        Self { observer, _callback: callback }
    }
}

impl Drop for SizeWatcher {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}

fn measure(frame: &Element) {
    let width = frame.client_width();
    let height = frame.client_height();
    set_pixels(frame, "--width", width);
    set_pixels(frame, "--height", height);
    let wide = (width >= WIDE_FROM && 10 * width >= 11 * height)
        || (height < LOW_UNDER && 2 * width >= 3 * height && width >= NARROW_UNDER);
    let _ = frame.set_attribute("data-shape", if wide { "wide" } else { "tall" });
}
