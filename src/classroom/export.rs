//! Players' logs as rows of the answer log. Every number is whole, since spreadsheets disagree on
//! the decimal mark.

use serde::Serialize;

use super::cells::guarded;
use crate::game::log::Entry;
use crate::game::player::Player;
use crate::game::save::Backup;
use crate::game::text::{Language, players};

#[derive(Clone, Default, Serialize)]
pub struct Exported {
    pub pupil: String,
    pub puzzle: String,
    pub answer: String,
    pub time_ms: u32,
    pub limit_ms: Option<u32>,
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
    pub id: String,
}

/// Each answer once, however many of the backups have it. `anonymous` numbers the pupils, and leaves
/// out the dates and ids by which they could be traced.
pub fn rows(backups: Vec<Backup>, anonymous: bool) -> Vec<Exported> {
    let mut pupils: Vec<(Player, Vec<Entry>)> = Vec::new();
    for (player, log) in backups.into_iter().flat_map(|backup| backup.0) {
        match pupils.iter_mut().find(|(known, _)| known.id == player.id) {
            Some((known, known_log)) => {
                known.merge(&player);
                known_log.extend(log);
            }
            None => pupils.push((player, log)),
        }
    }
    let names: Vec<_> =
        pupils.iter().map(|(player, _)| players::name(Language::English, player)).collect();
    let mut rows = Vec::new();
    for (index, (player, mut log)) in pupils.into_iter().enumerate() {
        let pupil = match names.iter().filter(|&name| *name == names[index]).count() {
            _ if anonymous => format!("pupil {}", index + 1),
            1 => names[index].clone(),
            _ => format!("{} ({:x})", names[index], player.id),
        };
        log.sort_by_key(|entry| (entry.date_ms, entry.id));
        log.dedup_by_key(|entry| entry.id);
        rows.extend(log.into_iter().map(|entry| row(pupil.clone(), entry, anonymous)));
    }
    rows
}

fn row(pupil: String, entry: Entry, anonymous: bool) -> Exported {
    let thousandths = |logits: f64| (1000.0 * logits).round() as i32;
    Exported {
        pupil,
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

/// With a header, even if there are no rows.
pub fn csv(rows: &[Exported], delimiter: u8) -> Result<String, csv::Error> {
    let mut writer = csv::WriterBuilder::new()
        .delimiter(delimiter)
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::new());
    for row in rows.iter().chain(rows.is_empty().then_some(&Exported::default())) {
        // A real puzzle starts with a digit and is safe; a forged log could hold anything there.
        let puzzle = if row.puzzle.starts_with(|c: char| c.is_ascii_digit()) {
            row.puzzle.clone()
        } else {
            guarded(&row.puzzle).into()
        };
        writer.serialize(Exported { pupil: guarded(&row.pupil).into(), puzzle, ..row.clone() })?;
    }
    let text = String::from_utf8_lossy(&writer.into_inner().map_err(|error| error.into_error())?)
        .into_owned();
    Ok(if rows.is_empty() { text.split_inclusive('\n').take(1).collect() } else { text })
}
