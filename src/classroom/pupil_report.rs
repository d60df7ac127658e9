//! What a pupil's answers say, and what to give them next.

use std::collections::BTreeMap;

use super::class::Pupil;
use super::lesson::Lesson;
use super::origin::Origin;
use super::puzzle_set::Choice;
use crate::engine::Level;
use crate::game::answer::Outcome;
use crate::game::coins::usual_limit_ms;
use crate::game::learner::level_of;
use crate::game::log::Entry;
use crate::game::preferences::Timer;
use crate::game::settings::Settings;
use crate::game::skill::Skill;
use crate::game::standing::Standing;

/// A wrong answer within this many hundredths of the usual time is taken for a guess.
const GUESS_WITHIN_PERCENT: u32 = 12;
const LATEST_FOR_GUESSING: usize = 20;
const LATEST_FOR_BEING_STUCK: usize = 8;
const FEWEST_ANSWERS: usize = 5;
const NEXT_LESSON_LENGTH: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Concern {
    GuessesFast,
    /// On this kind of reasoning.
    Stuck(Skill),
}

#[derive(Clone, Debug, PartialEq)]
pub struct PupilReport {
    pub pupil: Pupil,
    /// The rating and its standard deviation after each answer, from these answers alone.
    pub ratings: Vec<(f64, f64)>,
    pub right: usize,
    pub median_time_ms: u32,
    /// For each skill, the puzzles solved alone and those met.
    pub skills: [(usize, usize); Skill::ALL.len()],
    pub concern: Option<Concern>,
}

/// What the table of pupils can be sorted by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Column {
    #[default]
    Name,
    Level,
    Answers,
    Right,
    Time,
    Concern,
}

/// How the puzzles of one skill went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Share {
    Low,
    Middling,
    High,
}

impl Share {
    /// One puzzle is too few to be called low.
    pub fn of(solved: usize, met: usize) -> Self {
        match met {
            2.. if 2 * solved < met => Self::Low,
            _ if 4 * solved >= 3 * met => Self::High,
            _ => Self::Middling,
        }
    }
}

/// The reports come sorted by name, which also orders equals.
pub fn sorted(reports: &[PupilReport], column: Column, descending: bool) -> Vec<&PupilReport> {
    let mut sorted: Vec<_> = reports.iter().collect();
    sorted.sort_by_key(|report| match column {
        Column::Name => 0,
        Column::Level => report.level().number().into(),
        Column::Answers => report.pupil.log.len(),
        Column::Right => 10_000 * report.right / report.pupil.log.len(),
        Column::Time => report.median_time_ms as usize,
        Column::Concern => match report.concern {
            Some(Concern::GuessesFast) => 0,
            Some(Concern::Stuck(_)) => 1,
            None => 2,
        },
    });
    if descending {
        sorted.reverse();
    }
    sorted
}

pub fn by_concern(reports: &[PupilReport]) -> BTreeMap<Concern, Vec<PupilReport>> {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for report in reports {
        if let Some(concern) = report.concern {
            groups.entry(concern).or_default().push(report.clone());
        }
    }
    groups
}

impl PupilReport {
    pub fn new(pupil: Pupil) -> Self {
        let mut standing = Standing::default();
        let mut ratings = Vec::new();
        let log = &pupil.log;
        for entry in log {
            standing.add(entry);
            ratings.push((standing.learner.ability.mean, standing.learner.ability.deviation()));
        }
        Self {
            ratings,
            right: log.iter().filter(|entry| entry.outcome == Outcome::Right).count(),
            median_time_ms: median(log.iter().map(|entry| entry.effort.time_ms)),
            skills: by_skill(log),
            concern: concern(log),
            pupil,
        }
    }

    pub fn level(&self) -> Level {
        self.ratings.last().map_or(Level::FIRST, |&(rating, _)| level_of(rating))
    }

    /// One standard deviation, in levels.
    pub fn uncertainty(&self) -> u32 {
        self.ratings
            .last()
            .map_or(0, |(_, deviation)| (deviation / Level::WIDTH).round().max(1.0) as u32)
    }
}

pub fn median(values: impl Iterator<Item = u32>) -> u32 {
    let mut values: Vec<_> = values.collect();
    values.sort_unstable();
    let at = |index: usize| values.get(index).copied().unwrap_or(0);
    at(values.len() / 2).midpoint(at(values.len().saturating_sub(1) / 2))
}

fn by_skill(log: &[Entry]) -> [(usize, usize); Skill::ALL.len()] {
    Skill::ALL.map(|skill| {
        let met = log.iter().filter(|entry| entry.skill == skill);
        (met.clone().filter(|entry| entry.solved_alone()).count(), met.count())
    })
}

fn concern(log: &[Entry]) -> Option<Concern> {
    let latest = |count: usize| {
        Some(&log[log.len().saturating_sub(count)..]).filter(|_| log.len() >= FEWEST_ANSWERS)
    };
    let is_guess = |entry: &&Entry| {
        let usual = entry.board().map_or(0, usual_limit_ms);
        entry.outcome == Outcome::Wrong && entry.effort.time_ms < usual / 100 * GUESS_WITHIN_PERCENT
    };
    let lately = latest(LATEST_FOR_GUESSING)?;
    if 3 * lately.iter().filter(is_guess).count() >= lately.len() {
        return Some(Concern::GuessesFast);
    }
    let lately = latest(LATEST_FOR_BEING_STUCK)?;
    if 4 * lately.iter().filter(|entry| entry.solved_alone()).count() > lately.len() {
        return None;
    }
    // The easiest kind that mostly goes wrong, if it can be one that was met more than once.
    let tallies = by_skill(lately).into_iter().zip(Skill::ALL);
    let failing = tallies.filter(|((solved, met), _)| 2 * solved < *met);
    failing
        .min_by_key(|&((_, met), skill)| (met < 2, skill))
        .map(|(_, skill)| Concern::Stuck(skill))
}

/// Without the timer: easy puzzles of the kind that they are stuck on, or else around their levels.
/// The draft that opens it draws the puzzles.
pub fn next_lesson(concern: Option<Concern>, pupils: &[PupilReport]) -> Lesson {
    let numbers = pupils.iter().map(|report| report.level().number());
    let low = numbers.clone().min().unwrap_or(1);
    let high = numbers.max().unwrap_or(1);
    let choice = match concern {
        Some(Concern::Stuck(skill)) => Some(Choice::Skill(skill)),
        _ => None,
    };
    Lesson {
        origin: choice.map(Origin::Drawn),
        levels: (
            Level::new(low.saturating_sub(2)).unwrap_or(Level::FIRST),
            Level::new(high + 4).unwrap_or(Level::LAST),
        ),
        count: NEXT_LESSON_LENGTH,
        timer: concern.map(|_| Timer::Off),
        ..Lesson::of(&Settings::default())
    }
}
