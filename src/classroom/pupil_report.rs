//! What a pupil's answers say.

use std::cell::OnceCell;
use std::rc::Rc;

use super::class::Pupil;
use super::needs::{self, FEWEST_ANSWERS, Need};
use crate::engine::Level;
use crate::game::answer::Outcome;
use crate::game::carried::{Carried, mark};
use crate::game::chapters::{Chapter, Stars};
use crate::game::log::{self, Entry};
use crate::game::path;
use crate::game::skill::Skill;
use crate::game::standing::Standing;

const WEEK_MS: u64 = 7 * 86_400_000;

#[derive(Clone, Debug)]
pub struct PupilReport {
    pub pupil: Pupil,
    pub figures: Rc<Figures>,
}

/// All that follows from the log alone.
#[derive(Debug)]
pub struct Figures {
    standing: Standing,
    /// None with too few answers. Those in chapters do not count.
    pub level: Option<Level>,
    pub week: Week,
    pub right: usize,
    insight: OnceCell<Insight>,
}

/// The last seven days.
#[derive(Clone, Debug, PartialEq)]
pub struct Week {
    pub answers: usize,
    pub level_before: Option<Level>,
    pub chapters_done: Vec<Chapter>,
}

/// What takes proofs to find out.
#[derive(Clone, Copy, Debug)]
pub struct Insight {
    /// The furthest idea that they have used alone in ordinary play.
    pub reached: Option<Chapter>,
    pub need: Option<Need>,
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
    sorted.sort_by_cached_key(|report| match column {
        Column::Name => 0,
        Column::Level => report.figures.level.map_or(0, Level::number).into(),
        Column::Answers => report.pupil.log.len(),
        Column::Right => {
            (10_000 * report.figures.right).checked_div(report.pupil.log.len()).unwrap_or(0)
        }
        Column::Time => report.median_time_ms() as usize,
    });
    if descending {
        sorted.reverse();
    }
    sorted
}

impl PupilReport {
    pub fn new(pupil: Pupil, now_ms: u64) -> Self {
        let log = &pupil.log[..];
        let (before, since) = split_week(log, now_ms);
        let mut standing = Standing::default();
        before.iter().for_each(|entry| standing.add(entry));
        let (level_before, stars_before) = (level(before, &standing), standing.stars.clone());
        since.iter().for_each(|entry| standing.add(entry));
        let is_new =
            |&chapter: &Chapter| standing.stars.is_done(chapter) && !stars_before.is_done(chapter);
        let figures = Figures {
            level: level(log, &standing),
            week: Week {
                answers: since.len(),
                level_before,
                chapters_done: Chapter::all().filter(is_new).collect(),
            },
            right: log.iter().filter(|entry| entry.outcome == Outcome::Right).count(),
            insight: OnceCell::new(),
            standing,
        };
        Self { pupil, figures: Rc::new(figures) }
    }

    /// Keeps the figures of an `earlier` report on the same answers, of which as many are this week's.
    pub fn after(earlier: &[Self], pupil: Pupil, now_ms: u64) -> Self {
        let ids = |pupil: &Pupil| pupil.log.iter().map(|entry| entry.id).collect::<Vec<_>>();
        let this_week = split_week(&pupil.log, now_ms).1.len();
        let is_same = |it: &&Self| {
            it.pupil.id == pupil.id
                && it.figures.week.answers == this_week
                && ids(&it.pupil) == ids(&pupil)
        };
        match earlier.iter().find(is_same) {
            Some(same) => Self { pupil, figures: same.figures.clone() },
            None => Self::new(pupil, now_ms),
        }
    }

    pub fn stars(&self) -> &Stars {
        &self.figures.standing.stars
    }

    pub fn insight(&self) -> Insight {
        *self.figures.insight.get_or_init(|| {
            let reached = path::earned(&self.pupil.log);
            Insight { reached, need: needs::need(&self.pupil.log, self.stars(), reached) }
        })
    }

    /// For their card. Even a few answers are a better start than none.
    pub fn carried(&self) -> Carried {
        let standing = &self.figures.standing;
        let level = log::level(&self.pupil.log, standing.learner.ability.mean, 0);
        let rated = standing.learner.last_level.map(|_| standing.rated(level));
        let mut latest: Vec<_> = self.pupil.hand_ins.iter().collect();
        latest.sort_by_key(|handed| std::cmp::Reverse(handed.date_ms));
        let received =
            std::array::from_fn(|at| latest.get(at).map_or(0, |handed| mark(handed.last_id)));
        Carried { rated, stars: self.stars().clone(), reached: self.insight().reached, received }
    }

    /// One standard deviation, in levels.
    pub fn uncertainty(&self) -> u32 {
        (self.figures.standing.learner.ability.deviation() / Level::WIDTH).round().max(1.0) as u32
    }

    /// After each answer: the level, and its standard deviation.
    pub fn levels(&self) -> Vec<(f64, f64)> {
        let mut standing = Standing::default();
        let rate = |entry: &Entry| standing.rate(entry.clone(), Default::default());
        let rated: Vec<_> = self.pupil.log.iter().map(rate).collect();
        let levels = log::levels(&rated, 0).into_iter().skip(1).zip(&rated);
        levels.map(|(level, entry)| (level.into(), entry.deviation / Level::WIDTH)).collect()
    }

    pub fn median_time_ms(&self) -> u32 {
        median(self.pupil.log.iter().map(|entry| entry.effort.time_ms))
    }

    /// For each skill, the puzzles solved alone and those met.
    pub fn skills(&self) -> [(usize, usize); Skill::ALL.len()] {
        Skill::ALL.map(|skill| {
            let met = self.pupil.log.iter().filter(|entry| entry.skill == skill);
            (met.clone().filter(|entry| entry.solved_alone()).count(), met.count())
        })
    }
}

/// The answers before the last seven days, and those since.
fn split_week(log: &[Entry], now_ms: u64) -> (&[Entry], &[Entry]) {
    let is_older = |entry: &Entry| entry.date_ms.saturating_add(WEEK_MS) <= now_ms;
    log.split_at(log.iter().rposition(is_older).map_or(0, |at| at + 1))
}

fn level(log: &[Entry], standing: &Standing) -> Option<Level> {
    log.iter().filter(|entry| entry.on_path.is_none()).nth(FEWEST_ANSWERS - 1)?;
    Some(log::level(log, standing.learner.ability.mean, 0))
}

pub fn median(values: impl Iterator<Item = u32>) -> u32 {
    let mut values: Vec<_> = values.collect();
    values.sort_unstable();
    let at = |index: usize| values.get(index).copied().unwrap_or(0);
    at(values.len() / 2).midpoint(at(values.len().saturating_sub(1) / 2))
}
