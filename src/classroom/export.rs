//! Players' logs as rows of the answer log. Every number is whole, since spreadsheets disagree on
//! the decimal mark.

use serde::Serialize;

use super::cells::{self, guarded};
use super::class::Pupil;
use super::log::{self, Row};
use crate::game::answer::Outcome;
use crate::game::log::Entry;
use crate::store::fingerprint;

pub const CODEBOOK: &str = include_str!("codebook.txt");

#[derive(Clone, Default, Serialize)]
pub struct Exported {
    pupil: String,
    puzzle: String,
    answer: String,
    time_ms: u32,
    limit_ms: Option<u32>,
    outcome: &'static str,
    coins: i32,
    presses: u32,
    hints: u32,
    guided: u8,
    hidden_ms: u32,
    paused_ms: u32,
    level: u8,
    difficulty_mlogits: i32,
    rating: &'static str,
    before_mlogits: i32,
    after_mlogits: i32,
    date_s: Option<u64>,
    id: String,
    misreading: &'static str,
}

/// `anonymous` leaves out the dates and ids by which pupils could be traced, and names each by a
/// checksum, so that logs of different classes can be merged.
pub fn rows(pupils: &[Pupil], anonymous: bool) -> Vec<Exported> {
    let mut named: Vec<_> = pupils
        .iter()
        .map(|pupil| (if anonymous { alias(pupil) } else { pupil.label.clone() }, pupil))
        .collect();
    if anonymous {
        named.sort_by(|one, other| one.0.cmp(&other.0));
    }
    let mut rows = Vec::new();
    for (name, pupil) in named {
        rows.extend(pupil.log.iter().map(|entry| row(name.clone(), entry.clone(), anonymous)));
    }
    rows
}

/// What an anonymous log calls them.
pub fn alias(pupil: &Pupil) -> String {
    // One who is on no list may get another id, but keeps their first sender.
    let (player, nickname) = pupil.senders.first().cloned().unwrap_or((pupil.id, String::new()));
    log::alias(
        fingerprint(&format!("{player} {nickname}")),
        fingerprint(&format!("{player:x}")) as u16,
    )
}

impl Exported {
    pub fn as_row(&self) -> Row<'_> {
        let Self { id, pupil, puzzle, answer, time_ms, limit_ms, .. } = self;
        let outcome = Outcome::ALL.into_iter().find(|it| it.name() == self.outcome);
        Row {
            id,
            pupil,
            puzzle,
            answer,
            outcome,
            time_ms: *time_ms,
            limit_ms: *limit_ms,
            cells: "",
        }
    }
}

fn row(pupil: String, entry: Entry, anonymous: bool) -> Exported {
    let thousandths = |logits: f64| (1000.0 * logits).round() as i32;
    let wrong = (entry.outcome == Outcome::Wrong).then(|| entry.answer()).flatten();
    Exported {
        pupil,
        misreading: wrong.and_then(|answer| answer.misread()).map_or("", |it| it.how.name()),
        answer: entry.given.map(|code| code.to_string()).unwrap_or_default(),
        time_ms: entry.effort.time_ms,
        limit_ms: entry.limit_ms,
        outcome: entry.outcome.name(),
        coins: entry.coins,
        presses: entry.effort.presses,
        hints: entry.effort.hints,
        guided: entry.effort.guided.into(),
        hidden_ms: entry.effort.hidden_ms,
        paused_ms: entry.effort.paused_ms,
        level: entry.level().number(),
        difficulty_mlogits: thousandths(entry.difficulty),
        rating: entry.estimator.name(),
        before_mlogits: thousandths(entry.rating_before),
        after_mlogits: thousandths(entry.rating_after),
        date_s: (!anonymous).then_some(entry.date_ms / 1000),
        // The letter keeps a spreadsheet from rounding it as a number.
        id: if anonymous { String::new() } else { format!("a{:016x}", entry.id) },
        puzzle: entry.puzzle,
    }
}

/// UTF-8 with commas, or for `excel` UTF-16 with tabs, which needs no regional setting.
pub fn table_file(rows: &[Exported], excel: bool) -> Vec<u8> {
    if excel {
        excel_bytes(&csv(rows, b'\t'))
    } else {
        format!("\u{feff}{}", csv(rows, b',')).into_bytes()
    }
}

/// For a table with tabs.
pub fn excel_bytes(table: &str) -> Vec<u8> {
    "\u{feff}".encode_utf16().chain(table.encode_utf16()).flat_map(u16::to_le_bytes).collect()
}

pub fn json_lines(rows: &[impl Serialize]) -> String {
    rows.iter().flat_map(serde_json::to_string).map(|line| line + "\n").collect()
}

/// With a header, even if there are no rows.
pub fn csv(rows: &[Exported], delimiter: u8) -> String {
    if rows.is_empty() {
        return cells::table([Exported::default()], delimiter)
            .split_inclusive('\n')
            .take(1)
            .collect();
    }
    let as_text = |row: &Exported| {
        // A real puzzle starts with a digit and is safe; a forged log could hold anything there.
        let is_safe = row.puzzle.starts_with(|c: char| c.is_ascii_digit());
        let puzzle = if is_safe { row.puzzle.clone() } else { guarded(&row.puzzle).into() };
        Exported { pupil: guarded(&row.pupil).into(), puzzle, ..row.clone() }
    };
    cells::table(rows.iter().map(as_text), delimiter)
}
