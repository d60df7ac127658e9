//! What can be wrong with a log, and where.

use csv::StringRecord;
use serde::{Deserialize, Serialize};

use crate::classroom::log::RowError;

#[derive(Debug)]
pub enum TableError {
    Workbook,
    NoHeader,
    Missing(Vec<&'static str>),
    Twice(&'static str),
    Row(u64, Fault),
    /// With one of the times.
    Seconds(String),
}

#[derive(Debug)]
pub enum Fault {
    /// The column, and the start of the cell.
    Number(&'static str, String),
    /// The row's cells, and the header's.
    Wide(usize, usize),
    Short(usize, usize),
    OpenQuote,
    AboveHeader,
    Answer(RowError),
    Csv(csv::Error),
}

/// What a file that could be read may still have meant otherwise.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Doubt {
    /// Most of its times are too short for a person, or one such has a fraction.
    Seconds,
    /// This cell, and any like it, was read as thousands.
    Thousands(String),
    /// In this many rows the outcome is not what the answer gives.
    Outcomes(u64),
}

/// The reader's own count of lines misses blank ones before a record, and those that end in CR alone.
pub fn in_row(text: &str, record: &StringRecord, fault: Fault) -> TableError {
    let byte = record.position().map_or(0, csv::Position::byte) as usize;
    let before = &text[..text.len() - text[byte..].trim_start_matches(['\r', '\n']).len()];
    let line = 1 + before.matches(['\r', '\n']).count() - before.matches("\r\n").count();
    TableError::Row(line as u64, fault)
}
