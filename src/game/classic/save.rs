//! A match as text. The types with `V1` in their names are the format, and may not change.

use serde::{Deserialize, Serialize};

use super::contest::{Attempt, Row};
use super::{Contest, MOST_PLAYERS, Mode, Setup};
use crate::engine::strategy::Method;
use crate::engine::{Problem, Puzzle};
use crate::game::save::{Format, Unreadable};

pub const FORMAT: Format = Format("PETALOGIC-MATCH");

#[derive(Serialize, Deserialize)]
struct ContestV1 {
    mode: ModeV1,
    turns: u8,
    pegs: bool,
    names: [String; 5],
    games: Vec<AttemptV1>,
}

#[derive(Serialize, Deserialize)]
enum ModeV1 {
    Solo,
    /// With the method's name.
    Computer(String),
    Duel(bool),
    Party(u8),
}

#[derive(Serialize, Deserialize)]
struct AttemptV1 {
    /// The board and the rows, in the notation.
    problem: String,
    corrected: Vec<bool>,
    /// Both are empty if there is none.
    secret: String,
    waiting: String,
    given_up: bool,
}

impl Contest {
    pub fn write(&self) -> String {
        let Setup { mode, board, turns, pegs, names } = self.setup.clone();
        let game = |game: &Attempt| {
            let [secret, waiting] = [game.secret, game.waiting]
                .map(|code| code.map(|code| code.to_string()).unwrap_or_default());
            AttemptV1 {
                problem: Problem::trusted(board, game.rows.iter().map(|row| row.clue).collect())
                    .to_string(),
                corrected: game.rows.iter().map(|row| row.corrected).collect(),
                secret,
                waiting,
                given_up: game.given_up,
            }
        };
        let mode = match mode {
            Mode::Solo => ModeV1::Solo,
            Mode::Computer(method) => ModeV1::Computer(method.name().to_owned()),
            Mode::Duel { maker_gives_dots } => ModeV1::Duel(maker_gives_dots),
            Mode::Party(players) => ModeV1::Party(players as u8),
        };
        FORMAT.encode(&ContestV1 {
            mode,
            turns: turns as u8,
            pegs,
            names,
            games: self.games.iter().map(game).collect(),
        })
    }

    pub fn read(text: &str) -> Result<Self, Unreadable> {
        Self::checked(FORMAT.decode(text)?).ok_or(Unreadable::Damaged)
    }

    fn checked(ContestV1 { mode, turns, pegs, names, games }: ContestV1) -> Option<Self> {
        let mode = match mode {
            ModeV1::Solo => Mode::Solo,
            ModeV1::Computer(name) => Mode::Computer(Method::from_name(&name)?),
            ModeV1::Duel(maker_gives_dots) => Mode::Duel { maker_gives_dots },
            ModeV1::Party(players) => Mode::Party(usize::from(players).clamp(3, MOST_PLAYERS)),
        };
        let board = games.first()?.problem.parse::<Problem>().ok()?.board();
        Puzzle::check_size(board).ok()?;
        let setup = Self::new(Setup { mode, board, turns: turns.into(), pegs, names }).setup;
        let game = |saved: AttemptV1| {
            let problem = saved.problem.parse::<Problem>().ok().filter(|problem| {
                problem.board() == board && problem.clues().len() <= setup.turns
            })?;
            let rows = problem
                .clues()
                .iter()
                .zip(saved.corrected)
                .map(|(&clue, corrected)| Row { clue, corrected })
                .collect();
            let [secret, waiting] = [saved.secret, saved.waiting]
                .map(|code| code.parse().ok().filter(|&code| board.check(code).is_ok()));
            Some(Attempt { secret, rows, waiting, given_up: saved.given_up })
        };
        Some(Self { games: games.into_iter().map(game).collect::<Option<_>>()?, setup })
    }
}
