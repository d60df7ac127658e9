//! Work in progress. It is kept in the notation and as a link's settings, which every release reads.

use crate::game::save::Change;
use crate::web::browser::local_storage;

pub fn remember(name: &str, text: String) {
    local_storage::write(&[Change::Put((format!("desk/{name}"), text))]);
}

pub fn recall(name: &str) -> Option<String> {
    local_storage::read(&[format!("desk/{name}")])?.pop().map(|(_, text)| text)
}
