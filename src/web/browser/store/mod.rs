//! The store in a browser: runs each page's jobs on their shelves, and hears of other pages' changes.

mod database;
mod neighbours;
mod place;
mod shelves;
mod web_storage;

pub use shelves::Store;
