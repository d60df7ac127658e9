//! The game in a browser. The exports stand here, so that the other pages' wasm lacks them.
#![allow(missing_docs)]

use petalogic::web::api::{Host, LatePart, Mounted};
use wasm_bindgen::prelude::*;

/// Smaller than the default allocator, and quicker.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// For the site, scripts/build cuts the wasm here, and what only this reaches is fetched later.
#[cfg(split)]
#[wasm_split_helpers::wasm_split(later, fallible)]
fn late_part() -> Result<LatePart, wasm_split_helpers::SplitLoaderError> {
    Ok(LatePart::all())
}

#[cfg(not(split))]
async fn late_part() -> Result<LatePart, std::convert::Infallible> {
    Ok(LatePart::all())
}

#[wasm_bindgen]
pub struct Game(Mounted);

#[wasm_bindgen]
impl Game {
    #[wasm_bindgen(constructor)]
    pub fn new(frame: web_sys::Element) -> Self {
        Self(Mounted::new(frame))
    }

    pub fn command(&self, name: &str) {
        self.0.command(name);
    }

    #[cfg(not(split))]
    pub fn answers(&self) -> JsValue {
        self.0.answers()
    }

    pub fn switch(&self, host: Option<Host>) {
        self.0.switch(host, || Box::pin(async { late_part().await.ok() }));
    }
}

/// The site has no use for these, and they would bring the proofs into its first load.
#[cfg(not(split))]
pub mod engine {
    use petalogic::web::api::{self, Host, Words};
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen]
    pub fn install(words: &Words) {
        api::install(words);
    }

    #[wasm_bindgen]
    pub async fn generate(host: Host) -> Result<JsValue, String> {
        api::generate(host).await
    }

    #[wasm_bindgen]
    pub fn solve(puzzle: &str) -> Result<JsValue, String> {
        api::solve(puzzle)
    }

    #[wasm_bindgen]
    pub async fn explain(puzzle: String, host: Host) -> Result<JsValue, String> {
        api::explain(puzzle, host).await
    }
}

fn main() {}
