//! Turns the steps of a proof into pages: for a hint, and for "show me why".

mod hints;
mod pictures;
mod question;
mod reviews;

pub use hints::hint;
pub use reviews::review;
