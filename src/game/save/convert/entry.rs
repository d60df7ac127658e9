//! The entries of a log.

use crate::engine::Level;
use crate::game::answer::{Effort, Outcome};
use crate::game::carried::Carried;
use crate::game::chapters::{Chapter, OnPath, Stars};
use crate::game::garden::{Item, Tended, Tending};
use crate::game::learner::Estimator;
use crate::game::log::Entry;
use crate::game::skill::Skill;
use crate::game::standing::Standing;
use crate::store::formats::progress::{self as saved, Deed};

/// Adds the log's next entry to the standing.
pub fn count(standing: &mut Standing, entry: saved::Entry) {
    if let Some(tended) = read_tended(&entry) {
        standing.tend(tended);
    } else if let Some(carried) = read_carried(&entry) {
        standing.take_in(entry.order, &carried);
    } else if let Some(answer) = read_entry(entry) {
        standing.add(&answer);
    }
}

pub fn write_effort(
    Effort { time_ms, hidden_ms, paused_ms, presses, hints, guided }: Effort,
) -> saved::Effort {
    saved::Effort { time_ms, hidden_ms, paused_ms, presses, hints, guided }
}

pub fn read_effort(
    saved::Effort { time_ms, hidden_ms, paused_ms, presses, hints, guided }: saved::Effort,
) -> Effort {
    Effort { time_ms, hidden_ms, paused_ms, presses, hints, guided }
}

impl From<Tended> for saved::Entry {
    fn from(Tended { id, order, date_ms, tending }: Tended) -> Self {
        let deed = match tending {
            Tending::Plant { plot, item } => Deed::Plant { plot: plot as u8, item: item.index() },
            Tending::Dig(planting) => Deed::Dig(planting),
            Tending::Move { planting, plot } => Deed::Move(planting, plot as u8),
        };
        Self { id, order, date_ms, deed }
    }
}

pub fn read_tended(
    &saved::Entry { id, order, date_ms, ref deed }: &saved::Entry,
) -> Option<Tended> {
    let tending = match *deed {
        Deed::Plant { plot, item } => Tending::Plant { plot: plot.into(), item: Item::new(item)? },
        Deed::Dig(planting) => Tending::Dig(planting),
        Deed::Move(planting, plot) => Tending::Move { planting, plot: plot.into() },
        Deed::Answer(_) | Deed::OnPath(..) | Deed::Carried { .. } => return None,
    };
    Some(Tended { id, order, date_ms, tending })
}

impl From<&Entry> for saved::Entry {
    fn from(entry: &Entry) -> Self {
        let Entry { id, order, date_ms, .. } = *entry;
        let deed = match (write_answer(entry), entry.on_path) {
            (answer, Some(at)) => Deed::OnPath(answer, at.chapter.name().to_owned(), at.stars),
            (answer, None) => Deed::Answer(answer),
        };
        Self { id, order, date_ms, deed }
    }
}

pub fn write_answer(entry: &Entry) -> saved::Answer {
    let Entry { lesson, difficulty, rating_before, rating_after, deviation, .. } = *entry;
    saved::Answer {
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

/// An answer in a chapter that the path no longer has counts as any other.
pub fn read_on_path(chapter: &str, stars: u8) -> Option<OnPath> {
    Some(OnPath { chapter: Chapter::named(chapter)?, stars })
}

pub fn write_stars(stars: &Stars) -> Vec<(String, u8)> {
    let starred = Chapter::all().filter(|&chapter| stars.of(chapter) > 0);
    starred.map(|chapter| (chapter.name().to_owned(), stars.of(chapter))).collect()
}

pub fn read_stars(saved: &[(String, u8)]) -> Stars {
    let mut stars = Stars::default();
    let starred = saved.iter().filter_map(|(chapter, stars)| read_on_path(chapter, *stars));
    starred.for_each(|on_path| stars.add(on_path));
    stars
}

pub fn write_carried(&Carried { rated, ref stars, reached, received }: &Carried) -> Deed {
    let reached = reached.map(|chapter| chapter.name().to_owned());
    Deed::Carried { rated, stars: write_stars(stars), reached, received }
}

pub fn read_carried(entry: &saved::Entry) -> Option<Carried> {
    let Deed::Carried { rated, stars, reached, received } = &entry.deed else { return None };
    let reached = reached.as_deref().and_then(Chapter::named);
    Some(Carried { rated: *rated, stars: read_stars(stars), reached, received: *received })
}

/// None too for an entry that is no answer.
pub fn read_entry(saved::Entry { id, order, date_ms, deed }: saved::Entry) -> Option<Entry> {
    let (saved, on_path) = match deed {
        Deed::Answer(saved) => (saved, None),
        Deed::OnPath(saved, chapter, stars) => (saved, read_on_path(&chapter, stars)),
        _ => return None,
    };
    let saved::Answer { lesson, rating_before, rating_after, deviation, .. } = saved;
    Some(Entry {
        id,
        order,
        date_ms,
        lesson,
        on_path,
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
