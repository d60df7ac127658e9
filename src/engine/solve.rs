//! Counts the codes that fit a problem, by a search that fills the places from left to right and
//! turns back as soon as some clue has too many dots of a colour or can no longer get enough.

use std::cell::Cell;
use std::ops::ControlFlow;

use super::{Code, Kind, Problem, Rule};

/// How many codes fit a problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Solutions {
    /// The clues contradict each other.
    None,
    /// This is the only answer.
    One(Code),
    /// Exactly this many fit, which is two or more.
    Several(u64),
    /// Counting stopped at the second answer, since the board has over a million codes.
    AtLeastTwo,
    /// The board has over a million codes, and the search gave up.
    Undecided,
}

/// Boards with more codes than this are not counted to the end.
const MAX_COUNTED_CODES: u64 = 1_000_000;

/// How often the SAT solver may ask whether to stop. The engine has no clock to go by.
const PATIENCE: u64 = 2_000_000;

impl Problem {
    /// Counts the answers.
    ///
    /// ```
    /// use petalogic::engine::{Problem, Solutions};
    ///
    /// assert_eq!("2x3.AB-gr".parse::<Problem>()?.solve(), Solutions::Several(4));
    /// # Ok::<(), petalogic::engine::ProblemError>(())
    /// ```
    pub fn solve(&self) -> Solutions {
        let asked = Cell::new(0);
        self.solve_until(&|| asked.replace(asked.get() + 1) > PATIENCE)
    }

    /// A board that is too large to count asks `give_up` as it goes.
    pub(crate) fn solve_until(&self, give_up: &dyn Fn() -> bool) -> Solutions {
        if self.is_countable() {
            return self.count();
        }
        match self.satisfy(2, give_up).as_deref() {
            None => Solutions::Undecided,
            Some([]) => Solutions::None,
            Some(&[answer]) => Solutions::One(answer),
            Some(_) => Solutions::AtLeastTwo,
        }
    }

    /// Up to `most` answers, on any board. None if it gave up.
    pub(crate) fn some_answers(
        &self,
        most: usize,
        give_up: &dyn Fn() -> bool,
    ) -> Option<Vec<Code>> {
        if self.is_countable() {
            Some(self.first_answers(most))
        } else {
            self.satisfy(most, give_up)
        }
    }

    pub(crate) fn is_countable(&self) -> bool {
        self.board().code_count() <= MAX_COUNTED_CODES
    }

    /// For a countable board. The game calls this alone, which keeps the SAT solver out of its download.
    pub(crate) fn count(&self) -> Solutions {
        let search = Search::run(self, 1, u64::MAX);
        match *search.first_answers {
            [] => Solutions::None,
            [answer] if search.count == 1 => Solutions::One(answer),
            _ => Solutions::Several(search.count),
        }
    }

    /// In alphabetical order.
    pub(crate) fn first_answers(&self, most: usize) -> Vec<Code> {
        Search::run(self, most, most as u64).first_answers
    }
}

/// The dots that one clue has earned from the places filled so far.
#[derive(Clone, Copy, Default)]
struct Earned {
    green: u8,
    /// Green and orange together, by the standard rule.
    hits: u8,
}

struct Search<'a> {
    problem: &'a Problem,
    guess_counts: Vec<[u8; Kind::COUNT]>,
    /// One row of clues for each number of filled places.
    earned: Vec<Earned>,
    code: Code,
    code_counts: [u8; Kind::COUNT],
    first_answers: Vec<Code>,
    keep: usize,
    count: u64,
    stop_at: u64,
}

impl<'a> Search<'a> {
    fn run(problem: &'a Problem, keep: usize, stop_at: u64) -> Self {
        let places = problem.board().places();
        let mut search = Self {
            problem,
            guess_counts: problem.clues().iter().map(|clue| clue.guess.counts()).collect(),
            earned: vec![Earned::default(); (places + 1) * problem.clues().len()],
            code: Code::from_fn(places, |_| Kind::FIRST),
            code_counts: [0; Kind::COUNT],
            first_answers: Vec::new(),
            keep,
            count: 0,
            stop_at,
        };
        let _ = search.fill(0);
        search
    }

    fn fill(&mut self, place: usize) -> ControlFlow<()> {
        let board = self.problem.board();
        if place == board.places() {
            return self.count_if_it_fits();
        }
        for kind in board.kinds() {
            let allowed = board.repeats() || self.code_counts[kind.index()] == 0;
            if allowed && self.dots_stay_in_reach(place, kind) {
                self.code.set(place, kind);
                self.code_counts[kind.index()] += 1;
                self.fill(place + 1)?;
                self.code_counts[kind.index()] -= 1;
            }
        }
        ControlFlow::Continue(())
    }

    fn dots_stay_in_reach(&mut self, place: usize, kind: Kind) -> bool {
        let board = self.problem.board();
        let clues = self.problem.clues();
        let open = (board.places() - place - 1) as u8;
        let used = self.code_counts[kind.index()];
        clues.iter().enumerate().all(|(index, clue)| {
            let before = self.earned[place * clues.len() + index];
            let green = before.green + u8::from(clue.guess[place] == kind);
            let hits = before.hits + u8::from(used < self.guess_counts[index][kind.index()]);
            self.earned[(place + 1) * clues.len() + index] = Earned { green, hits };
            let wanted = clue.feedback;
            (green..=green + open).contains(&wanted.green)
                && match board.rule() {
                    Rule::Standard => (hits..=hits + open).contains(&wanted.hits()),
                    // The paper's rule never gives fewer hits than the standard one.
                    Rule::Paper => hits <= wanted.hits(),
                    Rule::Exact => true,
                }
        })
    }

    fn count_if_it_fits(&mut self) -> ControlFlow<()> {
        // The bounds are exact for a full row, except under the paper's rule.
        let rule = self.problem.board().rule();
        if rule != Rule::Paper || self.problem.clues().iter().all(|clue| clue.fits(rule, self.code))
        {
            self.count += 1;
            if self.first_answers.len() < self.keep {
                self.first_answers.push(self.code);
            }
        }
        if self.count == self.stop_at { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_search_that_gives_up_does_not_guess() {
        let problem: Problem =
            "8x10.JJJJJJJA-gggggggr.JJJJJJJB-gggggggr.JJJJJJAJ-gggggggr".parse().unwrap();
        assert_eq!(problem.solve_until(&|| true), Solutions::Undecided);
        assert_eq!(problem.solve(), Solutions::One("JJJJJJJJ".parse().unwrap()));
    }
}
