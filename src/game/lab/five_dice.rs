//! A game of Five Dice: a secret roll, and guesses that learn how many of their dice it has.

use crate::engine::counting::dice::{self, Pattern};
use crate::engine::{Board, Code, Kind, Seed};
use crate::text::{Language, lab};

#[derive(Clone, Debug, PartialEq)]
pub struct FiveDice {
    board: Board,
    secret: Pattern,
    /// The secret's sum, if the player is told it. Every guess must then have it.
    pub sum: Option<usize>,
    pub guesses: Vec<Code>,
}

impl FiveDice {
    pub fn new(board: Board, seed: Seed, tells_sum: bool, guesses: Vec<Code>) -> Self {
        let secret = Pattern::of(board.random_code(&mut seed.random(0)));
        Self { board, secret, sum: tells_sum.then(|| dice::sum(&secret.dice)), guesses }
    }

    pub fn matches(&self, guess: Code) -> u8 {
        Pattern::of(guess).matches(&self.secret)
    }

    pub fn is_won(&self) -> bool {
        self.guesses.last().is_some_and(|&guess| Pattern::of(guess) == self.secret)
    }

    /// The patterns that could still be the secret.
    pub fn possible(&self) -> Vec<Pattern> {
        let mut patterns = dice::patterns(self.board, self.sum);
        for guess in self.guesses.iter().copied().map(Pattern::of) {
            let told = guess.matches(&self.secret);
            patterns.retain(|pattern| guess.matches(pattern) == told);
        }
        patterns
    }

    /// None unless these dice may be played.
    pub fn guess_of(&self, hand: &[Kind]) -> Option<Code> {
        let guess = Code::new(hand).ok()?;
        let has_sum = self.sum.is_none_or(|sum| sum == dice::sum(&guess));
        (has_sum && self.board.check(guess).is_ok()).then_some(guess)
    }
}

/// Some of a guess's dice, as a code. An error is in words.
pub fn read_hand(language: Language, board: Board, text: &str) -> Result<Vec<Kind>, String> {
    let fits = |hand: &Code| {
        hand.len() <= board.places() && hand.iter().all(|die| die.index() < board.kind_count())
    };
    let hand = text.parse().ok().filter(fits);
    hand.map(|hand| hand.to_vec()).ok_or_else(|| lab::wrong_guess(language, board.places()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_hints_are_legal_and_win() {
        for seed in (0..50).map(Seed) {
            let mut game = FiveDice::new(Board::sized(5, 6), seed, true, Vec::new());
            assert_eq!(game.guess_of(&game.secret.dice[1..]), None);
            while !game.is_won() {
                let hint = dice::hint(&game.possible()).unwrap();
                game.guesses.push(game.guess_of(&hint.dice).unwrap());
                assert!(game.guesses.len() <= 6);
            }
            assert_eq!(game.possible(), [game.secret]);
        }
    }
}
