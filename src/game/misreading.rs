//! Common misreadings of the dots, and whether one would explain a wrong answer.

use crate::engine::grid::Grid;
use crate::engine::{Clue, Code, Kind, Puzzle, Rule};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Misreading {
    OrangeAsGreen,
    CountedTwice,
    LinedUp,
    RedAsNowhere,
    RowIgnored,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Misread {
    pub how: Misreading,
    /// The row that shows it.
    pub row: usize,
    /// The kind that it is about, or else that row's first.
    pub kind: Kind,
}

impl Misreading {
    /// The first that fits is named.
    pub const ALL: [Self; 5] = [
        Self::OrangeAsGreen,
        Self::CountedTwice,
        Self::LinedUp,
        Self::RedAsNowhere,
        Self::RowIgnored,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::OrangeAsGreen => "orange-as-green",
            Self::CountedTwice => "counted-twice",
            Self::LinedUp => "lined-up",
            Self::RedAsNowhere => "red-as-nowhere",
            Self::RowIgnored => "row-ignored",
        }
    }
}

impl Misread {
    pub fn of(puzzle: &Puzzle, given: Code) -> Option<Self> {
        let case = Case { puzzle, given, unfit: puzzle.contradicted(given).ok()? };
        let first_unfit = *case.unfit.first()?;
        Misreading::ALL.into_iter().find_map(|how| {
            let (row, kind) = match how {
                Misreading::OrangeAsGreen => (case.orange_as_green().then_some(first_unfit)?, None),
                Misreading::CountedTwice => (first_unfit, Some(case.counted_twice(first_unfit)?)),
                Misreading::LinedUp => (case.lined_up()?, None),
                Misreading::RedAsNowhere => (first_unfit, Some(case.red_as_nowhere()?)),
                Misreading::RowIgnored => (case.row_ignored().then_some(first_unfit)?, None),
            };
            Some(Self { how, row, kind: kind.unwrap_or(puzzle.clues()[row].guess[0]) })
        })
    }
}

struct Case<'a> {
    puzzle: &'a Puzzle,
    given: Code,
    /// The rows that the given answer does not fit.
    unfit: Vec<usize>,
}

impl Case<'_> {
    fn unfit_clues(&self) -> impl Iterator<Item = Clue> {
        self.unfit.iter().map(|&row| self.puzzle.clues()[row])
    }

    /// It would fit every row if each orange dot were a green one.
    fn orange_as_green(&self) -> bool {
        self.puzzle.clues().iter().all(|clue| {
            let dots = self.puzzle.board().rule().score(clue.guess, self.given);
            (dots.green, dots.orange) == (clue.feedback.hits(), 0)
        })
    }

    /// It would fit if one flower of the answer gave a dot to each of its kind in a row.
    fn counted_twice(&self, row: usize) -> Option<Kind> {
        let fits = |Clue { guess, feedback }: Clue| {
            let hits = guess.iter().filter(|kind| self.given.contains(kind)).count();
            let green = Rule::Exact.score(guess, self.given).green;
            (green, hits) == (feedback.green, feedback.hits().into())
        };
        let applies = self.puzzle.board().rule() != Rule::Exact && self.unfit_clues().all(fits);
        let (shown, has) = (self.puzzle.clues()[row].guess.counts(), self.given.counts());
        let is_doubled = |kind: &Kind| (1..shown[kind.index()]).contains(&has[kind.index()]);
        self.puzzle.board().kinds().find(is_doubled).filter(|_| applies)
    }

    /// Read from the left, the dots would make a row's first flowers green. The answer takes all of
    /// those that it can, and follows some row dot by dot where the real answer does not.
    fn lined_up(&self) -> Option<usize> {
        let clues = self.puzzle.clues();
        let first_flowers = |clue: &Clue| {
            Grid::of_code(clue.guess).singly().take(clue.feedback.green.into()).collect::<Grid>()
        };
        let green: Grid = clues.iter().map(first_flowers).collect();
        let follows = |code: Code, Clue { guess, feedback }: Clue| {
            (0..).zip(guess.iter().zip(code.iter())).all(|(dot, (kind, put))| match dot {
                _ if dot < feedback.green => put == kind,
                _ if dot < feedback.hits() => put != kind && code.contains(kind),
                _ => put != kind,
            })
        };
        let misleads =
            |&clue: &Clue| follows(self.given, clue) && !follows(self.puzzle.answer(), clue);
        let takes_greens =
            (Grid::of_code(self.given) & green).whole_places() == green.whole_places();
        // Dots of one colour mean the same in any order.
        let is_mixed = |Clue { feedback: dots, .. }: Clue| {
            [dots.green, dots.orange, dots.red]
                .iter()
                .all(|&count| usize::from(count) < dots.dots())
        };
        let applies = takes_greens && !green.is_empty() && self.unfit_clues().all(is_mixed);
        clues.iter().position(misleads).filter(|_| applies)
    }

    /// It leaves out a kind of the real answer, and is wrong only about rows where that kind gets a
    /// red dot.
    fn red_as_nowhere(&self) -> Option<Kind> {
        let answer = self.puzzle.answer();
        let gets_red = |clue: Clue, kind: Kind| match self.puzzle.board().rule() {
            Rule::Exact => {
                clue.guess.iter().zip(answer.iter()).any(|(&a, &b)| a == kind && b != kind)
            }
            _ => clue.guess.counts()[kind.index()] > answer.counts()[kind.index()],
        };
        let mut left_out = answer.iter().copied().filter(|kind| !self.given.contains(kind));
        left_out.find(|&kind| self.unfit_clues().all(|clue| gets_red(clue, kind)))
    }

    fn row_ignored(&self) -> bool {
        self.unfit.len() == 1 && self.puzzle.clues().len() > 1
    }
}
