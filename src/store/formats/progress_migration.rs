//! From version 1 of a player's progress to version 2.

use super::progress::*;
use super::progress_v1 as v1;
use crate::store::codec::{Format, MARK};

/// What each item cost in version 1.
const PRICES: [u16; 15] = [10, 20, 30, 40, 50, 70, 90, 120, 150, 200, 250, 300, 400, 600, 900];
/// After this many answers, a player of version 1 is not shown the three dots again.
const KNOWS_THE_DOTS: u32 = 20;
const DOTS: [&str; 3] = ["green", "orange", "red"];

impl Format for Progress {
    const MARK: &str = MARK;
    const VERSION: u32 = 2;

    fn migrate(_version: u32, data: &[u8]) -> Option<Self> {
        Some(match postcard::from_bytes(data).ok()? {
            v1::Progress::Player(profile, results) => Self::Player(player(profile, results)),
            v1::Progress::Entry(saved) => Self::Entry(entry(saved)),
            v1::Progress::Round(saved) => Self::Round(round(saved)),
            v1::Progress::CurrentPlayer(id) => Self::CurrentPlayer(id),
            v1::Progress::Backup(all) => Self::Histories(all.into_iter().map(history).collect()),
            v1::Progress::Bookmark(saved) => Self::Bookmark(Box::new(bookmark(*saved))),
        })
    }
}

/// Every device gives a plant of version 1 the same id, so that two copies of a garden are one.
fn planting_id(plot: u8, item: u8) -> u64 {
    u16::from_be_bytes([plot, item]).into()
}

fn history((saved, answers): (v1::Profile, Vec<v1::Entry>)) -> History {
    let planting = |(plot, holds): (u8, u8)| {
        let item = holds.checked_sub(1)?;
        let deed = Deed::Plant { plot, item };
        Some(Entry { id: planting_id(plot, item), order: 0, date_ms: 0, deed })
    };
    let plantings = (0..u8::MAX).zip(saved.garden).filter_map(planting);
    // Version 1 gave 0 to a picture that it had chosen for good.
    let [looks_ms, options_ms, _] = saved.edited_ms.map(|ms| ms.saturating_add(1));
    let profile = Profile {
        id: saved.id,
        looks: Edited { at_ms: looks_ms, part: saved.looks },
        options: Edited { at_ms: options_ms, part: saved.options },
        tutorial_seen: saved.tutorial_seen,
        ideas_met: ideas_met(answers.len() as u32),
    };
    History { profile, log: plantings.chain(answers.into_iter().map(entry)).collect() }
}

fn ideas_met(answers: u32) -> Vec<String> {
    if answers >= KNOWS_THE_DOTS { DOTS.map(str::to_owned).into() } else { Vec::new() }
}

/// Version 1's purse was the coins earned less the garden's worth.
fn player(saved: v1::Profile, results: Results) -> Player {
    let (mut garden, mut purse) = (Vec::new(), results.coins_earned as i32);
    for (plot, holds) in (0..u8::MAX).zip(&saved.garden) {
        let item = holds.checked_sub(1);
        let price = item.and_then(|item| PRICES.get(usize::from(item)));
        purse = purse.saturating_sub(price.map_or(0, |&price| price.into()));
        garden.push(item.map(|item| Planting { item, id: planting_id(plot, item), sown_at: None }));
    }
    let History { profile, log: unlogged } = history((saved, Vec::new()));
    let profile = Profile { ideas_met: ideas_met(results.answers), ..profile };
    let entries = results.answers.saturating_add(unlogged.len() as u32);
    let (last_order, drops, latest_wrong, stars) = Default::default();
    let standing =
        Standing { entries, last_order, results, purse, drops, latest_wrong, garden, stars };
    Player { profile, standing, unlogged }
}

fn entry(v1::Entry { id, date_ms, answer }: v1::Entry) -> Entry {
    Entry { id, order: 0, date_ms, deed: Deed::Answer(answer) }
}

fn round(saved: v1::Round) -> Round {
    let v1::Round { started_ms: id, saved_ms, on_screen, seed, drawn, length, log, turn } = saved;
    let summarised = log.len() >= length as usize && !on_screen;
    let log = log.into_iter().map(entry).collect();
    let (begun, tray, teaching) = Default::default();
    Round {
        id,
        begun,
        saved_ms,
        on_screen,
        summarised,
        seed,
        drawn,
        length,
        log,
        turn,
        tray,
        teaching,
    }
}

/// Version 1 graded a right answer in full, and left it to the LMS to know of a finished round.
fn bookmark(
    v1::Bookmark { lesson, profile, results, round: saved, earlier }: v1::Bookmark,
) -> Bookmark {
    let log = saved.iter().flat_map(|round| &round.log).map(|entry| entry.answer.outcome);
    let outcomes: Vec<_> = earlier.iter().map(|byte| byte >> 6).chain(log).collect();
    let is_complete = saved.as_ref().is_some_and(|round| outcomes.len() >= round.length as usize);
    let grade = Grade {
        merit: FULL_MERIT.saturating_mul(outcomes.iter().filter(|&&at| at == 0).count() as i32),
        stands: is_complete || results.answers as usize > outcomes.len(),
    };
    let Player { profile, standing, .. } = player(profile, results);
    let round = saved.map(|saved| Round { summarised: false, ..round(saved) });
    Bookmark { lesson, profile, standing, round, earlier, grade }
}
