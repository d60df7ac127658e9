//! What the game's states come to in words.

mod bunches;
mod clashes;
mod comparisons;
mod help;
mod outdoors;
mod players;
mod proof;
mod puzzle;
mod reasons;
mod refusals;
mod voice;

pub use help::{left_for, noted, pencilling};
pub use outdoors::{plot, scene as intro_scene, stop, visitors};
pub use players::{
    ANIMALS, COLOURS, handed_in, mastery, player_name, refused_code, saving_note, sender_name,
    skill, timer, transfer,
};
pub use proof::{argument, closing, conclusion, scene, where_to_look, whole_step};
pub use puzzle::{
    clashing, clue, contradiction, feedback, place, rule, solution, still_empty, told, verdict,
};
pub use reasons::of as reason;
pub use refusals::{
    assumed, board_error_within, clue_error, clue_slip, mistyped, puzzle_error, refusal, refusals,
};
pub use voice::{announcement, announcement_beside_play, guide, reading};
