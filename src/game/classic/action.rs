//! What the people at a match can do.

use super::Setup;
use crate::engine::Code;
use crate::game::review::Review;
use crate::game::row::Edit;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    Setup,
    Play,
    Review,
    Proof,
    ScoreSheet,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Go(Screen),
    /// For the next match. Pegs or dots change no game, so they hold at once.
    Choose(Box<Setup>),
    /// Gives the chosen names to the match that is under way.
    Rename,
    Start,
    Edit(Edit),
    SetGreens(u8),
    SetOranges(u8),
    /// The greens and the oranges in turn.
    TypeCount(u8),
    /// A press on OK.
    Confirm,
    /// Opens the dots of the row with this index.
    Correct(usize),
    /// Leaves a correction undone.
    Cancel,
    /// Puts away whatever is open.
    Dismiss,
    ToggleCoach,
    TogglePeek,
    ToggleOtherGuess,
    ToggleGivingUp,
    GiveUp,
    AskSuggestion,
    /// The coach's guess, or the computer's.
    Suggested {
        guess: Code,
        sampled: bool,
    },
    Proved(Review),
    TurnProof(isize),
}
