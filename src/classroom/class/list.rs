//! Reads a class list as a teacher types it, or as a school's spreadsheet saves it.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::classroom::cells::unguarded;
use crate::game::player::MAX_NICKNAME_CHARS;

const MOST_PUPILS: usize = 500;
const DELIMITERS: [char; 4] = [',', '|', ';', '\t'];
/// A first name, a prefix such as "van der", and a last name.
const MOST_PARTS: usize = 3;

/// Column headings, [folded](folded) and without spaces, in the order in which their parts make a name.
const HEADINGS: [&str; 4] = [
    "firstname first givenname forename voornaam roepnaam vorname rufname prenom الاسمالاول",
    "tussenvoegsel tussenvoegsels voorvoegsel prefix",
    "name names fullname pupil pupils student students child children naam namen leerling leerlingen kind \
     nombre nombres nombrecompleto nombreyapellidos apellidosynombre alumno alumna alumnoa alumnos estudiante \
     nom eleve eleves schuler schulerin الاسم اسم الطالب التلميذ اسمالطالب اسمالتلميذ",
    "lastname last surname familyname achternaam familienaam apellido apellidos apellido1 apellido2 \
     primerapellido segundoapellido nachname familienname nomdefamille اسمالعايلة اللقب",
];
/// Words that a heading may have beside those, as in "Pupil's legal surname".
const QUALIFIERS: &str = "student pupil child s legal preferred leerling del alumno";
/// Any first row with one of these is headings.
const WORDS_FOR_NAME: [&str; 5] = ["name", "naam", "nombre", "nom", "الاسم"];

/// Each with its row, from 1.
#[derive(Clone, Debug, PartialEq)]
pub enum ListFault {
    Empty,
    /// A workbook or a picture, say.
    NotText,
    OpenQuote(usize),
    /// The text, which could be one pupil or two.
    OneOrTwo(String),
    /// More cells with words than a name has, and no headings to choose by.
    WhichColumns(usize),
    /// It has more cells than the headings.
    Wide(usize),
    NoName(usize),
    TooLong(usize),
    TooMany(usize),
}

/// For comparing names, whatever their case and accents.
pub fn folded(name: &str) -> String {
    name.nfd().filter(|&letter| !is_combining_mark(letter)).flat_map(char::to_lowercase).collect()
}

pub fn read_list(text: &str) -> Result<Vec<String>, ListFault> {
    if text.contains(|letter: char| letter.is_control() && !letter.is_whitespace()) {
        return Err(ListFault::NotText);
    }
    let text = text.replace('\u{feff}', "").replace("\r\n", "\n").replace('\r', "\n");
    let mut lines = rows_in(&text)?;
    lines.retain(|(_, line)| !line.trim_matches('"').starts_with("sep="));
    let rows_with =
        |&it: &char| lines.iter().filter(|(_, line)| has_outside_quotes(line, it)).count();
    // Of equals the last counts, so a comma may be part of a name.
    let delimiter = DELIMITERS.into_iter().max_by_key(rows_with).unwrap_or(',');
    let mut rows: Vec<_> = lines.iter().map(|(row, line)| (*row, cells(line, delimiter))).collect();
    rows.retain(|(_, cells)| cells.iter().any(|cell| !cell.is_empty()));

    // Above the headings there may be a title.
    let headed = rows.iter().take(5).position(|(_, cells)| !name_columns(cells).is_empty());
    let names = match (headed, &rows[..]) {
        (Some(at), _) => by_headings(&rows[at].1, &rows[at + 1..])?,
        (None, [(row, cells), _, ..]) if has_unclear_headings(cells) => {
            return Err(ListFault::WhichColumns(*row));
        }
        (None, [(row, cells)])
            if !text.contains('\t') && cells.iter().all(|it| is_words(it) || it.is_empty()) =>
        {
            let cells: Vec<_> = cells.iter().filter(|cell| !cell.is_empty()).collect();
            if cells.len() == 2 {
                return Err(ListFault::OneOrTwo(text.trim().to_owned()));
            }
            cells.into_iter().map(|cell| (*row, cell.clone())).collect()
        }
        (None, _) => without_headings(&rows)?,
    };
    let checked = |(count, (row, name)): (usize, (usize, String))| match name.chars().count() {
        _ if count > MOST_PUPILS => Err(ListFault::TooMany(MOST_PUPILS)),
        0 => Err(ListFault::NoName(row)),
        length if length > MAX_NICKNAME_CHARS => Err(ListFault::TooLong(row)),
        _ => Ok(name),
    };
    let names: Vec<_> = (1..).zip(names).map(checked).collect::<Result<_, _>>()?;
    if names.is_empty() { Err(ListFault::Empty) } else { Ok(names) }
}

fn has_outside_quotes(text: &str, delimiter: char) -> bool {
    text.split('"').step_by(2).any(|outside| outside.contains(delimiter))
}

