//! An idea in one picture: a row or two against an answer that shows.

use super::data::Chapter;
use crate::engine::explain::Known;
use crate::engine::grid::Grid;
use crate::engine::{Clue, Code, Rule};
use crate::game::spotlight::LitRow;
use crate::game::ties;

#[derive(Clone, Debug, PartialEq)]
pub struct Glimpse {
    pub rows: Vec<(Clue, LitRow)>,
    pub answer: Code,
    /// Whether `answer` is only tried, and does not fit.
    pub is_supposed: bool,
}

impl Glimpse {
    /// None if the chapter's file has no rows of flowers there.
    pub fn of(chapter: Chapter) -> Option<Self> {
        let sketch = &chapter.idea().sketch;
        let answer: Code = sketch.answer.parse().ok()?;
        let row = |(index, letters): (usize, &&str)| {
            let guess: Code = letters.parse().ok()?;
            let clue = Clue { guess, feedback: Rule::Standard.score(guess, answer) };
            let cells = Grid::of_code(guess).singly().zip(letters.bytes());
            let pointed_out = cells.filter(|(_, letter)| letter.is_ascii_uppercase());
            let flowers = pointed_out.map(|(cell, _)| cell).collect();
            let truth = Known::of_cells(Grid::of_code(answer));
            let ties = ties::of(clue, Rule::Standard, truth, flowers);
            Some((clue, LitRow { index, flowers: Grid::EMPTY, ties }))
        };
        Some(Self {
            rows: sketch.rows.iter().enumerate().map(row).collect::<Option<_>>()?,
            answer: sketch.supposed.unwrap_or(sketch.answer).parse().ok()?,
            is_supposed: sketch.supposed.is_some(),
        })
    }
}
