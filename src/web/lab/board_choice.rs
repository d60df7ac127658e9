//! Choosing a board, from the presets or part by part.

use crate::engine::Board;
use crate::game::classic as classic_game;
use crate::game::text::{Language, classic, maths as words};
use crate::web::components::markup::group;
use crate::web::kit::form::{self, select};
use yew::prelude::*;

const PRESETS: [&str; 8] = ["4x6", "4x6n", "4x8n", "4x10n", "5x8", "4x6e", "4x6ne", "5x9ne"];

/// The presets, and every part of a board.
pub fn board_choice(
    language: Language,
    board: Board,
    most_places: usize,
    on_change: Callback<Board>,
) -> Html {
    let presets: Vec<Board> = PRESETS.iter().filter_map(|preset| preset.parse().ok()).collect();
    let other = (!presets.contains(&board)).then(|| (board, words::OTHER.fill(language, [])));
    let name = |preset: Board| match classic_game::PRESETS
        .iter()
        .position(|known| *known == preset.to_string())
    {
        Some(index) => format!("{preset}: {}", language.say(&classic::PRESETS[index])),
        None => preset.to_string(),
    };
    let options = presets.into_iter().map(|preset| (preset, name(preset))).chain(other);
    group(
        "controls",
        vec![
            select(language.say(&words::PRESET), options, &board, on_change.clone()),
            form::board(language, board, most_places, on_change),
        ],
    )
}
