//! What a visitor to the lab does.

pub mod codes;
pub mod decision;
pub mod five_dice;
pub mod map_window;
pub mod scores;
pub mod static_game;
pub mod tableau_wording;
