//! A log's header: its delimiter, and where each column is.

use csv::{Reader, StringRecord};

use super::faults::{Fault, TableError, in_row};
use crate::engine::Problem;

pub const NEEDED: [&str; 5] = ["pupil", "puzzle", "answer", "time_ms", "limit_ms"];
const OPTIONAL: [&str; 2] = ["id", "outcome"];
/// R's `write.table` uses spaces.
const DELIMITERS: [u8; 5] = *b",;\t| ";
/// How far down the header may be, below a title.
const MOST_ROWS_ABOVE: usize = 50;

/// In the order of [`NEEDED`] and [`OPTIONAL`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Column {
    Pupil,
    Puzzle,
    Answer,
    Time,
    Limit,
    Id,
    Outcome,
}

impl Column {
    pub fn name(self) -> &'static str {
        NEEDED.into_iter().chain(OPTIONAL).nth(self as usize).unwrap_or_default()
    }
}

pub struct Header {
    delimiter: char,
    names: Vec<String>,
    /// 1 where each row begins with its number and the header has no cell for that, as R writes it.
    indent: usize,
    columns: Vec<Option<usize>>,
}

impl Header {
    /// The first row that has every needed column under some delimiter, and a reader just past it.
    pub fn find(text: &str) -> Result<(Reader<&[u8]>, Self), TableError> {
        let mut fewest_missing = NEEDED.to_vec();
        for delimiter in DELIMITERS {
            let rows = reader(text, delimiter).into_records().take(MOST_ROWS_ABOVE + 1);
            let rows: Vec<_> = rows.map_while(Result::ok).collect();
            for (index, row) in rows.iter().enumerate() {
                let names: Vec<_> = row.iter().map(column_name).collect();
                let missing = Vec::from_iter(
                    NEEDED.into_iter().filter(|it| !names.iter().any(|name| name == it)),
                );
                if missing.is_empty() {
                    let header = Self::new(delimiter, names, rows.get(index + 1))?;
                    header.check_above(text, &rows[..=index])?;
                    let mut reader = reader(text, delimiter);
                    reader.records().nth(index);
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

    fn new(
        delimiter: u8,
        names: Vec<String>,
        first: Option<&StringRecord>,
    ) -> Result<Self, TableError> {
        let mut columns = Vec::new();
        for name in NEEDED.into_iter().chain(OPTIONAL) {
            let mut found = (0..names.len()).filter(|&index| names[index] == name);
            columns.push(found.next());
            if found.next().is_some() {
                return Err(TableError::Twice(name));
            }
        }
        let mut header = Self { delimiter: delimiter.into(), names, indent: 1, columns };
        let is_numbered = |row: &StringRecord| {
            row.len() == header.names.len() + 1
                && row[0].parse::<u64>().is_ok()
                && is_puzzle(header.cell(row, Column::Puzzle))
        };
        header.indent = first.is_some_and(is_numbered).into();
        Ok(header)
    }

    /// A spreadsheet may have sorted the header in among the answers.
    fn check_above(&self, text: &str, rows: &[StringRecord]) -> Result<(), TableError> {
        rows.iter().try_for_each(|row| match () {
            _ if self.has_swallowed_rows(row) => Err(in_row(text, row, Fault::OpenQuote)),
            _ if row.len() >= NEEDED.len() && is_puzzle(self.cell(row, Column::Puzzle)) => {
                Err(in_row(text, row, Fault::AboveHeader))
            }
            _ => Ok(()),
        })
    }

    /// Empty if there is none.
    pub fn cell<'a>(&self, row: &'a StringRecord, column: Column) -> &'a str {
        let cell = self.columns[column as usize].and_then(|index| row.get(self.indent + index));
        cell.unwrap_or_default().trim()
    }

    pub fn is_repeated_in(&self, row: &StringRecord) -> bool {
        !self.cell(row, Column::Time).starts_with(|first: char| first.is_ascii_digit())
            && row.iter().map(column_name).eq(self.names.iter().cloned())
    }

    /// A row may lack cells that are not needed, unless the file breaks off in it.
    pub fn check_width(&self, row: &StringRecord, has_no_line_end: bool) -> Result<(), Fault> {
        let width = self.indent + self.names.len();
        let last_needed = self.columns[..NEEDED.len()].iter().flatten().max().unwrap_or(&0);
        if row.len() <= self.indent + last_needed || (row.len() < width && has_no_line_end) {
            return Err(Fault::Short(row.len(), width));
        }
        let is_wide = row.iter().skip(width).any(|cell| !cell.trim().is_empty());
        if is_wide { Err(Fault::Wide(row.len(), width)) } else { Ok(()) }
    }

    /// A quote that is not closed makes the rows after it part of its cell.
    pub fn has_swallowed_rows(&self, row: &StringRecord) -> bool {
        let is_answer = |line: &str| {
            let mut cells = line.split(self.delimiter).map(|cell| cell.trim_matches('"'));
            cells.clone().count() >= NEEDED.len() - 1 && cells.any(is_puzzle)
        };
        row.as_slice().bytes().any(|byte| byte == b'\n' || byte == b'\r')
            && row.iter().any(|cell| cell.split(['\r', '\n']).skip(1).any(is_answer))
    }
}

fn reader(text: &str, delimiter: u8) -> Reader<&[u8]> {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(delimiter).has_headers(false).flexible(true).from_reader(text.as_bytes())
}

fn is_puzzle(cell: &str) -> bool {
    cell.parse::<Problem>().is_ok_and(|problem| !problem.clues().is_empty())
}

/// `Time (ms)` is `time_ms`.
fn column_name(cell: &str) -> String {
    let words: Vec<_> =
        cell.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    words.join("_").to_lowercase()
}
