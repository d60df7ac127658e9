//! Between the game's types and the saved ones. Reading gives None for a value out of range.

use std::rc::Rc;

use super::codec::{Unreadable, decode};
use super::v1;
use crate::engine::grid::Grid;
use crate::engine::rating::{Ability, Elo};
use crate::engine::{Board, Kind, Level, Puzzle, Seed, Weights};
use crate::game::answer::{Effort, Outcome};
use crate::game::dealer::Dealer;
use crate::game::garden::{Garden, Item};
use crate::game::hint::{Hint, Stage};
use crate::game::learner::{Challenge, Estimator, Learner};
use crate::game::log::Entry;
use crate::game::player::{Picture, Player};
use crate::game::preferences::{Preferences, STRETCHES, Timer};
use crate::game::round::Round;
use crate::game::row::Edit;
use crate::game::settings::{MAX_PUZZLES, MAX_SECONDS};
use crate::game::skill::Skill;
use crate::game::standing::Standing;
use crate::game::turn::Turn;
use crate::game::tutorial::Tutorial;
use crate::text::Language;

/// Players with their logs, as they are carried between devices.
#[derive(Clone, Debug, PartialEq)]
pub struct Backup(pub Vec<(Player, Vec<Entry>)>);

/// An unfinished round, with what it takes to go on.
#[derive(Clone, Debug, PartialEq)]
pub struct PausedRound {
    pub round: Round,
    pub dealer: Dealer,
    pub saved_ms: u64,
    pub on_screen: bool,
}

impl Backup {
    pub fn read(code: &str) -> Result<Self, Unreadable> {
        let v1::Saved::Backup(players) = decode(code)? else { return Err(Unreadable::NotOurs) };
        let mut backup = Vec::new();
        for (profile, log) in players {
            backup.push(read_profile(profile).zip(read_log(log)).ok_or(Unreadable::Damaged)?);
        }
        Ok(Self(backup))
    }
}

pub fn write_profile(player: &Player) -> v1::Profile {
    let Preferences { language, timer, stretch, challenge, sound, board } = player.preferences;
    v1::Profile {
        id: player.id,
        animal: player.picture.animal,
        colour: player.picture.colour,
        nickname: player.nickname.clone(),
        language: language.map_or("", Language::tag).to_owned(),
        timer: timer as u8,
        stretch,
        challenge: challenge as u8,
        sound,
        board: board.map(|board| board.to_string()).unwrap_or_default(),
        tutorial_seen: player.tutorial_seen,
        garden: player
            .garden
            .0
            .iter()
            .map(|plot| plot.map_or(0, |item| item.index() + 1))
            .collect(),
        edited_ms: player.edited_ms,
    }
}

pub fn read_profile(saved: v1::Profile) -> Option<Player> {
    let picture = Picture::wrapping(saved.animal, saved.colour);
    let mut garden = Garden::default();
    for (plot, item) in garden.0.iter_mut().zip(saved.garden) {
        *plot = item.checked_sub(1).and_then(Item::new);
    }
    let preferences = Preferences {
        language: Language::from_tag(&saved.language),
        timer: *Timer::ALL.get(usize::from(saved.timer))?,
        stretch: STRETCHES.into_iter().find(|&stretch| stretch == saved.stretch)?,
        challenge: *Challenge::ALL.get(usize::from(saved.challenge))?,
        sound: saved.sound,
        board: saved.board.parse().ok().filter(|board: &Board| board.garden_index().is_some()),
    };
    let tutorial_seen = saved.tutorial_seen;
    let edited_ms = saved.edited_ms;
    let mut player =
        Player { preferences, garden, tutorial_seen, edited_ms, ..Player::new(saved.id, picture) };
    player.rename(&saved.nickname);
    Some(player)
}

pub fn write_standing(standing: &Standing) -> v1::Standing {
    let Standing { learner, answers, last_date_ms, balance, coins_earned, .. } = *standing;
    let Ability { mean, variance, trend } = learner.ability;
    v1::Standing {
        mean,
        variance,
        trend,
        elo: learner.elo.rating,
        elo_uncertainty: learner.elo.uncertainty,
        last_level: learner.last_level.map_or(0, Level::number),
        earned: learner.earned,
        answers,
        last_date_ms,
        balance,
        coins_earned,
        recent: standing.recent.clone(),
    }
}

pub fn read_standing(saved: v1::Standing) -> Standing {
    let v1::Standing {
        mean,
        variance,
        trend,
        earned,
        answers,
        last_date_ms,
        balance,
        coins_earned,
        ..
    } = saved;
    let learner = Learner {
        ability: Ability { mean, variance, trend },
        elo: Elo { rating: saved.elo, uncertainty: saved.elo_uncertainty },
        last_level: Level::new(saved.last_level),
        earned,
    };
    Standing { learner, answers, last_date_ms, balance, coins_earned, recent: saved.recent }
}

fn write_effort(
    Effort { time_ms, hidden_ms, paused_ms, presses, hints, guided }: Effort,
) -> v1::Effort {
    v1::Effort { time_ms, hidden_ms, paused_ms, presses, hints, guided }
}