/// Each with the number of its first line. A cell in quotes, such as an address, may have several lines.
fn rows_in(text: &str) -> Result<Vec<(usize, String)>, ListFault> {
    let (mut rows, mut lines) = (Vec::new(), (1..).zip(text.lines()));
    while let Some((row, line)) = lines.next() {
        let mut line = line.to_owned();
        while line.matches('"').count() % 2 == 1 {
            let more = lines
                .next()
                .filter(|(_, more)| !more.starts_with('"') || more.matches('"').count() > 1);
            line = format!("{line} {}", more.ok_or(ListFault::OpenQuote(row))?.1);
        }
        rows.push((row, line));
    }
    Ok(rows)
}

fn cells(line: &str, delimiter: char) -> Vec<String> {
    let mut builder = csv::ReaderBuilder::new();
    let mut reader =
        builder.has_headers(false).delimiter(delimiter as u8).from_reader(line.as_bytes());
    let record = reader.records().flatten().next().unwrap_or_default();
    let tidy = |cell: &str| {
        unguarded(&cell.split_whitespace().collect::<Vec<_>>().join(" ")).nfc().collect()
    };
    record.iter().map(tidy).collect()
}

fn words_in(cell: &str) -> Vec<String> {
    folded(cell)
        .split(|c: char| !c.is_alphanumeric())
        .filter(|it| !it.is_empty())
        .map(str::to_owned)
        .collect()
}

fn is_among(word: &str, words: &str) -> bool {
    words.split(' ').any(|it| it == word)
}

fn bare(heading: &str) -> String {
    let words = words_in(heading);
    let unqualified: String =
        words.iter().filter(|it| !is_among(it, QUALIFIERS)).map(String::as_str).collect();
    if HEADINGS.iter().any(|it| is_among(&unqualified, it)) { unqualified } else { words.concat() }
}

/// Empty if none holds a first name.
fn name_columns(headings: &[String]) -> Vec<usize> {
    let bare: Vec<_> = headings.iter().map(|heading| bare(heading)).collect();
    let columns_of = |words| {
        (0..bare.len())
            .filter(|&at| is_among(&bare[at], words) && !bare[..at].contains(&bare[at]))
            .collect::<Vec<_>>()
    };
    let [mut first, prefix, mut whole, last] = HEADINGS.map(columns_of);
    first.truncate(1);
    // Beside one other part, "name" is the remaining one. Beside both, or twice, it is a copy or a number.
    whole.sort_by_key(|&at| !WORDS_FOR_NAME.contains(&&*bare[at]));
    whole.truncate(usize::from(first.is_empty() || last.is_empty()));
    match (first.is_empty(), whole.is_empty()) {
        (true, true) => Vec::new(),
        (true, false) => [whole, prefix, last].concat(),
        (false, _) => [first, prefix, whole, last].concat(),
    }
}

/// Whether it is headings, though not such that the name can be found by them.
fn has_unclear_headings(cells: &[String]) -> bool {
    let is_heading = |word: &String| {
        WORDS_FOR_NAME.contains(&&**word) || is_among(word, HEADINGS[3]) && word != "last"
    };
    cells.iter().flat_map(|cell| words_in(cell)).any(|word| is_heading(&word))
}

fn by_headings(
    headings: &[String],
    rows: &[(usize, Vec<String>)],
) -> Result<Vec<(usize, String)>, ListFault> {
    let columns = name_columns(headings);
    let name = |(row, cells): &(usize, Vec<String>)| match cells.get(headings.len()..) {
        // Under one heading, "Lopez, Ana" needs no quotes.
        _ if headings.len() == 1 => Ok((*row, joined(cells.iter()))),
        Some(more) if more.iter().any(|cell| !cell.is_empty()) => Err(ListFault::Wide(*row)),
        _ => Ok((*row, joined(columns.iter().filter_map(|&column| cells.get(column))))),
    };
    rows.iter().map(name).collect()
}

/// Numbers, dates and mail addresses beside a name are left out.
fn without_headings(rows: &[(usize, Vec<String>)]) -> Result<Vec<(usize, String)>, ListFault> {
    let name = |(row, cells): &(usize, Vec<String>)| {
        let parts = cells.iter().filter(|cell| cells.len() == 1 || is_words(cell));
        // Three with capitals may as well be three children, or a name and a class.
        let capitals = parts.clone().filter(|part| !part.starts_with(char::is_lowercase)).count();
        if parts.clone().count() > MOST_PARTS || capitals >= MOST_PARTS {
            return Err(ListFault::WhichColumns(*row));
        }
        Ok((*row, unnumbered(&joined(parts)).to_owned()))
    };
    rows.iter().map(name).collect()
}

fn is_words(cell: &str) -> bool {
    let cell = unnumbered(cell);
    cell.contains(char::is_alphabetic)
        && !cell.contains('@')
        && !cell.starts_with(|c: char| c.is_ascii_digit())
}

/// Without the "1." or the bullet of a list in a document.
fn unnumbered(name: &str) -> &str {
    let is_mark = |mark: &str| {
        ["-", "•", "*"].contains(&mark)
            || mark.strip_suffix(['.', ')']).is_some_and(|it| it.parse::<u16>().is_ok())
    };
    name.split_once(' ').filter(|(mark, _)| is_mark(mark)).map_or(name, |(_, rest)| rest)
}

fn joined<'a>(parts: impl Iterator<Item = &'a String>) -> String {
    parts.filter(|part| !part.is_empty()).map(String::as_str).collect::<Vec<_>>().join(" ")
}
