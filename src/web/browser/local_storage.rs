//! The quick shelf. Each function gives None where storage is blocked or full.

use super::page;
use crate::game::save::{Change, Record};

const NAMESPACE: &str = "petalogic/";

pub fn read(prefixes: &[String]) -> Option<Vec<Record>> {
    let storage = page::window().local_storage().ok()??;
    let mut records = Vec::new();
    for index in 0..storage.length().ok()? {
        let name = storage.key(index).ok()?.unwrap_or_default();
        let key = name.strip_prefix(NAMESPACE).unwrap_or_default();
        if prefixes.iter().any(|prefix| key.starts_with(prefix.as_str())) {
            records.extend(storage.get_item(&name).ok()?.map(|text| (key.to_owned(), text)));
        }
    }
    Some(records)
}

pub fn write(changes: &[Change]) -> Option<()> {
    let storage = page::window().local_storage().ok()??;
    for change in changes {
        match change {
            Change::Put((key, text)) => storage.set_item(&[NAMESPACE, key].concat(), text).ok()?,
            Change::Remove(key) => storage.remove_item(&[NAMESPACE, key].concat()).ok()?,
        }
    }
    Some(())
}