fn read_effort(
    v1::Effort { time_ms, hidden_ms, paused_ms, presses, hints, guided }: v1::Effort,
) -> Effort {
    Effort { time_ms, hidden_ms, paused_ms, presses, hints, guided }
}

pub fn write_entry(entry: &Entry) -> v1::Entry {
    let Entry { id, date_ms, lesson, difficulty, rating_before, rating_after, deviation, .. } =
        *entry;
    v1::Entry {
        id,
        date_ms,
        lesson,
        puzzle: entry.puzzle.clone(),
        difficulty,
        skill: entry.skill as u8,
        given: entry.given.map(|code| code.to_string()).unwrap_or_default(),
        outcome: entry.outcome as u8,
        coins: entry.coins as i8,
        limit_ms: entry.limit_ms.unwrap_or(0),
        effort: write_effort(entry.effort),
        estimator: entry.estimator as u8,
        rating_before,
        rating_after,
        deviation,
    }
}

pub fn read_entry(saved: v1::Entry) -> Option<Entry> {
    let v1::Entry { id, date_ms, lesson, rating_before, rating_after, deviation, .. } = saved;
    Some(Entry {
        id,
        date_ms,
        lesson,
        puzzle: saved.puzzle,
        difficulty: Some(saved.difficulty).filter(|logits| logits.abs() <= Level::MAX_LOGITS)?,
        skill: *Skill::ALL.get(usize::from(saved.skill))?,
        given: saved.given.parse().ok(),
        outcome: *Outcome::ALL.get(usize::from(saved.outcome))?,
        coins: saved.coins.into(),
        limit_ms: Some(saved.limit_ms).filter(|&ms| ms > 0),
        effort: read_effort(saved.effort),
        estimator: *Estimator::ALL.get(usize::from(saved.estimator))?,
        rating_before,
        rating_after,
        deviation,
    })
}

fn read_log(saved: Vec<v1::Entry>) -> Option<Vec<Entry>> {
    let mut log = Vec::new();
    for entry in saved {
        log.push(read_entry(entry)?);
    }
    Some(log)
}

pub fn write_round(PausedRound { round, dealer, saved_ms, on_screen }: &PausedRound) -> v1::Round {
    let turn = &round.turn;
    let letters = |place| turn.marks.left.at(place).kinds().map(Kind::letter).collect();
    v1::Round {
        started_ms: round.started_ms,
        saved_ms: *saved_ms,
        on_screen: *on_screen,
        seed: dealer.seed.0,
        drawn: dealer.drawn,
        length: round.length as u32,
        log: round.log.iter().map(write_entry).collect(),
        puzzle: turn.puzzle.to_string(),
        answered: turn.answer.is_some(),
        row: turn.row.places().iter().map(|kind| kind.map_or('_', Kind::letter)).collect(),
        left: (0..turn.puzzle.board().places()).map(letters).collect(),
        hint_paid: turn.hint.as_ref().is_some_and(|hint| hint.stage != Stage::Draw),
        hinted_out: turn.hinted_out,
        tutorial: turn.tutorial.is_some(),
        limit_ms: turn.limit_ms.unwrap_or(0),
        effort: write_effort(turn.effort),
    }
}

pub fn read_round(saved: v1::Round) -> Option<PausedRound> {
    let (limit_ms, length) = (saved.limit_ms, saved.length as usize);
    let has_time = saved.answered || limit_ms == 0 || saved.effort.time_ms < limit_ms;
    if !has_time || u64::from(limit_ms) > 1000 * MAX_SECONDS || length > MAX_PUZZLES {
        return None;
    }
    let puzzle: Puzzle = saved.puzzle.parse().ok()?;
    let everything = Grid::of_board(puzzle.board());
    let mut turn =
        Turn::new(Rc::new(puzzle), Some(saved.limit_ms).filter(|&ms| ms > 0), &Weights::default());
    turn.marks.left = Grid::EMPTY;
    for ((place, letter), left) in everything.places().zip(saved.row.chars()).zip(&saved.left) {
        if let Some(kind) = Kind::from_letter(letter) {
            turn.row.apply(Edit::Put(place, kind))?;
        }
        let left: Grid = left
            .chars()
            .filter_map(Kind::from_letter)
            .map(|kind| Grid::cell(place, kind))
            .collect();
        turn.marks.left = turn.marks.left | (left & everything);
    }
    turn.effort = read_effort(saved.effort);
    turn.hinted_out = saved.hinted_out;
    turn.tutorial = saved.tutorial.then_some(if turn.effort.guided {
        Tutorial::Answer
    } else {
        Tutorial::Controls
    });
    turn.hint = saved.hint_paid.then(|| Hint::new(&turn.puzzle, turn.marks.left));

    let log = read_log(saved.log)?;
    if saved.answered {
        turn.answer = Some(log.last()?.answer()?);
    }
    let round =
        Round { started_ms: saved.started_ms, length, log: Rc::new(log), turn, summarised: false };
    let dealer = Dealer { seed: Seed(saved.seed), drawn: saved.drawn };
    Some(PausedRound { round, dealer, saved_ms: saved.saved_ms, on_screen: saved.on_screen })
}
