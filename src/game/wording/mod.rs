//! What the game's states come to in words.

mod bunches;
mod clashes;
mod comparisons;
mod help;
mod players;
mod proof;
mod puzzle;
mod reasons;
mod refusals;
mod voice;

pub use help::{left_for, noted, pencilling};
pub use players::{
    ANIMALS, COLOURS, handed_in, item, mastery, player_name, plot, refused_code, saving_note,
    skill, timer, transfer,
};
pub use proof::{argument, closing, conclusion, scene, where_to_look, whole_step};
pub use puzzle::{
    clashing, clue, contradiction, feedback, place, rule, solution, still_empty, verdict,
};
pub use reasons::of as reason;
pub use refusals::{clue_error, limited_board_error, puzzle_error, refusal, refusals};
pub use voice::{announcement, guide, reading};
