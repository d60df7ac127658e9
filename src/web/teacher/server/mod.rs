//! The desk's talk with a school's server.

mod asking;
mod connection;

pub use asking::{Asked, NOTHING, ask, use_action, use_fetched};
pub use connection::{AtSchool, Connection, Interest, Visitor, use_connection};
