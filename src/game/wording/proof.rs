//! A step of a proof in words: where to look, why, and what follows.

use super::{bunches, clashes, reasons};
use crate::engine::bunch::Bunch;
use crate::engine::explain::{Deduction, Evidence, Facts, Known};
use crate::engine::grid::Grid;
use crate::engine::{Puzzle, Step, Technique};
use crate::game::scene::{self, Scene, Thought};
use crate::text::{Language, flowers, phrases, proof};

pub fn whole_step(language: Language, puzzle: &Puzzle, step: &Step) -> String {
    let mut story = Story::new(language, puzzle, true);
    if let Evidence::Supposition(supposition) = &step.evidence {
        scene::of(supposition).iter().for_each(|scene| story.imagine(scene));
    }
    story.is_supposed = false;
    story.argue(&step.evidence);
    story.close(step.evidence.before(), step.evidence.facts());
    story.sentences.join(" ")
}

/// A step without its suppositions and its [`closing`].
pub fn argument(language: Language, puzzle: &Puzzle, evidence: &Evidence) -> String {
    let mut story = Story::new(language, puzzle, false);
    story.argue(evidence);
    story.sentences.join(" ")
}

/// What is left after a step, and what it uses up. It may be empty.
pub fn closing(language: Language, puzzle: &Puzzle, evidence: &Evidence) -> String {
    let mut story = Story::new(language, puzzle, false);
    story.close(evidence.before(), evidence.facts());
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
        Evidence::Supposition(supposition) => story.state(supposition.before, supposition.facts()),
    }
    story.close(evidence.before(), evidence.facts());
    story.sentences.join(" ")
}

/// For a page of its own.
pub fn scene(language: Language, puzzle: &Puzzle, scene: &Scene) -> String {
    let mut story = Story::new(language, puzzle, true);
    story.imagine(scene);
    match scene.thought {
        Thought::WouldFollow(_) => proof::still_supposing(language, story.sentences.join(" ")),
        _ => story.sentences.join(" "),
    }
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

    fn argue(&mut self, evidence: &Evidence) {
        match evidence {
            Evidence::Deduction(deduction) => self.deduce(deduction),
            Evidence::Supposition(supposition) => {
                self.state(supposition.before, supposition.facts())
            }
        }
    }

    fn imagine(&mut self, scene: &Scene) {
        let language = self.language;
        match scene.thought {
            Thought::Suppose(cell, before) => {
                self.sentences.push(proof::suppose(language, phrases::cells(language, cell)));
                self.close(before, Facts { planted: cell, ..Facts::NONE });
            }
            Thought::WouldFollow(deduction) => {
                self.deduce(&deduction);
                self.close(deduction.before, deduction.facts);
            }
            Thought::TryEach(cells) => {
                let (place, kinds) =
                    (phrases::places(language, cells), phrases::kinds(language, cells));
                self.sentences.push(proof::try_each(language, place, kinds));
            }
            Thought::Clash(found) => {
                self.sentences.push(clashes::of(language, self.puzzle, found, scene.known))
            }
            Thought::AndSoOn => self.sentences.push(language.say(proof::AND_SO_ON).to_owned()),
        }
    }

    /// The reason and what follows, without naming the same places twice.
    fn deduce(&mut self, deduction: &Deduction) {
        let (language, facts) = (self.language, deduction.facts);
        self.sentences.push(reasons::of(language, self.puzzle, deduction));
        let cells = facts.planted | facts.crossed;
        let is_named = cells.whole_places() == reasons::last_named_places(self.puzzle, deduction);
        let kinds = cells.kinds().count();
        let is_plain = kinds == 1
            || cells.place_count() == 1
            || deduction.by.technique == Technique::GreensNeeded;
        if self.is_supposed || !is_named || !is_plain {
            return self.conclude(deduction);
        }
        let there = match kinds {
            _ if facts.planted.is_empty() => proof::cross_out_there,
            1 => proof::put_there,
            _ => proof::copy,
        };
        self.sentences.push(there(language, phrases::kinds(language, cells)));
    }

    fn conclude(&mut self, deduction: &Deduction) {
        let (language, &Deduction { before, facts, .. }) = (self.language, deduction);
        let row = Bunch::of_cells(Grid::of_code(self.puzzle.clues()[deduction.by.rows[0]].guess));
        let just = |bunch| bunches::some(language, bunch);
        match deduction.by.technique {
            _ if self.is_supposed => self.state(before, facts),
            Technique::AllOrange => self.sentences.push(proof::just_moved(language, just(row))),
            // Under the paper's rule the row may not show the whole answer.
            Technique::NoRed if deduction.after.sure == row => {
                self.sentences.push(proof::just(language, just(row)))
            }
            Technique::CountKind => {
                let exactly =
                    |kind| flowers::count(language, before.with(facts).sure.count(kind), kind);
                self.sentences
                    .extend(row.kinds().map(|kind| proof::exactly(language, exactly(kind))))
            }
            _ => self.state(before, facts),
        }
    }

    fn state(&mut self, before: Known, facts: Facts) {
        let (language, first) = (self.language, self.sentences.len());
        let whole = facts.has.and_earlier();
        let has = bunches::at_least(language, whole, before.possible - facts.lacks);
        let lacks = bunches::none(language, facts.lacks, before);
        match (facts.has.is_empty(), facts.lacks.is_empty()) {
            (has_none, lacks_none) if self.is_supposed => {
                self.sentences.extend((!has_none).then(|| proof::would_have(language, has)));
                self.sentences.extend((!lacks_none).then(|| proof::would_lack(language, lacks)));
            }
            (false, false) => self.sentences.push(proof::has_and_lacks(language, has, lacks)),
            (false, true) => self.sentences.push(proof::has(language, has)),
            (true, false) => self.sentences.push(proof::lacks(language, lacks)),
            (true, true) => {}
        }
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
