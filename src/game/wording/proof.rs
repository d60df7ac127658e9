//! A step of a proof in words: where to look, why, and what follows.

use super::{bunches, reasons};
use crate::engine::bunch::Bunch;
use crate::engine::explain::{Clash, Deduction, Evidence, Facts, Known};
use crate::engine::grid::Grid;
use crate::engine::{Puzzle, Step, Technique};
use crate::game::scene::{self, Scene, Thought};
use crate::text::{Language, flowers, phrases, proof};

pub fn whole_step(language: Language, puzzle: &Puzzle, step: &Step) -> String {
    let mut story = Story::new(language, puzzle, false);
    match &step.evidence {
        Evidence::Deduction(deduction) => story.deduce(deduction),
        Evidence::Supposition(supposition) => {
            let scenes = scene::of(supposition);
            story.sentences.extend(scenes.iter().map(|each| self::scene(language, puzzle, each)));
            story.sentences.push(conclusion(language, puzzle, &step.evidence));
        }
    }
    story.sentences.join(" ")
}

pub fn where_to_look(language: Language, rows: &[usize]) -> String {
    match rows {
        [] => language.say(proof::LOOK_AT_MARKS).to_owned(),
        rows => proof::look_at(language, phrases::rows(language, rows)),
    }
}

pub fn conclusion(language: Language, puzzle: &Puzzle, evidence: &Evidence) -> String {
    let mut story = Story::new(language, puzzle, false);
    match evidence {
        Evidence::Deduction(deduction) => story.conclude(deduction),
        Evidence::Supposition(supposition) => {
            story.state(supposition.before, supposition.facts());
            story.close(supposition.before, supposition.facts());
        }
    }
    story.sentences.join(" ")
}

pub fn scene(language: Language, puzzle: &Puzzle, scene: &Scene) -> String {
    let mut story = Story::new(language, puzzle, true);
    match scene.thought {
        Thought::Suppose(cell, before) => {
            story.sentences.push(proof::suppose(language, phrases::cells(language, cell)));
            story.close(before, Facts { planted: cell, ..Facts::NONE });
        }
        Thought::WouldFollow(deduction) => story.deduce(&deduction),
        Thought::TryEach(cells) => {
            let (place, kinds) =
                (phrases::places(language, cells), phrases::kinds(language, cells));
            return proof::try_each(language, place, kinds);
        }
        Thought::Clash(found) => return clash(language, puzzle, found, scene.known),
        Thought::AndSoOn => return language.say(proof::AND_SO_ON).to_owned(),
    }
    story.sentences.join(" ")
}

struct Story<'a> {
    language: Language,
    puzzle: &'a Puzzle,
    /// Whether all this only would be so.
    is_supposed: bool,
    sentences: Vec<String>,
}

impl<'a> Story<'a> {
    fn new(language: Language, puzzle: &'a Puzzle, is_supposed: bool) -> Self {
        Self { language, puzzle, is_supposed, sentences: Vec::new() }
    }

    /// The reason and what follows, without naming the same places twice.
    fn deduce(&mut self, deduction: &Deduction) {
        let (language, &Deduction { before, facts, .. }) = (self.language, deduction);
        self.sentences.push(reasons::of(language, self.puzzle, deduction));
        let cells = facts.planted | facts.crossed;
        let is_named = cells.whole_places() == reasons::last_named_places(self.puzzle, deduction);
        // Several kinds must go one to a place.
        let kinds = cells.kinds().count();
        let is_plain = kinds == 1
            || (deduction.by.technique == Technique::GreensNeeded
                && kinds == cells.places().count());
        if self.is_supposed || !is_named || !is_plain {
            return self.conclude(deduction);
        }
        let there =
            if facts.planted.is_empty() { proof::cross_out_there } else { proof::put_there };
        self.sentences.push(there(language, in_order_of_place(language, cells)));
        self.close(before, facts);
    }

    fn conclude(&mut self, deduction: &Deduction) {
        let (language, &Deduction { before, facts, .. }) = (self.language, deduction);
        let row = Bunch::of_cells(Grid::of_code(self.puzzle.clues()[deduction.by.rows[0]].guess));
        let just = |bunch| bunches::some(language, bunch);
        match deduction.by.technique {
            Technique::AllOrange => self.sentences.push(proof::just_moved(language, just(row))),
            Technique::NoRed => self.sentences.push(proof::just(language, just(row))),
            Technique::CountKind => {
                let exactly =
                    |kind| flowers::count(language, before.with(facts).sure.count(kind), kind);
                self.sentences
                    .extend(row.kinds().map(|kind| proof::exactly(language, exactly(kind))))
            }
            _ => self.state(before, facts),
        }
        self.close(before, facts);
    }

