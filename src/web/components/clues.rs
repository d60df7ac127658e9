//! The rows of flowers with their dots.

use yew::prelude::*;

use super::art;
use super::markup::{figure, group, text};
use crate::engine::Clue;
use crate::game::text::play;
use crate::game::turn::Turn;
use crate::web::ui::Ui;

/// Up to this many rows always fit. More may scroll, so the keyboard must be able to reach them.
const ROWS_THAT_FIT: usize = 6;

pub fn view(ui: &Ui, turn: &Turn) -> Html {
    let contradicted = turn.answer.as_ref().map(|answer| answer.contradicted()).unwrap_or_default();
    let clues = turn.puzzle.clues();
    let rows = clues
        .iter()
        .enumerate()
        .map(|(index, clue)| row(ui, index, clue, contradicted.contains(&index)));
    html! {
        <div class="clues" role="group" aria-label={ui.say(&play::CLUES)}
            tabindex={(clues.len() > ROWS_THAT_FIT).then_some("0")}>
            { rows.collect::<Vec<_>>() }
        </div>
    }
}

fn row(ui: &Ui, index: usize, clue: &Clue, contradicted: bool) -> Html {
    let mut cells = vec![text("number", (index + 1).to_string())];
    cells.extend(clue.guess.iter().map(|&kind| art::flower(kind)));
    cells.push(art::sign(clue.feedback));
    if contradicted {
        cells.push(group("clash", vec![art::icon("clash")]));
    }
    let class = if contradicted { "row clue contradicted" } else { "row clue" };
    figure(class, play::clue(ui.language(), index, clue), cells)
}
