//! Why a subcommand stops.

use std::io;

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("{0}")]
    BadInput(String),
    /// Some puzzles were refused, each with a message of its own.
    #[error("{0} of the puzzles could not be used")]
    Refused(usize),
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl Failure {
    pub fn bad_input(cause: impl ToString) -> Self {
        Self::BadInput(cause.to_string())
    }
}
