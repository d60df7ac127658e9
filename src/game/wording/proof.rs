//! A step of a proof in words: where to look, what that tells, and what follows.

use super::reasons;
use crate::engine::explain::{Clash, Deduction, Evidence};
use crate::engine::grid::Grid;
use crate::engine::{Puzzle, Step};
use crate::game::scene::{self, Scene, Thought};
use crate::text::{Language, phrases, proof};

/// All of a step in one text, which leaves out the reasons for the deductions within a supposition.
pub fn whole_step(language: Language, puzzle: &Puzzle, step: &Step) -> String {
    let mut story = Story { language, puzzle, sentences: Vec::new() };
    scene::of(step).iter().for_each(|scene| story.tell(scene));
    story.sentences.push(conclusion(language, puzzle, step));
    story.sentences.join(" ")
}

pub fn scene(language: Language, puzzle: &Puzzle, scene: &Scene) -> String {
    let mut story = Story { language, puzzle, sentences: Vec::new() };
    if let Thought::WouldFollow(deduction) = &scene.thought {
        story.sentences.push(reasons::of(language, puzzle, deduction));
    }
    story.tell(scene);
    story.sentences.join(" ")
}

pub fn where_to_look(language: Language, step: &Step) -> String {
    match &step.clues()[..] {
        [] => language.say(proof::LOOK_AT_MARKS).to_owned(),
        rows => proof::look_at(language, phrases::rows(language, rows)),
    }
}

pub fn conclusion(language: Language, puzzle: &Puzzle, step: &Step) -> String {
    let mut story = Story { language, puzzle, sentences: Vec::new() };
    let planted = match &step.evidence {
        Evidence::Deduction(deduction) => deduction.planted(),
        Evidence::Supposition { .. } => {
            story.sentences.push(language.say(proof::CANNOT_BE).to_owned());
            Grid::EMPTY
        }
    };
    if !planted.is_empty() {
        story.sentences.push(proof::put(language, phrases::cells(language, planted)));
    }
    let crossed = step.before - step.found - planted.whole_places();
    if !crossed.is_empty() {
        story
            .sentences
            .push(proof::cross_out(language, phrases::crossed(language, crossed, step.found)));
    }
    story.last_kinds(step.found.settled() - step.before.settled() - planted);
    if step.after != step.found {
        story
            .sentences
            .push(proof::only_once(language, phrases::cells(language, step.found - step.after)));
        story.last_kinds(step.after.settled() - step.found.settled());
    }
    story.sentences.join(" ")
}

struct Story<'a> {
    language: Language,
    puzzle: &'a Puzzle,
    sentences: Vec<String>,
}

impl Story<'_> {
    fn last_kinds(&mut self, settled: Grid) {
        for kind in settled.kinds() {
            let places = phrases::places(self.language, settled & Grid::of_kind(kind));
            self.sentences.push(if self.puzzle.shown_kinds().has(0, kind) {
                proof::last_kind(self.language, kind, places)
            } else {
                proof::last_kind_unseen(self.language, kind, places)
            });
        }
    }

    fn tell(&mut self, scene: &Scene) {
        let language = self.language;
        let places = |cells| phrases::places(language, cells);
        let kinds = |cells| phrases::kinds(language, cells);
        match scene.thought {
            Thought::Deduce(deduction) => {
                self.sentences.push(reasons::of(language, self.puzzle, &deduction))
            }
            Thought::Suppose(cell, before) => {
                let suppose = |kind| proof::suppose(language, kind, places(cell));
                self.sentences.extend(cell.kinds().map(suppose));
                let found = before.narrowed_to(cell);
                self.aftermath(found, scene.left, found.settled());
            }
            Thought::WouldFollow(deduction) => self.would_follow(&deduction),
            Thought::TryEach(cells) => {
                self.sentences.push(proof::try_each(language, places(cells), kinds(cells)))
            }
            Thought::Clash(clash) => self.sentences.push(clash_sentence(language, clash)),
            Thought::AndSoOn => self.sentences.push(language.say(proof::AND_SO_ON).to_owned()),
        }
    }

    fn would_follow(&mut self, deduction: &Deduction) {
        let Deduction { before, found, after, .. } = *deduction;
        let (language, planted) = (self.language, deduction.planted());
        let rows = phrases::rows(language, &deduction.clue_list());
        self.sentences.push(if planted.is_empty() {
            proof::would_rule_out(language, rows, phrases::crossed(language, before - found, found))
        } else {
            proof::would_put(language, rows, phrases::cells(language, planted))
        });
        self.aftermath(found, after, before.settled() | planted);
    }

    /// What a ban on repeats takes from `found`, and which places are settled besides the `known`.
    fn aftermath(&mut self, found: Grid, after: Grid, known: Grid) {
        let (language, repeated, left) = (self.language, found - after, after.settled() - known);
        if !repeated.is_empty() {
            self.sentences.push(proof::would_repeat(language, phrases::cells(language, repeated)));
        }
        if !left.is_empty() {
            let cells = phrases::cells(language, left);
            self.sentences.push(proof::would_leave(language, cells, left.kinds().count()));
        }
    }
}

fn clash_sentence(language: Language, clash: Clash) -> String {
    match clash {
        Clash::TooManyGreen(row) => proof::too_many_green(language, row + 1),
        Clash::TooFewGreen(row) => proof::too_few_green(language, row + 1),
        Clash::TooManyOrange(row) => proof::too_many_orange(language, row + 1),
        Clash::TooFewOrange(row) => proof::too_few_orange(language, row + 1),
        Clash::TooManyRed(row) => proof::too_many_red(language, row + 1),
        Clash::TooFewRed(row) => proof::too_few_red(language, row + 1),
        Clash::NothingLeft(place) => proof::nothing_left(language, place + 1),
    }
}
