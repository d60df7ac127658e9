//! A player's progress: the records on the device, the progress code and the SCORM bookmark.

use serde::{Deserialize, Serialize};

pub use super::progress_parts::{Answer, Effort, Looks, Options, Results, Turn};
use super::progress_v1 as v1;
use crate::store::codec::{Format, MARK};

/// What one puzzle adds to [`Grade::merit`] at most.
pub const FULL_MERIT: i32 = 1000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Progress {
    Player(Player),
    Entry(Entry),
    Round(Round),
    CurrentPlayer(u64),
    /// A progress code, and what waits in the outbox.
    Histories(Vec<History>),
    Bookmark(Box<Bookmark>),
    /// The highest order that the device has given to one player's entries.
    LastOrder(u64),
    DeletedPlayers(Vec<u64>),
    /// The ids of the rounds that one player finished last.
    EndedRounds(Vec<u64>),
}

/// All or part of what there is of a player.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct History {
    pub profile: Profile,
    pub log: Vec<Entry>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Profile {
    pub id: u64,
    pub looks: Edited<Looks>,
    pub options: Edited<Options>,
    pub tutorial_seen: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Edited<Part> {
    /// The date, or else 1 more than that of the edit before. 0 if nobody chose this.
    pub at_ms: u64,
    pub part: Part,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub id: u64,
    /// 1 more than that of any entry which the game knew when it made this one. 0 in version 1.
    pub order: u64,
    pub date_ms: u64,
    pub deed: Deed,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Deed {
    Answer(Answer),
    Plant {
        plot: u8,
        item: u8,
    },
    /// What the entry with this id planted.
    Dig(u64),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Player {
    pub profile: Profile,
    pub standing: Standing,
    /// Entries that the standing counts and that have no records yet: a garden of version 1.
    pub unlogged: Vec<Entry>,
}

/// All that follows from a log.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Standing {
    pub entries: u32,
    pub last_order: u64,
    pub results: Results,
    /// For each plot the item's index, and the id of the entry that planted it.
    pub garden: Vec<Option<(u8, u64)>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Round {
    pub id: u64,
    /// The order that the next entry was to have when it began. 0 in version 1.
    pub begun: u64,
    pub saved_ms: u64,
    pub on_screen: bool,
    pub summarised: bool,
    pub seed: u64,
    pub drawn: u64,
    pub length: u32,
    pub log: Vec<Entry>,
    pub turn: Turn,
    /// For each kind, the fewest and the most that the player's tray allows.
    pub tray: Vec<[u8; 2]>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bookmark {
    pub lesson: u32,
    pub profile: Profile,
    pub standing: Standing,
    /// Its log has only the last entry.
    pub round: Option<Round>,
    /// For each entry before that, 64 × outcome + coins.
    pub earlier: Vec<u8>,
    pub grade: Grade,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Grade {
    pub merit: i32,
    /// Whether a finished round has been graded.
    pub stands: bool,
}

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
    };
    History { profile, log: plantings.chain(answers.into_iter().map(entry)).collect() }
}

fn player(saved: v1::Profile, results: Results) -> Player {
    let plant =
        |(plot, holds): (u8, &u8)| holds.checked_sub(1).map(|item| (item, planting_id(plot, item)));
    let garden = (0..u8::MAX).zip(&saved.garden).map(plant).collect();
    let History { profile, log: unlogged } = history((saved, Vec::new()));
    let entries = results.answers.saturating_add(unlogged.len() as u32);
    Player { profile, standing: Standing { entries, last_order: 0, results, garden }, unlogged }
}

fn entry(v1::Entry { id, date_ms, answer }: v1::Entry) -> Entry {
    Entry { id, order: 0, date_ms, deed: Deed::Answer(answer) }
}

fn round(saved: v1::Round) -> Round {
    let v1::Round { started_ms: id, saved_ms, on_screen, seed, drawn, length, log, turn } = saved;
    let summarised = log.len() >= length as usize && !on_screen;
    let log = log.into_iter().map(entry).collect();
    let (begun, tray) = (0, Vec::new());
    Round { id, begun, saved_ms, on_screen, summarised, seed, drawn, length, log, turn, tray }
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
