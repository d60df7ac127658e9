//! Refitted weights as a table of two columns, which may go through a spreadsheet.

use super::cells::whole_number;
use crate::engine::Weights;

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
    let is_padding = |c: char| c.is_whitespace() || ",;|\"\u{feff}".contains(c);
    for (row, line) in (1..).zip(text.to_lowercase().replace("\r\n", "\n").split(['\n', '\r'])) {
        let is_named = |name: &&str| line.split(is_padding).any(|cell| cell == *name);
        let Some(index) = Weights::NAMES.iter().position(is_named) else { continue };
        let rest = line.replacen(Weights::NAMES[index], "", 1);
        let cell = rest.trim_matches(is_padding);
        let digits = cell.strip_prefix(['-', '−']);
        let is_whole = cell
            .rsplit_once(['.', ','])
            .is_none_or(|(whole, last)| last.len() == 3 && !whole.ends_with("-0") && whole != "0");
        let size =
            whole_number(digits.unwrap_or(cell)).filter(|&size| size <= Weights::MOST && is_whole);
        let size = size.ok_or(WeightsFault::Number(row))? as i32;
        if found[index].replace(if digits.is_some() { -size } else { size }).is_some() {
            return Err(WeightsFault::Twice(row));
        }
    }
    let mut weights = Weights::default();
    for ((weight, found), name) in weights.0.iter_mut().zip(found).zip(Weights::NAMES) {
        *weight = found.ok_or(WeightsFault::Missing(name))?;
    }
    Ok(weights)
}
