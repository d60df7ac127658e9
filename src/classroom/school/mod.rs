//! The rules of a school with a server, for the server and for the desk.

pub mod enrolment;
pub mod live;
pub mod messages;
pub mod mirror;
pub mod ratings;
pub mod scoring;
