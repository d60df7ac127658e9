//! The parts that screens are made of. They draw what they are given, and know no rules.

pub mod actions;
pub mod answer_row;
pub mod art;
pub mod avatar;
pub mod button;
pub mod clues;
pub mod code_field;
pub mod coins;
pub mod drag;
pub mod guide;
pub mod key;
pub mod keyboard;
pub mod live_region;
pub mod marks;
pub mod markup;
pub mod menu;
pub mod palette;
pub mod play_frame;
pub mod progress;
pub mod proof;
pub mod result;
pub mod storage_note;
pub mod tag;
