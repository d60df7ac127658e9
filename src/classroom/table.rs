//! Reads the answer log's CSV, also after it has been through a spreadsheet.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::cells::{unguarded, whole_number};
use super::log::{Log, Row, RowError};

pub const NEEDED: [&str; 5] = ["pupil", "puzzle", "answer", "time_ms", "limit_ms"];
const DELIMITERS: [u8; 4] = *b",;\t|";

/// How far down the header may be, below a title.
const MOST_ROWS_ABOVE: usize = 50;

#[derive(Debug, thiserror::Error)]
pub enum TableError {
    #[error("this is a workbook or another zip file; save it as CSV first")]
    Workbook,
    #[error("this is no answer log: no row names the columns {}", NEEDED.join(", "))]
    NoHeader,
    #[error("the header lacks {}; it needs {}", .0.join(", "), NEEDED.join(", "))]
    Missing(Vec<&'static str>),
    #[error("the header has two columns called {0}")]
    Twice(&'static str),
    #[error("row {0}: {1}")]
    Row(u64, Fault),
}

#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error("{0} is \"{cell}\", which is not a number of milliseconds", cell = .1.escape_debug())]
    Number(&'static str, String),
    #[error(
        "it has {0} cells and the header has {1}; is there a delimiter in a cell without quotes?"
    )]
    Width(usize, usize),
    #[error(transparent)]
    Answer(#[from] RowError),
    #[error(transparent)]
    Csv(#[from] csv::Error),
}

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
pub fn read(text: &str, log: &mut Log, progress: &dyn Fn(f64)) -> Result<(), TableError> {
    if text.starts_with("PK\x03\x04") {
        return Err(TableError::Workbook);
    }
    let (mut reader, header) = find_header(text)?;
    let column = |name: &'static str| {
        let mut found = (0..header.len()).filter(|&index| header[index] == name);
        let first = found.next();
        found.next().map_or(Ok(first), |_| Err(TableError::Twice(name)))
    };
    let mut columns = Vec::new();
    for name in NEEDED.into_iter().chain(["id"]) {
        columns.push(column(name)?);
    }

    let mut record = csv::StringRecord::new();
    for count in 0u32.. {
        let added = match reader.read_record(&mut record) {
            Ok(false) => break,
            Ok(true) => add(&record, &header, &columns, log),
            Err(error) => Err(error.into()),
        };
        if let Err(fault) = added {
            return Err(TableError::Row(
                line_at(text, record.position().map_or(0, csv::Position::byte) as usize),
                fault,
            ));
        }
        if count % 10_000 == 0 {
            progress(reader.position().byte() as f64 / text.len() as f64);
        }
    }
    Ok(())
}

/// The reader's own count misses blank lines before a record, and lines that end in CR alone.
fn line_at(text: &str, byte: usize) -> u64 {
    let start = text.len() - text[byte..].trim_start_matches(['\r', '\n']).len();
    let before = &text[..start];
    (1 + before.matches(['\r', '\n']).count() - before.matches("\r\n").count()) as u64
}

/// The first row that has every needed column under some delimiter, and a reader just past it.
fn find_header(text: &str) -> Result<(csv::Reader<&[u8]>, Vec<String>), TableError> {
    let mut fewest_missing = NEEDED.to_vec();
    for delimiter in DELIMITERS {
        let mut reader = csv::ReaderBuilder::new()
            .delimiter(delimiter)
            .has_headers(false)
            .flexible(true)
            .from_reader(text.as_bytes());
        let mut record = csv::StringRecord::new();
        for _ in 0..MOST_ROWS_ABOVE {
            if !matches!(reader.read_record(&mut record), Ok(true)) {
                break;
            }
            let header: Vec<_> = record.iter().map(column_name).collect();
            let missing: Vec<_> = NEEDED
                .into_iter()
                .filter(|name| !header.iter().any(|known| known == name))
                .collect();
            if missing.is_empty() {
                return Ok((reader, header));
            }
            fewest_missing = std::cmp::min_by_key(fewest_missing, missing, Vec::len);
        }
    }
    Err(if fewest_missing == NEEDED {
        TableError::NoHeader
    } else {
        TableError::Missing(fewest_missing)
    })
}

/// `Time (ms)` is `time_ms`.
fn column_name(cell: &str) -> String {
    let words: Vec<_> =
        cell.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    words.join("_").to_lowercase()
}

fn add(
    record: &csv::StringRecord,
    header: &[String],
    columns: &[Option<usize>],
    log: &mut Log,
) -> Result<(), Fault> {
    let is_blank = |cell: &str| cell.trim().is_empty();
    // Files that were pasted together repeat their header.
    let is_header = || record.iter().map(column_name).eq(header.iter().cloned());
    let cell = |index: usize| {
        columns[index].and_then(|column| record.get(column)).unwrap_or_default().trim()
    };
    if record.iter().all(is_blank)
        || (!cell(3).starts_with(|c: char| c.is_ascii_digit()) && is_header())
    {
        return Ok(());
    }
    if !record.iter().skip(header.len()).all(is_blank) {
        return Err(Fault::Width(record.len(), header.len()));
    }
    let number = |index: usize| {
        whole_number(cell(index))
            .ok_or_else(|| Fault::Number(NEEDED[index], cell(index).chars().take(40).collect()))
    };
    let limit_ms = if cell(4).is_empty() { None } else { Some(number(4)?) };
    Ok(log.add(&Row {
        id: cell(5),
        pupil: unguarded(cell(0)),
        puzzle: cell(1),
        answer: cell(2),
        time_ms: number(3)?,
        limit_ms,
    })?)
}
