//! A match as text, and on the device.

use super::contest::{Attempt, Row};
use super::{Contest, MOST_PLAYERS, Mode, Setup};
use crate::engine::strategy::Method;
use crate::engine::{Problem, Puzzle};
use crate::game::save::{SHORTCUTS_OFF, set_shortcuts};
use crate::store::formats::contest as saved;
use crate::store::{Format, Job, Records, Shelf, Unread, Unreadable, writable};

const KEY: &str = "classic/match";

pub enum Request {
    Load,
    Save(Contest),
    SaveShortcuts(bool),
}

pub struct Loaded {
    pub contest: Option<Contest>,
    /// Whether the latest match that was stored cannot be read.
    pub set_aside: bool,
    /// Whether letter and number keys work, as in the deductive game.
    pub shortcuts: bool,
}

impl Job for Request {
    type Reply = Loaded;

    fn shelf(&self) -> Shelf {
        Shelf::Quick
    }

    fn run(&self, records: &mut Records) -> Result<Vec<Loaded>, Unread> {
        records.need(&[KEY, SHORTCUTS_OFF])?;
        let is_readable = |text: &str| Contest::read(text).is_ok();
        let (key, text) = writable(KEY.to_owned(), |key| records.get(key), is_readable);
        match self {
            Self::Save(contest) => records.put(key, contest.write()),
            Self::SaveShortcuts(wanted) => set_shortcuts(records, *wanted)?,
            Self::Load => {
                return Ok(vec![Loaded {
                    contest: text.and_then(|text| Contest::read(text).ok()),
                    set_aside: text.is_none() && key != KEY,
                    shortcuts: records.get(SHORTCUTS_OFF).is_none(),
                }]);
            }
        }
        Ok(Vec::new())
    }

    fn follows(key: &str) -> bool {
        key.starts_with(KEY) || key == SHORTCUTS_OFF
    }

    fn absorb(&mut self, earlier: &Self) -> bool {
        matches!((self, earlier), (Self::Save(_), Self::Save(_)))
    }
}

impl Contest {
    pub fn write(&self) -> String {
        let Setup { mode, board, turns, pegs, names } = self.setup.clone();
        let game = |game: &Attempt| {
            let [secret, waiting] = [game.secret, game.waiting]
                .map(|code| code.map(|code| code.to_string()).unwrap_or_default());
            saved::Attempt {
                problem: Problem::trusted(board, game.rows.iter().map(|row| row.clue).collect())
                    .to_string(),
                corrected: game.rows.iter().map(|row| row.corrected).collect(),
                secret,
                waiting,
                given_up: game.given_up,
            }
        };
        let mode = match mode {
            Mode::Solo => saved::Mode::Solo,
            Mode::Computer(method) => saved::Mode::Computer(method.name().to_owned()),
            Mode::Duel { maker_gives_dots } => saved::Mode::Duel(maker_gives_dots),
            Mode::Party(players) => saved::Mode::Party(players as u8),
        };
        saved::Contest {
            mode,
            turns: turns as u8,
            pegs,
            names,
            games: self.games.iter().map(game).collect(),
        }
        .encode()
    }

    pub fn read(text: &str) -> Result<Self, Unreadable> {
        Self::checked(Format::decode(text)?).ok_or(Unreadable::Damaged)
    }

    fn checked(saved::Contest { mode, turns, pegs, names, games }: saved::Contest) -> Option<Self> {
        let mode = match mode {
            saved::Mode::Solo => Mode::Solo,
            saved::Mode::Computer(name) => Mode::Computer(Method::from_name(&name)?),
            saved::Mode::Duel(maker_gives_dots) => Mode::Duel { maker_gives_dots },
            saved::Mode::Party(players) => Mode::Party(usize::from(players).clamp(3, MOST_PLAYERS)),
        };
        let board = games.first()?.problem.parse::<Problem>().ok()?.board();
        Puzzle::check_size(board).ok()?;
        let setup = Self::new(Setup { mode, board, turns: turns.into(), pegs, names }).setup;
        let game = |saved: saved::Attempt| {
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
