//! The browser's services, each behind a few functions.

pub mod art;
pub mod camera;
pub mod drag;
pub mod files;
pub mod focus;
pub mod history;
pub mod host;
pub mod keyboard;
pub mod page;
pub mod panic;
pub mod server;
pub mod shield;
pub mod size;
pub mod slices;
pub mod sound;
pub mod speech;
pub mod store;
pub mod words;
