//! The large shelf: text records in IndexedDB, by way of `static/js/database.js`.

use js_sys::{Array, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use crate::store::{Change, Record};

#[wasm_bindgen(raw_module = "./js/database.js")]
extern "C" {
    type Connection;

    #[wasm_bindgen(constructor)]
    fn new() -> Connection;
    #[wasm_bindgen(method)]
    fn begin(this: &Connection) -> Promise;
    #[wasm_bindgen(method)]
    fn read(this: &Connection, prefixes: &Array) -> Promise;
    #[wasm_bindgen(method)]
    fn write(this: &Connection, changes: &Array) -> Promise;
    #[wasm_bindgen(method)]
    fn close(this: &Connection);
}

pub struct Database(Connection);

impl Default for Database {
    fn default() -> Self {
        Self(Connection::new())
    }
}

impl Database {
    pub async fn begin(&self) -> bool {
        outcome(self.0.begin()).await.is_some()
    }

    pub async fn read(&self, prefixes: &[String]) -> Option<Vec<Record>> {
        let prefixes = prefixes.iter().map(JsValue::from).collect();
        let found: Array = outcome(self.0.read(&prefixes)).await?.unchecked_into();
        let text = |index| found.get(index).as_string().unwrap_or_default();
        Some((0..found.length() / 2).map(|pair| (text(2 * pair), text(2 * pair + 1))).collect())
    }

    pub async fn write(&self, changes: &[Change]) -> bool {
        let list = Array::new();
        for change in changes {
            let (key, text) = match change {
                Change::Put((key, text)) => (key, text.as_str()),
                Change::Remove(key) => (key, ""),
            };
            list.push(&key.into());
            list.push(&text.into());
        }
        outcome(self.0.write(&list)).await.is_some()
    }
}

/// None if the step failed.
async fn outcome(step: Promise) -> Option<JsValue> {
    JsFuture::from(step).await.ok().filter(JsValue::is_truthy)
}

impl Drop for Database {
    fn drop(&mut self) {
        self.0.close();
    }
}
