//! The static game: all the feedback at once, and then one answer.

use crate::engine::{Board, Clue, Code, Problem, Seed};
use crate::text::{Language, lab, phrases};

pub struct StaticGame {
    secret: Code,
    pub problem: Problem,
}

impl StaticGame {
    pub fn new(board: Board, seed: Seed, guesses: &[Code]) -> Self {
        let secret = board.random_code(&mut seed.random(0));
        let clue = |&guess| Clue { guess, feedback: board.rule().score(guess, secret) };
        Self { secret, problem: Problem::trusted(board, guesses.iter().map(clue).collect()) }
    }

    /// The indices of the clues that the answer does not fit.
    pub fn broken_by(&self, answer: Code) -> Vec<usize> {
        self.problem.contradicted(answer).unwrap_or_default()
    }

    pub fn verdict(&self, language: Language, answer: Code) -> String {
        match &self.broken_by(answer)[..] {
            _ if answer == self.secret => language.say(lab::IS_SECRET).to_owned(),
            [] => lab::fits_too(language, phrases::names(language, &self.secret)),
            broken => lab::breaks(language, phrases::rows(language, broken)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_answer_is_the_secret_or_fits_too_or_breaks_a_row() {
        let board = Board::sized(2, 2);
        let verdicts = |seed| {
            let game = StaticGame::new(board, Seed(seed), &["AA".parse().unwrap()]);
            let verdict = |code| game.verdict(Language::ENGLISH, code)[..12].to_owned();
            let mut all: Vec<_> = board.codes().map(verdict).collect();
            all.sort();
            (game.secret[0] != game.secret[1]).then_some(all)
        };
        let expected = ["That does no", "That does no", "That fits al", "That is the "];
        assert_eq!((0..).find_map(verdicts).unwrap(), expected);
    }
}
