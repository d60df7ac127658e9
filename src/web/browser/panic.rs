//! After a panic the wasm is of no more use, so plain script says what happened.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./js/failure.js")]
extern "C" {
    #[wasm_bindgen(js_name = showPanic)]
    fn show_panic(message: &str);
}

pub fn show_in_page() {
    yew::set_custom_panic_hook(Box::new(|panic| show_panic(&panic.to_string())));
}
