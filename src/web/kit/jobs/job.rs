//! A job, and what passes between the page and the worker.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsCast;
use web_sys::MessageEvent;

/// Is told the share that is done.
pub type Progress<'a> = &'a (dyn Fn(f64) + Sync);

pub trait Job: Clone + PartialEq + Serialize + DeserializeOwned + 'static {
    type Output: Serialize + DeserializeOwned;
    /// Tells the page's jobs apart.
    const NAME: &str;

    /// None if the job's text cannot be read, which the page never lets happen.
    fn run(self, progress: Progress) -> Option<Self::Output>;
}

/// From the worker to the page.
#[derive(Serialize, Deserialize)]
pub enum Report {
    Ready,
    Progress(f64),
    Done(Option<Vec<u8>>),
}

pub fn packed(message: &impl Serialize) -> js_sys::Uint8Array {
    postcard::to_allocvec(message).unwrap_or_default()[..].into()
}

pub fn unpacked<T: DeserializeOwned>(event: &web_sys::Event) -> Option<T> {
    let bytes = js_sys::Uint8Array::new(&event.dyn_ref::<MessageEvent>()?.data());
    postcard::from_bytes(&bytes.to_vec()).ok()
}
