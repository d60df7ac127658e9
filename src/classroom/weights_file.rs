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

pub fn read(text: &str) -> Result<Weights, WeightsFault> {
    let mut found = [None; Weights::NAMES.len()];
    for (row, line) in (1..).zip(text.to_lowercase().replace("\r\n", "\n").split(['\n', '\r'])) {
        let Some((index, cells)) = DELIMITERS.into_iter().find_map(|it| beside_name(line, it))
        else {
            continue;
        };
        let weight = cells.iter().find(|cell| !cell.is_empty()).and_then(|cell| weight_in(cell));
        if found[index].replace(weight.ok_or(WeightsFault::Number(row))?).is_some() {
            return Err(WeightsFault::Twice(row));
        }
    }
    let mut weights = Weights::default();
    for ((weight, found), name) in weights.0.iter_mut().zip(found).zip(Weights::NAMES) {
        *weight = found.ok_or(WeightsFault::Missing(name))?;
    }
    Ok(weights)
}

/// The index of the feature that the line names, and the cells after that name, or else before it.
fn beside_name(line: &str, delimiter: u8) -> Option<(usize, Vec<String>)> {
    let mut builder = csv::ReaderBuilder::new();
    let mut reader = builder.delimiter(delimiter).has_headers(false).from_reader(line.as_bytes());
    let mut cells: Vec<_> =
        reader.records().next()?.ok()?.iter().map(|it| it.trim().to_owned()).collect();
    let named =
        |(at, cell): (usize, &String)| Some((at, Weights::NAMES.iter().position(|it| it == cell)?));
    let (at, index) = cells.iter().enumerate().find_map(named).filter(|_| cells.len() > 1)?;
    cells.rotate_left(at);
    Some((index, cells.split_off(1)))
}

/// Weights are whole, so three digits after a mark are thousands.
fn weight_in(cell: &str) -> Option<i32> {
    let digits = cell.strip_prefix(['-', '−']);
    let Number { value, may_be_thousands, .. } = Number::read(digits.unwrap_or(cell))?;
    let size = if may_be_thousands { (1000.0 * value).round() } else { value };
    let weight = if digits.is_some() { -size } else { size };
    (size.fract() == 0.0 && size <= Weights::MOST.into()).then_some(weight as i32)
}
