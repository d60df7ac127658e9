//! The camera, by way of `static/js/camera.js`, and the QR code that it sees.

use js_sys::Promise;
use rxing::common::HybridBinarizer;
use rxing::qrcode::cpp_port::QrReader;
use rxing::{BinaryBitmap, DecodeHints, Luma8LuminanceSource, Reader};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Element, ImageData};

#[wasm_bindgen(raw_module = "./js/camera.js")]
extern "C" {
    #[wasm_bindgen(js_name = startCamera)]
    fn start_camera(video: &Element) -> Promise;
    #[wasm_bindgen(js_name = stopCamera)]
    pub fn stop(video: &Element);
    #[wasm_bindgen(js_name = isFilming)]
    pub fn is_filming(video: &Element) -> bool;
    #[wasm_bindgen(js_name = frameOf)]
    fn frame_of(video: &Element) -> Option<ImageData>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CameraFault {
    Refused,
    Missing,
}

pub async fn start(video: &Element) -> Result<(), CameraFault> {
    JsFuture::from(start_camera(video)).await.map(drop).map_err(|error| {
        let is_refusal =
            error.dyn_ref::<js_sys::Error>().is_some_and(|it| it.name() == "NotAllowedError");
        if is_refusal { CameraFault::Refused } else { CameraFault::Missing }
    })
}

pub fn read_code(video: &Element) -> Option<String> {
    let frame = frame_of(video)?;
    // The code is black on white, so green will do for the brightness.
    let green = frame.data().chunks_exact(4).map(|pixel| pixel[1]).collect();
    let source = Luma8LuminanceSource::new(green, frame.width(), frame.height()).ok()?;
    let hints = DecodeHints { TryHarder: Some(true), ..DecodeHints::default() };
    let found =
        QrReader.decode_with_hints(&mut BinaryBitmap::new(HybridBinarizer::new(source)), &hints);
    Some(found.ok()?.getText().to_owned())
}
