//! The rows of flowers with their dots.

use yew::prelude::*;

use super::art;
use super::markup::{figure, padded, text};
use super::tag::Tag;
use crate::engine::Problem;
use crate::game::spotlight::Spotlight;
use crate::game::text::{Language, flowers, help, play};

/// Up to this many rows always fit. More may scroll, so the keyboard must be able to reach them.
const ROWS_THAT_FIT: usize = 6;

pub fn view(language: Language, puzzle: &Problem, light: &Spotlight) -> Html {
    let count = puzzle.clues().len();
    let may_scroll = count > ROWS_THAT_FIT;
    let class = match light.compared {
        Some(_) => "clues compared",
        None if light.clues.is_empty() => "clues",
        None => "clues spotlit",
    };
    Tag::div(class)
        .named(language.say(&play::CLUES))
        // Another puzzle starts at its top.
        .key(&if may_scroll { puzzle.to_string() } else { String::new() })
        .maybe("tabindex", may_scroll.then_some("0".into()))
        .holding(padded(
            (0..count).map(|index| row(language, puzzle, index, light)).collect(),
            ROWS_THAT_FIT,
        ))
}

pub fn row(language: Language, puzzle: &Problem, index: usize, light: &Spotlight) -> Html {
    let clue = &puzzle.clues()[index];
    let lit = light.clues.contains(&index);
    let mut label = play::clue(language, index, clue);
    let mut cells = vec![text("number", (index + 1).to_string())];
    for (place, &kind) in clue.guess.iter().enumerate() {
        cells.push(art::flower_as(
            if lit && light.flowers.has(place, kind) { "flower lit" } else { "flower" },
            kind,
        ));
    }
    cells.push(art::sign("sign", clue.feedback));
    if let Some(given) = light.compared {
        let would_be = puzzle.board().rule().score(clue.guess, given);
        cells.push(art::sign("sign would-be", would_be));
        label =
            [label, help::WOULD_GET.fill(language, [&flowers::dots(language, would_be)])].join(" ");
    }
    let class = match (lit, light.clashes.contains(&index)) {
        (false, false) => "row clue",
        (false, true) => "row clue clashes",
        (true, false) => "row clue lit",
        (true, true) => "row clue lit clashes",
    };
    figure(class, label, cells)
}
