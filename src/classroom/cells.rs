//! Text and numbers on their way through a spreadsheet, R or pandas.

use std::borrow::Cow;

/// In the game's languages that have Latin letters. With a number beside it, the start of one is a date.
const MONTHS: &str = "january januari janvier enero february februari février febrero march maart mrt \
    märz mrz mars marzo april avril abril may mei mai mayo june juni juin junio july juli juillet julio \
    august augustus août agosto september septembre septiembre october oktober octobre octubre \
    november novembre noviembre december dezember décembre diciembre";
const TRUTHS: &str = "true false waar onwaar wahr falsch vrai faux verdadero falso";
/// What R, pandas, databases and spreadsheets write for no value.
const MISSING: [&str; 8] = ["", "NA", "NaN", "<NA>", "N/A", "#N/A", "NULL", "None"];

/// Whether a spreadsheet would take it for a formula, a number, a date, an error or a truth value.
fn is_at_risk(text: &str) -> bool {
    let Some(first) = text.chars().next() else { return false };
    let is_month = |word: &str| {
        word.len() >= 3 && MONTHS.split(' ').any(|month| month.starts_with(&word.to_lowercase()))
    };
    let has_month = || {
        text.split(|c: char| !c.is_alphanumeric())
            .any(|word| is_month(word.trim_matches(char::is_numeric)))
    };
    first.is_whitespace()
        || "=+-@.'#".contains(first)
        || (text.contains(char::is_numeric) && (!first.is_alphabetic() || has_month()))
        || TRUTHS.split(' ').any(|truth| truth.eq_ignore_ascii_case(text))
}

/// With an apostrophe in front where one is needed to keep it text.
pub fn guarded(text: &str) -> Cow<'_, str> {
    if is_at_risk(text) { format!("'{text}").into() } else { text.into() }
}

pub fn unguarded(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|text| is_at_risk(text)).unwrap_or(cell)
}

pub fn is_missing(cell: &str) -> bool {
    MISSING.iter().any(|missing| missing.eq_ignore_ascii_case(cell))
}

/// Rows of one width, with Windows's line ends.
pub fn table<Row: serde::Serialize>(rows: impl IntoIterator<Item = Row>, delimiter: u8) -> String {
    let mut builder = csv::WriterBuilder::new();
    let mut writer =
        builder.delimiter(delimiter).terminator(csv::Terminator::CRLF).from_writer(Vec::new());
    // Writing them to memory cannot fail.
    let _ = rows.into_iter().try_for_each(|row| writer.serialize(row));
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
}

/// A number without a sign, such as `12345`, `12 345`, `12.345,00` or `1e+05`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Number {
    pub value: f64,
    /// What was taken for its decimal mark.
    pub mark: Option<char>,
    /// Whether that may be a mark of thousands instead, as in `12.345`.
    pub may_be_thousands: bool,
}

impl Number {
    pub fn read(cell: &str) -> Option<Self> {
        let whole = |value: u64| Self { value: value as f64, mark: None, may_be_thousands: false };
        if let Ok(plain) = cell.parse() {
            return Some(whole(plain));
        }
        if let Some((mantissa, exponent)) = cell.split_once(['E', 'e']) {
            // R's small e is exact. A spreadsheet's `1.2E+04` may have lost digits.
            let digits = mantissa.bytes().filter(u8::is_ascii_digit).count();
            let is_exact =
                cell.contains('e') || exponent.parse().is_ok_and(|it: usize| it < digits);
            let value = cell.replace(',', ".").parse().ok().filter(|it| is_exact && *it >= 0.0)?;
            return Some(Self { value, ..whole(0) });
        }
        let Some(at) = cell.rfind(['.', ',']) else { return grouped(cell).map(whole) };
        let (before, mark, fraction) =
            (&cell[..at], char::from(cell.as_bytes()[at]), &cell[at + 1..]);
        if before.contains(mark) {
            return grouped(cell).map(whole);
        }
        let units = before.parse().ok().or_else(|| grouped(before))?;
        let is_fraction = !fraction.is_empty() && fraction.bytes().all(|it| it.is_ascii_digit());
        Some(Self {
            value: format!("{units}.{fraction}").parse().ok().filter(|_| is_fraction)?,
            mark: Some(mark),
            may_be_thousands: before.len() <= 3 && grouped(cell).is_some(),
        })
    }

    pub fn decimal_mark(self) -> Option<char> {
        self.mark.filter(|_| !self.may_be_thousands)
    }
}

fn grouped(text: &str) -> Option<u64> {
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
        let read = |cell| Number::read(cell).map(|it| (it.value.round(), it.may_be_thousands));
        let plain = "12345|12 345|12\u{a0}345|12'345|12345.0|12.345,00|12,344.600|12344,5|12345.000|1.2345E+04";
        for cell in plain.split('|') {
            assert_eq!(read(cell), Some((12_345.0, false)), "{cell}");
        }
        assert_eq!(["12,345", "12.345"].map(read), [Some((12.0, true)); 2]);
        assert_eq!(["1.234.567", "1,234567e+06"].map(read), [Some((1_234_567.0, false)); 2]);
        assert_eq!(["1e+05", "0.845"].map(read), [Some((100_000.0, false)), Some((1.0, false))]);
        for cell in ["", "-5", "-1e3", "1,2E+04", "12,34,5", "12 34", "00:12", "5 s", "12.", "one"]
        {
            assert_eq!(read(cell), None, "{cell}");
        }
    }

    #[test]
    fn text_comes_back_unchanged() {
        for text in ["=1+1", "<b>Zoë", "007", "'t Hooft", "'=x", "''", " Bo", "-", "Mia", "'Jan 1"]
        {
            assert_eq!(unguarded(&guarded(text)), text);
            assert!(!guarded(text).starts_with(['=', '+', '-', '@']));
        }
        assert_eq!(unguarded("'t Hooft"), "'t Hooft");
    }

    #[test]
    fn only_what_a_spreadsheet_would_change_is_guarded() {
        for name in
            ["Jan 1", "$5", "(5)", "€ 5", "MAI-2", "März 3", "Fri Jan 1", "true", "#N/A", "٣"]
        {
            assert_eq!(guarded(name), format!("'{name}"));
        }
        for name in ["Jan", "Sam 2", "Maria 2", "pupil 0123456789ab", "(Bo)", "🐱"] {
            assert_eq!(guarded(name), name);
        }
    }
}
