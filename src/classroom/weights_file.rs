//! Refitted weights as a table, which may go through a spreadsheet.

use super::cells::Number;
use crate::engine::Weights;

const DELIMITERS: [u8; 5] = *b";\t|, ";

#[derive(Debug, PartialEq, Eq)]
pub enum WeightsFault {
    /// No row has this feature.
    Missing(&'static str),
    /// This row, from 1, has no whole number within [`Weights::MOST`] either way.
    Number(usize),
    Twice(usize),
}

pub fn write(weights: &Weights) -> String {
    let rows =
        Weights::NAMES.iter().zip(weights.0).map(|(name, weight)| format!("{name},{weight}\r\n"));
    ["feature,weight_mlogits\r\n".to_owned()].into_iter().chain(rows).collect()
}

/// A weight is in the column that the header gives it, or else in the first filled one after its name.
pub fn read(text: &str) -> Result<Weights, WeightsFault> {
    let (mut found, mut offset) = ([None; Weights::NAMES.len()], None);
    for (row, line) in (1..).zip(text.to_lowercase().replace("\r\n", "\n").split(['\n', '\r'])) {
        if let Some((at, _, cells)) = cells_with(&["feature"], line) {
            let column = cells.iter().position(|cell| cell.starts_with("weight"));
            offset = column.map(|column| column as isize - at as isize);
        }
        let Some((at, index, cells)) = cells_with(&Weights::NAMES, line) else { continue };
        let cell = match offset {
            Some(offset) => at.checked_add_signed(offset).and_then(|column| cells.get(column)),
            None => cells[at + 1..].iter().chain(&cells[..at]).find(|cell| !cell.is_empty()),
        };
        let weight = cell.and_then(|cell| weight_in(cell)).ok_or(WeightsFault::Number(row))?;
        if found[index].replace(weight).is_some() {
            return Err(WeightsFault::Twice(row));
        }
    }
    let mut weights = Weights::default();
    for ((weight, found), name) in weights.0.iter_mut().zip(found).zip(Weights::NAMES) {
        *weight = found.ok_or(WeightsFault::Missing(name))?;
    }
    Ok(weights)
}

/// The cell that has one of the names, that name's index, and all the line's cells.
fn cells_with(names: &[&str], line: &str) -> Option<(usize, usize, Vec<String>)> {
    DELIMITERS.into_iter().find_map(|delimiter| {
        let mut builder = csv::ReaderBuilder::new();
        builder.delimiter(delimiter).has_headers(false).trim(csv::Trim::All);
        let record = builder.from_reader(line.as_bytes()).records().next()?.ok()?;
        // Spaces may line the columns up.
        let cells = record.iter().filter(|cell| delimiter != b' ' || !cell.is_empty());
        let cells: Vec<_> = cells.map(str::to_owned).collect();
        let named = |(at, cell)| Some((at, names.iter().position(|name| name == cell)?));
        let (at, index) = cells.iter().enumerate().find_map(named)?;
        (record.len() > 1).then_some((at, index, cells))
    })
}

/// Weights are whole, so three digits after a mark are thousands.
fn weight_in(cell: &str) -> Option<i32> {
    let digits = cell.strip_prefix(['-', '−']);
    let Number { value, may_be_thousands, .. } = Number::read(digits.unwrap_or(cell))?;
    let size = if may_be_thousands { (1000.0 * value).round() } else { value };
    let weight = if digits.is_some() { -size } else { size };
    (size.fract() == 0.0 && size <= Weights::MOST.into()).then_some(weight as i32)
}
