//! Reads the answer log's CSV, as R, pandas and spreadsheets write it. It drops no row unsaid.

mod faults;
mod header;
mod times;

use std::borrow::Cow;
use std::cell::OnceCell;

use csv::StringRecord;
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use faults::in_row;
pub use faults::{Doubt, Fault, TableError};
pub use header::NEEDED;
use header::{Column, Header};
use times::Times;

use super::cells::{Number, is_missing, unguarded};
use super::log::{Log, Row};
use crate::game::answer::Outcome;

/// UTF-8 or UTF-16, with a byte order mark or without, or else Windows-1252.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let guess: &'static Encoding = match bytes {
        [0, _, ..] => UTF_16BE,
        [_, 0, ..] => UTF_16LE,
        _ if std::str::from_utf8(bytes).is_ok() => UTF_8,
        _ => WINDOWS_1252,
    };
    guess.decode(bytes).0
}

/// Adds the table's answers to `log`, telling `progress` the share that is done.
pub fn read(text: &str, log: &mut Log, progress: &dyn Fn(f64)) -> Result<Vec<Doubt>, TableError> {
    if text.starts_with("PK\x03\x04") {
        return Err(TableError::Workbook);
    }
    let (mut reader, header) = Header::find(text)?;
    let mut table = Table {
        text,
        header,
        decimal_marks: OnceCell::new(),
        times: Times::default(),
        disputed: 0,
    };
    log.begin_file();
    let mut record = StringRecord::new();
    for count in 0u32.. {
        let added = match reader.read_record(&mut record) {
            Ok(false) => break,
            Ok(true) => table.add(&record, reader.position().byte() as usize, log),
            Err(error) => Err(Fault::Csv(error)),
        };
        added.map_err(|fault| in_row(text, &record, fault))?;
        if count % 10_000 == 0 {
            progress(reader.position().byte() as f64 / text.len() as f64);
        }
    }
    let mut doubts = table.times.doubts().map_err(TableError::Seconds)?;
    doubts.extend((table.disputed > 0).then_some(Doubt::Outcomes(table.disputed)));
    Ok(doubts)
}

struct Table<'a> {
    text: &'a str,
    header: Header,
    /// Looked for only once a number needs it.
    decimal_marks: OnceCell<Vec<char>>,
    times: Times,
    disputed: u64,
}

impl Table<'_> {
    /// `end` is the byte after the record.
    fn add(&mut self, record: &StringRecord, end: usize, log: &mut Log) -> Result<(), Fault> {
        let header = &self.header;
        if header.has_swallowed_rows(record) {
            return Err(Fault::OpenQuote);
        }
        if record.iter().all(|cell| cell.trim().is_empty()) {
            return Ok(());
        }
        // Files that were pasted together repeat their header.
        if header.is_repeated_in(record) {
            log.begin_file();
            return Ok(());
        }
        let has_no_line_end = end == self.text.len() && !self.text.ends_with(['\r', '\n']);
        header.check_width(record, has_no_line_end)?;

        let cell = |column| Some(header.cell(record, column)).filter(|it| !is_missing(it));
        let marks = || &self.decimal_marks.get_or_init(|| times::decimal_marks(self.text))[..];
        let mut number = |column: Column| {
            let text = header.cell(record, column);
            let number = Number::read(text).and_then(|it| self.times.note(column, text, it, marks));
            number.ok_or_else(|| Fault::Number(column.name(), text.chars().take(40).collect()))
        };
        let time_ms = number(Column::Time)?;
        let has_limit = cell(Column::Limit).is_some_and(|it| !it.eq_ignore_ascii_case("inf"));
        let limit_ms = has_limit.then(|| number(Column::Limit)).transpose()?;
        let said = cell(Column::Outcome).and_then(outcome_named);
        let found = log.add(&Row {
            id: cell(Column::Id).unwrap_or_default(),
            pupil: unguarded(header.cell(record, Column::Pupil)),
            puzzle: header.cell(record, Column::Puzzle),
            answer: cell(Column::Answer).unwrap_or_default(),
            outcome: said,
            time_ms,
            limit_ms,
            cells: record.as_slice(),
        });
        let found = found.map_err(Fault::Answer)?;
        self.disputed += u64::from(said.is_some_and(|said| said != found));
        Ok(())
    }
}

/// Also `Time-out`, `timed out` and `skip`.
fn outcome_named(cell: &str) -> Option<Outcome> {
    let begins_as = |outcome: &Outcome| {
        cell.get(..4).is_some_and(|start| start.eq_ignore_ascii_case(&outcome.name()[..4]))
    };
    Outcome::ALL.into_iter().find(begins_as)
}
