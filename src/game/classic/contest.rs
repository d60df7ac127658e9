//! A match: games in a row, each a secret and the guesses at it.

use super::{Mode, Setup};
use crate::engine::{Clue, Code, Feedback, Problem};

#[derive(Clone, Debug, PartialEq)]
pub struct Contest {
    pub setup: Setup,
    /// Never empty. The last one is in play.
    pub games: Vec<Attempt>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Attempt {
    pub secret: Option<Code>,
    pub rows: Vec<Row>,
    /// A guess that waits for its dots.
    pub waiting: Option<Code>,
    pub given_up: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Row {
    pub clue: Clue,
    /// Whether the maker gave other dots.
    pub corrected: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The maker, or in a solo game the shell, is to choose a secret.
    Hiding,
    Guessing,
    /// This guess is to be given its dots.
    Marking(Code),
    /// No code fits the dots that the computer was given.
    Contradicted,
    Over {
        broken: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Move {
    Hide(Code),
    Guess(Code),
    Mark(Feedback),
    /// Changes the dots of the row with this index, in a game against the computer's guesses.
    Correct(usize, Feedback),
    GiveUp,
    NextGame,
}

impl Attempt {
    /// Beside a real board it is known only once it has been guessed.
    pub fn known_secret(&self) -> Option<Code> {
        self.secret.or(self.rows.last().filter(|_| self.is_broken()).map(|row| row.clue.guess))
    }

    pub fn is_broken(&self) -> bool {
        self.rows.last().is_some_and(|row| row.clue.feedback.green as usize == row.clue.guess.len())
    }
}

impl Contest {
    pub fn new(setup: Setup) -> Self {
        Self {
            setup: Setup { turns: setup.turns.clamp(1, setup.most_turns()), ..setup },
            games: vec![Attempt::default()],
        }
    }

    pub fn game(&self) -> &Attempt {
        &self.games[self.games.len() - 1]
    }

    pub fn problem(&self) -> Problem {
        Problem::trusted(self.setup.board, self.game().rows.iter().map(|row| row.clue).collect())
    }

    pub fn phase(&self) -> Phase {
        let game = self.game();
        let is_told = self.setup.mode.is_told();
        match game.waiting {
            _ if is_told && self.problem().first_answers(1).is_empty() => Phase::Contradicted,
            _ if self.is_over(game) => Phase::Over { broken: game.is_broken() },
            _ if !is_told && game.secret.is_none() => Phase::Hiding,
            Some(guess) => Phase::Marking(guess),
            None => Phase::Guessing,
        }
    }

    pub(super) fn is_over(&self, game: &Attempt) -> bool {
        game.is_broken() || game.given_up || game.rows.len() >= self.setup.turns
    }

    /// Who makes the code in the game with this index.
    pub fn maker(&self, game: usize) -> usize {
        game % self.setup.players()
    }

    /// Who guesses in this row of that game.
    pub fn breaker(&self, game: usize, row: usize) -> usize {
        let players = self.setup.players();
        (self.maker(game) + 1 + row % (players - 1).max(1)) % players
    }

    /// False, and nothing changes, if the move is not open now or does not suit the board.
    pub fn play(&mut self, played: Move) -> bool {
        let phase = self.phase();
        let Setup { mode, board, .. } = self.setup;
        let is_told = mode.is_told();
        let Some(game) = self.games.last_mut() else {
            return false;
        };
        let true_dots = |guess| game.secret.map(|secret| board.rule().score(guess, secret));
        match (phase, played) {
            (_, Move::Hide(code) | Move::Guess(code)) if board.check(code).is_err() => {
                return false;
            }
            (_, Move::Mark(dots) | Move::Correct(_, dots))
                if board.dots(dots.green, dots.orange) != dots =>
            {
                return false;
            }
            (Phase::Hiding, Move::Hide(secret)) => game.secret = Some(secret),
            (Phase::Guessing, Move::Guess(guess)) => match true_dots(guess) {
                Some(feedback) if mode != (Mode::Duel { maker_gives_dots: true }) => {
                    game.rows.push(Row { clue: Clue { guess, feedback }, corrected: false });
                }
                _ => game.waiting = Some(guess),
            },
            // Beside a real board, the player may play another guess than the computer's.
            (Phase::Marking(_), Move::Guess(guess)) if is_told => game.waiting = Some(guess),
            (Phase::Marking(guess), Move::Mark(given)) => {
                let feedback = true_dots(guess).unwrap_or(given);
                game.rows
                    .push(Row { clue: Clue { guess, feedback }, corrected: feedback != given });
                game.waiting = None;
            }
            (_, Move::Correct(index, feedback)) if is_told && index < game.rows.len() => {
                if std::mem::replace(&mut game.rows[index].clue.feedback, feedback) != feedback {
                    game.waiting = None;
                }
                if feedback.green as usize == board.places() {
                    game.rows.truncate(index + 1);
                }
            }
            (Phase::Guessing, Move::GiveUp) if !is_told => game.given_up = true,
            (Phase::Over { .. }, Move::NextGame) => {
                // Only a match between people has a score sheet to keep games for.
                if self.setup.players() == 1 {
                    self.games.clear();
                }
                self.games.push(Attempt::default());
            }
            _ => return false,
        }
        true
    }
}
