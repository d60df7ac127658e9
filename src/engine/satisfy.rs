//! Finds answers on boards too large to list, with a SAT solver. A variable says that a place holds a
//! kind, and each count of dots is a unary sum over such variables.

use batsat::{Callbacks, Lit, Solver, SolverInterface, SolverOpts, lbool};

use super::{Code, Kind, Problem, Rule};

struct Patience<'a>(&'a dyn Fn() -> bool);

impl Callbacks for Patience<'_> {
    fn stop(&self) -> bool {
        self.0()
    }
}

struct Encoding<'a> {
    solver: Solver<Patience<'a>>,
    /// By place and kind.
    holds: Vec<Vec<Lit>>,
}

impl Problem {
    /// Up to `most` answers. None if `give_up` said so first.
    pub(crate) fn satisfy(&self, most: usize, give_up: &dyn Fn() -> bool) -> Option<Vec<Code>> {
        let mut encoding = Encoding::of(self, give_up);
        let mut answers = Vec::new();
        while answers.len() < most {
            match encoding.solver.solve_limited(&[]) {
                found if found == lbool::FALSE => break,
                found if found == lbool::TRUE => {}
                _ => return None,
            }
            let kind_at = |place: usize| {
                let is_there = |kind: &Kind| {
                    encoding.solver.value_lit(encoding.holds[place][kind.index()]) == lbool::TRUE
                };
                self.board().kinds().find(is_there).unwrap_or(Kind::FIRST)
            };
            let answer = Code::from_fn(self.board().places(), kind_at);
            encoding.any_of(encoding.cells(answer).into_iter().map(|cell| !cell));
            answers.push(answer);
        }
        Some(answers)
    }
}

impl<'a> Encoding<'a> {
    fn of(problem: &Problem, give_up: &'a dyn Fn() -> bool) -> Self {
        let board = problem.board();
        let mut this = Self {
            solver: Solver::new(SolverOpts::default(), Patience(give_up)),
            holds: Vec::new(),
        };
        for _ in 0..board.places() {
            let kinds: Vec<_> = board.kinds().map(|_| this.fresh()).collect();
            this.any_of(kinds.iter().copied());
            this.at_most_one(&kinds);
            this.holds.push(kinds);
        }
        // For each kind: whether it stands more than 0 times, more than once, and so on.
        let mut exceeds = Vec::new();
        for kind in board.kinds() {
            let places: Vec<_> = this.holds.iter().map(|kinds| kinds[kind.index()]).collect();
            if !board.repeats() {
                this.at_most_one(&places);
            }
            exceeds
                .extend((board.rule() == Rule::Standard).then(|| this.sum(&places, places.len())));
        }
        if board.rule() == Rule::Standard {
            // It follows from the rest, but a solver is slow to see that the counts add up.
            this.exactly(&exceeds.concat(), board.places());
        }
        for clue in problem.clues() {
            let (guess, greens) = (clue.guess, this.cells(clue.guess));
            this.exactly(&greens, clue.feedback.green.into());
            let hit = |(place, &kind): (usize, &Kind)| match board.rule() {
                Rule::Exact => None,
                Rule::Standard => Some(
                    exceeds[kind.index()]
                        [guess[..place].iter().filter(|&&earlier| earlier == kind).count()],
                ),
                Rule::Paper => {
                    let places =
                        (0..guess.len()).filter(|&other| other == place || guess[other] != kind);
                    let cells: Vec<_> =
                        places.map(|other| this.holds[other][kind.index()]).collect();
                    Some(this.sum(&cells, 1)[0])
                }
            };
            let hits: Option<Vec<_>> = guess.iter().enumerate().map(hit).collect();
            hits.inspect(|hits| this.exactly(hits, clue.feedback.hits().into()));
        }
        this
    }

    fn cells(&self, code: Code) -> Vec<Lit> {
        self.holds.iter().zip(code.iter()).map(|(kinds, kind)| kinds[kind.index()]).collect()
    }

    fn fresh(&mut self) -> Lit {
        Lit::new(self.solver.new_var_default(), true)
    }

    fn any_of(&mut self, literals: impl IntoIterator<Item = Lit>) {
        self.solver.add_clause_reuse(&mut literals.into_iter().collect());
    }

    fn at_most_one(&mut self, literals: &[Lit]) {
        for (index, &one) in literals.iter().enumerate() {
            literals[..index].iter().for_each(|&other| self.any_of([!one, !other]));
        }
    }

    fn exactly(&mut self, literals: &[Lit], count: usize) {
        let exceeds = self.sum(literals, count + 1);
        exceeds.iter().enumerate().for_each(|(times, &literal)| {
            self.any_of([if times < count { literal } else { !literal }])
        });
    }

    /// Whether more than 0 of them are true, more than 1, and so on, for `most` steps: a totalizer.
    fn sum(&mut self, literals: &[Lit], most: usize) -> Vec<Lit> {
        if literals.len() == 1 {
            return literals.to_vec();
        }
        let (left, right) = literals.split_at(literals.len() / 2);
        let left = self.sum(left, most);
        let right = self.sum(right, most);
        let total: Vec<_> = (0..literals.len().min(most)).map(|_| self.fresh()).collect();
        for (ours, theirs) in
            (0..=left.len()).flat_map(|ours| (0..=right.len()).map(move |theirs| (ours, theirs)))
        {
            let reaches = |counts: &[Lit], count: usize| {
                count.checked_sub(1).and_then(|times| counts.get(times).copied())
            };
            if let Some(both) = reaches(&total, ours + theirs) {
                self.any_of(
                    [reaches(&left, ours), reaches(&right, theirs)]
                        .into_iter()
                        .flatten()
                        .map(|part| !part)
                        .chain([both]),
                );
            }
            if let Some(&more) = total.get(ours + theirs) {
                self.any_of(
                    [left.get(ours), right.get(theirs)]
                        .into_iter()
                        .flatten()
                        .copied()
                        .chain([!more]),
                );
            }
        }
        total
    }
}

#[cfg(test)]
mod tests {
    use crate::engine::{Board, Clue, Problem, Seed};

    #[test]
    fn it_finds_the_very_answers_that_the_plain_search_does() {
        for name in ["1x3", "3x4", "4x3", "4x3p", "5x3p", "3x4e", "4x5n", "4x4ne", "3x5np"] {
            let board: Board = name.parse().unwrap();
            for index in 0..60 {
                let mut random = Seed(1).random(index);
                let clue = |_| {
                    let guess = board.random_code(&mut random);
                    let secret = board.random_code(&mut random);
                    Clue { guess, feedback: board.rule().score(guess, secret) }
                };
                let problem = Problem::new(board, (0..index % 4).map(clue).collect()).unwrap();
                let mut found = problem.satisfy(usize::MAX, &|| false).unwrap();
                found.sort();
                assert_eq!(found, problem.first_answers(usize::MAX), "{problem}");
            }
        }
    }
}
