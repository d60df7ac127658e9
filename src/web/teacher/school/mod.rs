//! The views that the desk has only on a school's server.

mod account;
mod accounts;
mod bank;
mod form;
mod live;
mod moving_in;
mod pupil_data;
mod sharing;
mod sign_in;

pub use account::AccountView;
pub use bank::Bank;
pub use live::{Live, MissedPuzzle};
pub use moving_in::MovingIn;
pub use pupil_data::PupilData;
pub use sharing::Sharing;
pub use sign_in::{SignIn, Trouble, signed_in};
