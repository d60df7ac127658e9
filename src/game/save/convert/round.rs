//! A round and its turn.

use std::rc::Rc;

use super::entry::{read_effort, read_entry, write_effort};
use super::player::read_chapters;
use crate::engine::bunch::Bunch;
use crate::engine::grid::Grid;
use crate::engine::{Kind, Puzzle, Seed, Weights};
use crate::game::chapters::{Chapter, Exercise, Help, Run};
use crate::game::coins::FULL_STAKE;
use crate::game::dealer::Dealer;
use crate::game::ideas::Ideas;
use crate::game::log::Entry;
use crate::game::round::Round;
use crate::game::row::Edit;
use crate::game::settings::{MAX_PUZZLES, MAX_SECONDS};
use crate::game::turn::Turn;
use crate::game::tutorial::Tutorial;
use crate::store::formats::progress as saved;

/// A round, with what it takes to go on.
#[derive(Clone, Debug, PartialEq)]
pub struct PausedRound {
    pub round: Round,
    pub dealer: Dealer,
    pub saved_ms: u64,
    pub on_screen: bool,
}

pub fn write_round(paused: &PausedRound) -> saved::Round {
    let PausedRound { ref round, dealer, saved_ms, on_screen } = *paused;
    let noted = round.turn.marks.noted;
    saved::Round {
        id: round.id,
        begun: round.begun,
        saved_ms,
        on_screen,
        summarised: round.summarised,
        seed: dealer.seed.0,
        drawn: dealer.drawn,
        length: round.length as u32,
        log: round.log.iter().map(Into::into).collect(),
        turn: write_turn(&round.turn),
        tray: round.turn.puzzle.board().kinds().map(|kind| noted.counts(kind).into()).collect(),
        teaching: write_teaching(round),
    }
}

fn write_teaching(Round { turn, run, .. }: &Round) -> saved::Teaching {
    let name = |chapter: &Chapter| chapter.name().to_owned();
    let exercise = |Exercise { puzzle, help }: &Exercise| (puzzle.to_string(), *help as u8);
    saved::Teaching {
        ideas: turn.ideas.all.iter().map(name).collect(),
        idea_at: turn.ideas.position as u8,
        fixed_coins: turn.fixed_coins.map(|coins| coins as u8),
        run: run
            .as_ref()
            .map(|run| (name(&run.chapter), run.exercises.iter().map(exercise).collect())),
    }
}

fn read_run((chapter, exercises): (String, Vec<(String, u8)>)) -> Option<Rc<Run>> {
    let exercise = |(puzzle, help): (String, u8)| {
        Some(Exercise {
            puzzle: Rc::new(puzzle.parse().ok()?),
            help: *Help::ALL.get(usize::from(help))?,
        })
    };
    let exercises = exercises.into_iter().map(exercise).collect::<Option<_>>()?;
    Some(Rc::new(Run { chapter: Chapter::named(&chapter)?, exercises }))
}

pub fn read_round(saved: saved::Round) -> Option<PausedRound> {
    let saved::Round { id, begun, saved_ms, on_screen, summarised, .. } = saved;
    let length = Some(saved.length as usize).filter(|&length| length <= MAX_PUZZLES)?;
    let log: Vec<_> = saved.log.into_iter().map(read_entry).collect::<Option<_>>()?;
    let mut turn = read_turn(saved.turn, log.last(), saved.teaching.fixed_coins.is_some())?;
    for (kind, [fewest, most]) in turn.puzzle.board().kinds().zip(saved.tray) {
        let noted = &mut turn.marks.noted;
        let any = noted.possible.only(kind);
        noted.sure = noted.sure | (any & Bunch::of(kind, fewest));
        noted.possible = noted.possible - (any - Bunch::of(kind, most));
    }
    let saved::Teaching { ideas, idea_at, fixed_coins, run } = saved.teaching;
    turn.ideas = Ideas { all: read_chapters(&ideas), position: idea_at.into() };
    turn.fixed_coins = fixed_coins.map(|coins| FULL_STAKE.min(coins.into()));
    let run = match run {
        Some(run) => Some(read_run(run).filter(|run| run.exercises.len() == length)?),
        None => None,
    };
    let mut round = Round { id, begun, length, log: Rc::new(log), turn, summarised, run };
    if round.help() == Some(Help::Ties) {
        round.turn.tutorial = Some(Tutorial::Ties);
    }
    let dealer = Dealer { seed: Seed(saved.seed), drawn: saved.drawn };
    Some(PausedRound { round, dealer, saved_ms, on_screen })
}

fn write_turn(turn: &Turn) -> saved::Turn {
    let letters = |place| turn.marks.noted.left.at(place).kinds().map(Kind::letter).collect();
    saved::Turn {
        puzzle: turn.puzzle.to_string(),
        answered: turn.answer.is_some(),
        row: turn.row.places().iter().map(|kind| kind.map_or('_', Kind::letter)).collect(),
        left: (0..turn.puzzle.board().places()).map(letters).collect(),
        hint_paid: turn.is_owed_a_hint || !turn.needs_new_hint(),
        hinted_out: turn.hinted_out,
        tutorial: turn.tutorial.is_some(),
        limit_ms: turn.limit_ms.unwrap_or(0),
        effort: write_effort(turn.effort),
    }
}

fn read_turn(saved: saved::Turn, last: Option<&Entry>, clock_waits: bool) -> Option<Turn> {
    let limit_ms = saved.limit_ms;
    let has_time =
        saved.answered || clock_waits || limit_ms == 0 || saved.effort.time_ms < limit_ms;
    if !has_time || u64::from(limit_ms) > 1000 * MAX_SECONDS {
        return None;
    }
    let puzzle: Puzzle = saved.puzzle.parse().ok()?;
    let everything = Grid::of_board(puzzle.board());
    let mut turn =
        Turn::new(Rc::new(puzzle), Some(saved.limit_ms).filter(|&ms| ms > 0), &Weights::default());
    turn.marks.noted.left = Grid::EMPTY;
    for ((place, letter), left) in everything.places().zip(saved.row.chars()).zip(&saved.left) {
        if let Some(kind) = Kind::from_letter(letter) {
            turn.row.apply(Edit::Put(place, kind))?;
        }
        let left: Grid = left
            .chars()
            .filter_map(Kind::from_letter)
            .map(|kind| Grid::cell(place, kind))
            .collect();
        turn.marks.noted.left = turn.marks.noted.left | (left & everything);
    }
    turn.effort = read_effort(saved.effort);
    turn.hinted_out = saved.hinted_out;
    turn.tutorial = saved.tutorial.then_some(if turn.effort.guided {
        Tutorial::Answer
    } else {
        Tutorial::Controls
    });
    turn.is_owed_a_hint = saved.hint_paid;
    if saved.answered {
        turn.answer = Some(last?.answer()?);
    }
    Some(turn)
}
