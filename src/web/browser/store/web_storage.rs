//! localStorage or sessionStorage. Each function gives None where it is blocked or full.

use wasm_bindgen::JsValue;
use web_sys::{Storage, Window};

use crate::store::{Change, Record};
use crate::web::browser::page;

const NAMESPACE: &str = "petalogic/";

pub struct WebStorage(pub fn(&Window) -> Result<Option<Storage>, JsValue>);

impl WebStorage {
    pub fn open(&self) -> Option<Storage> {
        self.0(&page::window()).ok()?
    }

    pub fn read(&self, prefixes: &[String]) -> Option<Vec<Record>> {
        let (storage, mut records) = (self.open()?, Vec::new());
        for index in 0..storage.length().ok()? {
            let name = storage.key(index).ok()?.unwrap_or_default();
            let key = name.strip_prefix(NAMESPACE).unwrap_or_default();
            if prefixes.iter().any(|prefix| key.starts_with(prefix.as_str())) {
                records.extend(storage.get_item(&name).ok()?.map(|text| (key.to_owned(), text)));
            }
        }
        Some(records)
    }

    pub fn write(&self, changes: &[Change]) -> Option<()> {
        let storage = self.open()?;
        for change in changes {
            let name = [NAMESPACE, change.key()].concat();
            match change {
                Change::Put((_, text)) => storage.set_item(&name, text).ok()?,
                Change::Remove(_) => storage.remove_item(&name).ok()?,
            }
        }
        Some(())
    }
}
