//! Where each shelf lies.

use super::database::Database;
use super::web_storage::WebStorage;
use crate::store::{Backend, Change, Memory, Record, Shelf};

pub enum Place {
    WebStorage(WebStorage),
    Database(Database),
    Memory(Memory),
}

impl Place {
    pub fn on_device(shelf: Shelf) -> Self {
        match shelf {
            Shelf::Quick => Self::WebStorage(WebStorage(web_sys::Window::local_storage)),
            Shelf::Tab => Self::WebStorage(WebStorage(web_sys::Window::session_storage)),
            Shelf::Large => Self::Database(Database::default()),
        }
    }
}

impl Backend for Place {
    async fn begin(&mut self) -> bool {
        match self {
            Self::WebStorage(storage) => storage.open().is_some(),
            Self::Database(database) => database.begin().await,
            Self::Memory(memory) => memory.begin().await,
        }
    }

    async fn read(&mut self, prefixes: &[String]) -> Option<Vec<Record>> {
        match self {
            Self::WebStorage(storage) => storage.read(prefixes),
            Self::Database(database) => database.read(prefixes).await,
            Self::Memory(memory) => memory.read(prefixes).await,
        }
    }

    async fn write(&mut self, changes: &[Change]) -> bool {
        match self {
            Self::WebStorage(storage) => storage.write(changes).is_some(),
            Self::Database(database) => database.write(changes).await,
            Self::Memory(memory) => memory.write(changes).await,
        }
    }
}
