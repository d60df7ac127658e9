//! What a hint asks before it tells.

use std::ops::RangeInclusive;

use crate::engine::explain::{Evidence, Known};
use crate::engine::grid::Grid;
use crate::engine::{Kind, Puzzle};
use crate::game::hint::Choice;
use crate::text::{Language, hints};

/// As many as fit in one line on a phone.
const MOST_CHOICES: usize = 5;

#[derive(Clone, Copy)]
pub struct Question {
    asks: Asks,
    /// The kinds to choose from, and those that the step is about.
    offered: Grid,
    right: Grid,
}

#[derive(Clone, Copy)]
enum Asks {
    GoesIn(usize),
    NotIn(usize),
    /// At least this many.
    Has(u8),
    /// Fewer than this many.
    Lacks(u8),
}

impl Asks {
    /// The kinds for which `known` says yes.
    fn kinds(self, known: Known) -> Grid {
        let is_so = |&kind: &Kind| match self {
            Self::GoesIn(place) => known.left.settled().has(place, kind),
            Self::NotIn(place) => !known.left.has(place, kind),
            Self::Has(count) => known.sure.count(kind) >= count,
            Self::Lacks(count) => known.possible.count(kind) < count,
        };
        Kind::all().filter(is_so).map(Grid::of_kind).collect()
    }

    fn opposite(self) -> Self {
        match self {
            Self::GoesIn(place) => Self::NotIn(place),
            Self::NotIn(place) => Self::GoesIn(place),
            Self::Has(count) => Self::Lacks(count),
            Self::Lacks(count) => Self::Has(count),
        }
    }
}

impl Question {
    /// About the plainest of its facts that leaves a choice. A flower for which more `follows` from the
    /// same rows is not offered, since the child who chose it would be right.
    pub fn about(evidence: &Evidence, follows: Known) -> Self {
        let (before, facts) = (evidence.before(), evidence.facts());
        let stated = before.with(facts);
        let (planted, crossed) = (facts.planted.places(), facts.crossed.places());
        let counts = |counts: RangeInclusive<u8>| {
            counts.flat_map(|count| [Asks::Lacks(count), Asks::Has(count)])
        };
        let all = planted.map(Asks::GoesIn).chain(counts(1..=1)).chain(crossed.map(Asks::NotIn));
        let question = |asks: Asks| {
            let right = asks.kinds(stated) - asks.kinds(before);
            let wrong =
                before.left.whole_kinds() - asks.opposite().kinds(before) - asks.kinds(follows);
            Self { asks, offered: right | wrong, right }
        };
        let all = all.chain(counts(2..=Puzzle::MAX_PLACES as u8)).map(question);
        let plainest = all.min_by_key(|it| (it.right.is_empty(), it.right == it.offered));
        plainest.unwrap_or(question(Asks::Lacks(1)))
    }

    pub fn choices(self) -> Vec<Choice> {
        let right = self.right.kinds().take(MOST_CHOICES - 1);
        let kinds = right.chain((self.offered - self.right).kinds()).take(MOST_CHOICES);
        let in_order = kinds.map(Grid::of_kind).collect::<Grid>().kinds();
        in_order
            .map(|kind| Choice { kind, is_right: self.right.has(0, kind), is_tried: false })
            .collect()
    }

    pub fn words(self, language: Language) -> String {
        match self.asks {
            Asks::GoesIn(place) => hints::ask_goes_in(language, place + 1),
            Asks::NotIn(place) => hints::ask_not_in(language, place + 1),
            Asks::Has(1) => language.say(hints::ASK_IN).to_owned(),
            Asks::Lacks(1) => language.say(hints::ASK_OUT).to_owned(),
            Asks::Has(count) => hints::ask_one_more(language, count),
            Asks::Lacks(count) => hints::ask_no_more(language, count),
        }
    }
}