    fn state(&mut self, before: Known, facts: Facts) {
        let (language, first) = (self.language, self.sentences.len());
        let whole = facts.has.and_earlier();
        let has = bunches::at_least(language, whole, before.possible - facts.lacks);
        let lacks = bunches::none(language, facts.lacks, before);
        self.sentences.extend(match (facts.has.is_empty(), facts.lacks.is_empty()) {
            (false, false) => Some(proof::has_and_lacks(language, has, lacks)),
            (false, true) => Some(proof::has(language, has)),
            (true, false) => Some(proof::lacks(language, lacks)),
            (true, true) => None,
        });
        if !facts.planted.is_empty() {
            let cells = phrases::cells(language, facts.planted);
            self.sentences.push(match () {
                _ if self.sentences.len() > first => {
                    proof::only_fits(language, phrases::places(language, facts.planted))
                }
                _ if self.is_supposed => proof::would_put(language, cells),
                _ => proof::put(language, cells),
            });
        }
        if !facts.crossed.is_empty() {
            let cells = phrases::cells(language, facts.crossed);
            self.sentences.push(match () {
                _ if self.is_supposed => proof::would_rule_out(language, cells),
                _ if self.sentences.len() > first => proof::also_cross_out(language, cells),
                _ => proof::cross_out(language, cells),
            });
        }
    }

    /// The places that have one flower left after that, and the kinds that this uses up.
    fn close(&mut self, before: Known, facts: Facts) {
        let language = self.language;
        let (mut known, mut told) = (before.with(facts), before.left.settled() | facts.planted);
        // "No second tulip" has said that already.
        known.left =
            known.left - (known.surplus() & facts.lacks.whole_kinds() & told.whole_kinds());
        let mut used_up = None;
        loop {
            let (placed, surplus) = (known.left.settled(), known.surplus());
            self.sentences.extend(self.leaving(used_up, placed - told, facts.crossed));
            if surplus.is_empty() {
                return;
            }
            let used =
                |kind| flowers::the_count(language, Bunch::of_cells(placed).count(kind), kind);
            used_up = Some(phrases::list(language, &surplus.kinds().map(used).collect::<Vec<_>>()));
            (told, known.left) = (placed, known.left - surplus);
        }
    }

    fn leaving(&self, used_up: Option<String>, last: Grid, crossed: Grid) -> Option<String> {
        let (language, cells) = (self.language, phrases::cells(self.language, last));
        let is_unseen = (last & self.puzzle.shown_kinds()).is_empty() && !self.is_supposed;
        let is_there = last.whole_places() == crossed.whole_places() && last.kinds().count() == 1;
        Some(match used_up {
            Some(used) if last.is_empty() => proof::used_up(language, used),
            Some(used) => proof::used_up_and_leaves(language, used, cells),
            None if last.is_empty() => return None,
            None if is_there => proof::leaves(language, phrases::kinds(language, last)),
            // A beginner may not think of a flower that is in no row.
            None if is_unseen && self.puzzle.board().places() <= 2 => {
                proof::leaves_unseen(language, cells)
            }
            None => proof::leaves(language, cells),
        })
    }
}

/// "the rose and the tulip"
fn in_order_of_place(language: Language, cells: Grid) -> String {
    let mut names: Vec<_> = cells.cells().map(|(_, kind)| flowers::the(language, kind)).collect();
    if cells.kinds().count() == 1 {
        names.truncate(1);
    }
    phrases::list(language, &names)
}

fn clash(language: Language, puzzle: &Puzzle, clash: Clash, known: Known) -> String {
    let clue = |row: usize| puzzle.clues()[row];
    let greens = |row| flowers::green_dots(language, clue(row).feedback.green);
    let places = |cells| phrases::places(language, cells);
    match clash {
        Clash::NothingLeft(place) => proof::nothing_left(language, place + 1),
        Clash::NoRoom(bunch) => proof::no_room(language, bunches::some(language, bunch)),
        Clash::Overfull => proof::overfull(language, bunches::some(language, known.sure)),
        Clash::TooManyGreen(row, cells) => {
            proof::too_many_green(language, row + 1, places(cells), clue(row).feedback.green)
        }
        Clash::TooFewGreen(row, Grid::EMPTY) => {
            proof::no_green_left(language, row + 1, greens(row))
        }
        Clash::TooFewGreen(row, cells) => {
            proof::too_few_green(language, row + 1, greens(row), places(cells))
        }
        Clash::TooFewRed(row, has) => {
            proof::too_few_red(language, bunches::some(language, has), row + 1)
        }
        Clash::TooManyRed(row, lacks) => {
            proof::too_many_red(language, bunches::none(language, lacks, known), row + 1)
        }
        Clash::OtherDots(row, code) => {
            let would_get = puzzle.board().rule().score(clue(row).guess, code);
            let [would_get, has] =
                [would_get, clue(row).feedback].map(|dots| phrases::dots(language, dots));
            proof::other_dots(language, row + 1, would_get, has)
        }
    }
}
