//! The screens around a round.

mod chapter_end;
mod chapter_intro;
mod garden;
mod garden_shelf;
mod hand_in;
mod options;
mod outdoors;
mod past;
mod path;
mod players;
mod profile;
mod progress;
mod squares;
mod summary;
mod transfer;

pub use chapter_end::ChapterEnd;
pub use chapter_intro::ChapterIntro;
pub use garden::Garden;
pub use hand_in::HandIn;
pub use options::Options;
pub use past::Past;
pub use path::Path;
pub use players::Players;
pub use profile::{ConfirmDelete, Profile};
pub use progress::Progress;
pub use summary::Summary;
pub use transfer::Transfer;
