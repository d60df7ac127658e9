//! Choosing a board, from the presets or part by part.

use yew::prelude::*;

use crate::engine::Board;
use crate::game::classic::{self, wording::PRESET_NAMES};
use crate::text::{Language, lab, parts};
use crate::web::kit::{BoardFields, Select};

const PRESETS: [&str; 8] = ["4x6", "4x6n", "4x8n", "4x10n", "5x8", "4x6e", "4x6ne", "5x9ne"];

#[derive(PartialEq, Properties)]
pub struct BoardChoiceProps {
    pub language: Language,
    pub board: Board,
    pub most_places: usize,
    pub on_change: Callback<Board>,
}

#[component]
pub fn BoardChoice(
    &BoardChoiceProps { language, board, most_places, ref on_change }: &BoardChoiceProps,
) -> Html {
    let name = |preset: &str| match classic::PRESETS.iter().position(|&known| known == preset) {
        Some(index) => parts::labelled(language, preset, language.say(PRESET_NAMES[index])),
        None => preset.to_owned(),
    };
    let presets =
        PRESETS.into_iter().filter_map(|preset| Some((preset.parse().ok()?, name(preset))));
    let mut options: Vec<(Board, _)> = presets.collect();
    if options.iter().all(|&(preset, _)| preset != board) {
        options.push((board, language.say(lab::OTHER).to_owned()));
    }
    html! {
        <div class="controls">
            <Select<Board> label={language.say(lab::PRESET)} {options} chosen={board} {on_change} />
            <BoardFields {language} {board} {most_places} {on_change} />
        </div>
    }
}
