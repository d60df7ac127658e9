//! The score map's greys on a canvas, and from there in a file.

use wasm_bindgen::{Clamped, JsCast, closure::Closure};
use web_sys::{CanvasRenderingContext2d, Element, HtmlCanvasElement, HtmlElement, ImageData};
use yew::prelude::*;

use crate::engine::Board;
use crate::game::lab::map_window::Window;
use crate::web::browser::files;

pub fn paint(canvas: &HtmlCanvasElement, greys: &[u8], side: u32) -> Option<()> {
    canvas.set_width(side);
    canvas.set_height(side);
    let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    // In bands, so that a large map is never held four times over.
    const BAND: usize = 128;
    for (band, greys) in greys.chunks(BAND * side as usize).enumerate() {
        let pixels: Vec<_> = greys.iter().map(|&grey| [grey, grey, grey, u8::MAX]).collect();
        let image =
            ImageData::new_with_u8_clamped_array(Clamped(pixels.as_flattened()), side).ok()?;
        context.put_image_data(&image, 0.0, (band * BAND) as f64).ok()?;
    }
    Some(())
}

pub fn save_png(canvas: &NodeRef, board: Board) {
    let save = Closure::once_into_js(move |blob| {
        files::download(&format!("petalogic-{board}.png"), &blob);
    });
    canvas.cast::<HtmlCanvasElement>().map(|canvas| canvas.to_blob(save.unchecked_ref()));
}

/// Where the pointer is, in shares of the pane from its lower left.
pub fn shares(pane: &NodeRef, event: &MouseEvent) -> Option<[f64; 2]> {
    let edges = pane.cast::<Element>()?.get_bounding_client_rect();
    Some([
        (f64::from(event.client_x()) - edges.left()) / edges.width(),
        (edges.bottom() - f64::from(event.client_y())) / edges.height(),
    ])
}

/// Lays the element over this square of pairs. A strict content security policy allows no `style`.
pub fn place(node: &NodeRef, window: Window, at: [f64; 2], size: f64) {
    let percent = |pairs: f64| 100.0 * pairs / window.span();
    let [left, bottom] = [0, 1].map(|axis| percent(at[axis] - window.corner()[axis]));
    let style = format!("left:{left}%;bottom:{bottom}%;width:{0}%;height:{0}%", percent(size));
    node.cast::<HtmlElement>().inspect(|element| element.style().set_css_text(&style));
}
