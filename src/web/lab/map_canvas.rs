//! The score map's greys on a canvas, and from there in a file.

use crate::engine::Board;
use crate::game::text::{Language, maths as words};
use crate::web::browser::files;
use crate::web::kit::form::button;
use wasm_bindgen::{Clamped, JsCast, closure::Closure};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData};
use yew::prelude::*;

pub(super) fn paint(canvas: &HtmlCanvasElement, greys: &[u8], side: u32) -> Option<()> {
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

pub(super) fn png_button(language: Language, board: Board, canvas: NodeRef) -> Html {
    button(
        language.say(&words::SAVE_PNG),
        (move |_| {
            let save = Closure::once_into_js(move |blob| {
                files::download(&format!("petalogic-{board}.png"), &blob);
            });
            canvas.cast::<HtmlCanvasElement>().map(|canvas| canvas.to_blob(save.unchecked_ref()));
        })
        .into(),
    )
}
