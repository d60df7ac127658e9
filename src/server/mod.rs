//! The school's server: the site and its API from one origin, over SQLite or PostgreSQL. A process
//! holds nothing that matters, so any number of them can serve one school.

mod api;
pub mod backup;
mod database;
mod guard;
mod intake;
mod listening;
mod passwords;
mod rating;
mod refusal;
pub mod rehearsal;
mod school;
mod secret;
mod shelving;
mod site;

#[cfg(test)]
mod tests;

pub use api::reset_keeper_password;
pub use database::{Database, Fault};
pub use listening::Server;
