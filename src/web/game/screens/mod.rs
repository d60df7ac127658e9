//! The screens around a round.

mod garden;
mod hand_in;
mod options;
mod past;
mod players;
mod profile;
mod progress;
mod summary;
mod transfer;

pub use garden::Garden;
pub use hand_in::HandIn;
pub use options::Options;
pub use past::Past;
pub use players::Players;
pub use profile::{ConfirmDelete, Profile};
pub use progress::Progress;
pub use summary::Summary;
pub use transfer::Transfer;
