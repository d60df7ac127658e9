//! What a hint asks before it tells.

use crate::engine::bunch::Bunch;
use crate::engine::explain::{Evidence, Facts};
use crate::engine::grid::Grid;
use crate::game::hint::Choice;
use crate::text::{Language, help};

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
    In,
    Out,
    OneMore,
    NoMore,
}

impl Question {
    /// About the plainest of its facts that leaves a choice.
    pub fn about(evidence: &Evidence) -> Self {
        let (known, Facts { planted, crossed, has, lacks }) = (evidence.before(), evidence.facts());
        let at_place = |asks: fn(usize) -> Asks, cells: Grid| {
            let place = cells.places().next().unwrap_or(0);
            (asks(place), known.left.at(place), cells.at(place))
        };
        let open = known.left.whole_kinds() - known.sure.whole_kinds();
        let any = (known.possible - known.sure).whole_kinds();
        let first = |bunch: Bunch| (bunch & Bunch::of_cells(open.at(0))).whole_kinds();
        let all = [
            at_place(Asks::GoesIn, planted),
            (Asks::Out, open, first(lacks)),
            (Asks::In, open, first(has)),
            at_place(Asks::NotIn, crossed),
            (Asks::OneMore, any, has.whole_kinds()),
            (Asks::NoMore, any, lacks.whole_kinds()),
        ]
        .map(|(asks, offered, right)| Self {
            asks,
            offered: offered.whole_kinds(),
            right: right.whole_kinds(),
        });
        let plainest =
            all.into_iter().min_by_key(|it| (it.right.is_empty(), it.right == it.offered));
        plainest.unwrap_or(all[0])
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
            Asks::GoesIn(place) => help::ask_goes_in(language, place + 1),
            Asks::NotIn(place) => help::ask_not_in(language, place + 1),
            Asks::In => language.say(help::ASK_IN).to_owned(),
            Asks::Out => language.say(help::ASK_OUT).to_owned(),
            Asks::OneMore => language.say(help::ASK_ONE_MORE).to_owned(),
            Asks::NoMore => language.say(help::ASK_NO_MORE).to_owned(),
        }
    }
}
