//! Whether a log's times are the milliseconds that they should be.

use super::faults::Doubt;
use super::header::{Column, Header};
use crate::classroom::cells::Number;

/// Nobody answers sooner, and no usual limit is as many seconds.
const QUICKEST_MS: f64 = 250.0;

#[derive(Default)]
pub struct Times {
    all: u64,
    too_short: u64,
    short_fraction: Option<String>,
    thousands: Option<String>,
}

impl Times {
    /// The cell's whole milliseconds. `12.345` has a fraction if the file has that decimal mark.
    pub fn note<'a>(
        &mut self,
        column: Column,
        cell: &str,
        number: Number,
        decimal_marks: impl Fn() -> &'a [char],
    ) -> Option<u32> {
        let value = match number.mark {
            Some(mark) if number.may_be_thousands && !decimal_marks().contains(&mark) => {
                self.thousands.get_or_insert_with(|| cell.to_owned());
                1000.0 * number.value
            }
            _ => number.value,
        };
        if column == Column::Time {
            self.all += 1;
            self.too_short += u64::from(value < QUICKEST_MS);
            if value < QUICKEST_MS && value.fract() != 0.0 {
                self.short_fraction.get_or_insert_with(|| cell.to_owned());
            }
        }
        (value <= u32::MAX.into()).then(|| value.round() as u32)
    }

    /// Where they are plainly seconds, the error is one of them.
    pub fn doubts(self) -> Result<Vec<Doubt>, String> {
        let are_short = 2 * self.too_short > self.all;
        let may_be_seconds = are_short || self.short_fraction.is_some();
        if let Some(cell) = self.short_fraction.filter(|_| are_short) {
            return Err(cell);
        }
        Ok(may_be_seconds
            .then_some(Doubt::Seconds)
            .into_iter()
            .chain(self.thousands.map(Doubt::Thousands))
            .collect())
    }
}

/// Those that some time or limit has in a way that cannot be thousands.
pub fn decimal_marks(text: &str) -> Vec<char> {
    let Ok((reader, header)) = Header::find(text) else { return Vec::new() };
    let mut marks = Vec::new();
    for row in reader.into_records().map_while(Result::ok) {
        let numbers = [Column::Time, Column::Limit].map(|it| Number::read(header.cell(&row, it)));
        marks.extend(numbers.into_iter().flatten().filter_map(Number::decimal_mark));
        marks.sort_unstable();
        marks.dedup();
    }
    marks
}
