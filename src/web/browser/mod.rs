//! The browser's services, each behind a few functions.

pub mod database;
pub mod files;
pub mod focus;
pub mod host;
pub mod local_storage;
pub mod page;
pub mod panic;
pub mod size;
pub mod sound;
pub mod speech;
pub mod storage;

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

/// Sets a style through the object model, which a strict content security policy allows.
pub fn set_pixels(element: &Element, property: &str, pixels: i32) {
    let style = element.unchecked_ref::<HtmlElement>().style();
    let _ = style.set_property(property, &format!("{pixels}px"));
}
