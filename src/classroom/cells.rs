//! Text and numbers on their way through a spreadsheet.

use std::borrow::Cow;

/// A spreadsheet would take text that starts so for a formula, a number or a date.
fn is_at_risk(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit() || c.is_whitespace() || "=+-@.'".contains(c))
}

/// With an apostrophe in front where one is needed to keep it text.
pub fn guarded(text: &str) -> Cow<'_, str> {
    if is_at_risk(text) { format!("'{text}").into() } else { text.into() }
}

pub fn unguarded(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|text| is_at_risk(text)).unwrap_or(cell)
}

/// Reads `12345`, `12,345`, `12.345`, `12 345`, `12'345` and `12.345,00`. Milliseconds are whole, so
/// three digits after a mark are thousands; any other number of digits is a fraction, and is rounded.
pub fn whole_number(cell: &str) -> Option<u32> {
    if let Ok(plain) = cell.parse() {
        return Some(plain);
    }
    if let Some((mantissa, exponent)) = cell.split_once(['E', 'e']) {
        // Only if it spells out every digit: a spreadsheet's `1.2E+04` has lost some.
        let digits = mantissa.replacen(['.', ','], "", 1);
        let is_whole =
            mantissa.find(['.', ',']) == Some(1) && exponent.parse() == Ok(digits.len() - 1);
        return digits.parse().ok().filter(|_| is_whole);
    }
    let is_thousands =
        |whole: &str, last: &str| last.len() == 3 && grouped(&format!("{whole},{last}")).is_some();
    match cell.rfind(['.', ',']).map(|at| (&cell[..at], &cell[at..=at], &cell[at + 1..])) {
        Some((whole, mark, fraction))
            if !is_thousands(whole, fraction)
                || whole.contains(|c| !mark.contains(c) && ".,".contains(c)) =>
        {
            let up = fraction.bytes().next()? >= b'5';
            let is_fraction =
                fraction.bytes().all(|digit| digit.is_ascii_digit()) && !whole.contains(mark);
            whole
                .parse()
                .ok()
                .or_else(|| grouped(whole))
                .filter(|_| is_fraction)?
                .checked_add(up.into())
        }
        _ => grouped(cell),
    }
}

fn grouped(text: &str) -> Option<u32> {
    let groups: Vec<_> = text.split(['.', ',', ' ', '\'', '’', '\u{a0}', '\u{202f}']).collect();
    let fits = (1..=3).contains(&groups[0].len())
        && !groups[0].starts_with('0')
        && groups[1..].iter().all(|group| group.len() == 3);
    groups.concat().parse().ok().filter(|_| fits)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_read_as_any_spreadsheet_writes_them() {
        for cell in [
            "12345",
            "12,345",
            "12.345",
            "12 345",
            "12\u{a0}345",
            "12'345",
            "12345.0",
            "12.345,00",
            "12,344.600",
            "12344,5",
            "12345.000",
            "1.2345E+04",
        ] {
            assert_eq!(whole_number(cell), Some(12_345), "{cell}");
        }
        assert_eq!(whole_number("1.234.567"), Some(1_234_567));
        for cell in ["", "-5", "1,2E+04", "12,34,5", "12 34", "00:12", "5 s", "12.", "99999999999"]
        {
            assert_eq!(whole_number(cell), None, "{cell}");
        }
    }

    #[test]
    fn text_comes_back_unchanged() {
        for text in ["=1+1", "<b>Zoë", "007", "'t Hooft", "'=x", "''", " Bo", "-", "Mia"] {
            assert_eq!(unguarded(&guarded(text)), text);
            assert!(!guarded(text).starts_with(['=', '+', '-', '@']));
        }
        assert_eq!(unguarded("'t Hooft"), "'t Hooft");
    }
}
