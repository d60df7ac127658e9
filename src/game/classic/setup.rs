//! What is chosen before a match.

use crate::engine::Board;
use crate::engine::strategy::{Method, TooLarge};

pub const MOST_PLAYERS: usize = 5;
/// The first is the default.
pub const PRESETS: [&str; 5] = ["4x8n", "4x6", "4x10n", "5x8", "5x9ne"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// The player breaks the computer's code.
    Solo,
    /// The computer breaks a code that it is told nothing of but the dots.
    Computer(Method),
    Duel {
        maker_gives_dots: bool,
    },
    /// With this many players, from three to five.
    Party(usize),
}

impl Mode {
    /// Whether the computer breaks a code of which it is told only the dots.
    pub fn is_told(self) -> bool {
        matches!(self, Self::Computer(_))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    pub mode: Mode,
    pub board: Board,
    pub turns: usize,
    /// Whether feedback shows as the board game's pegs.
    pub pegs: bool,
    /// Any may be empty.
    pub names: [String; MOST_PLAYERS],
}

impl Default for Setup {
    fn default() -> Self {
        let board = PRESETS[0].parse().unwrap_or(Board::sized(4, 8));
        Self { mode: Mode::Solo, board, turns: 12, pegs: false, names: Default::default() }
    }
}

impl Setup {
    pub fn players(&self) -> usize {
        match self.mode {
            Mode::Solo | Mode::Computer(_) => 1,
            Mode::Duel { .. } => 2,
            Mode::Party(players) => players,
        }
    }

    /// The other strategies play a large board from a sample.
    pub fn refusal(&self) -> Option<TooLarge> {
        Method::Optimal
            .check(self.board)
            .err()
            .filter(|_| self.mode == Mode::Computer(Method::Optimal))
    }

    /// The points scale for two players ends at twelve turns.
    pub fn most_turns(&self) -> usize {
        if self.players() == 2 { 12 } else { 30 }
    }
}
