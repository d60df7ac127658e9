//! One language's compiled messages, as `build/words/catalogue.rs` writes them.
//!
//! A catalogue is a list of entries. Each message has two: the usual one, and one for a puzzle in
//! digits, which is empty if it is the same.
//!
//! In an entry, plain text alternates with blanks. A blank is its
//! index among the values: `0`. If its value chooses a variant, then the entries of a table and of
//! the variants follow: `0 412 413 414`. The table has a digit for each value, from 0 on.

use std::fmt::{Display, Write};

const BETWEEN_ENTRIES: char = '\u{1e}';
const AROUND_A_BLANK: char = '\u{1f}';

pub struct Catalogue(Vec<&'static str>);

/// What fills a blank.
pub struct Value<'a> {
    pub shown: &'a dyn Display,
    /// Its place in a table.
    pub choice: usize,
}

impl Catalogue {
    pub fn new(text: &'static str) -> Self {
        Self(text.split(BETWEEN_ENTRIES).collect())
    }

    pub fn index_of(&self, message: usize, in_digits: bool) -> usize {
        2 * message + usize::from(in_digits && !self.0[2 * message + 1].is_empty())
    }

    pub fn entry(&self, index: usize) -> &'static str {
        self.0[index]
    }

    pub fn write(&self, index: usize, values: &[Value], text: &mut String) {
        let mut pieces = self.0[index].split(AROUND_A_BLANK);
        text.extend(pieces.next());
        while let Some((blank, plain)) = pieces.next().zip(pieces.next()) {
            let mut numbers = blank.split(' ').filter_map(|number| number.parse::<usize>().ok());
            let value = &values[numbers.next().unwrap_or_default()];
            match numbers.next() {
                Some(table) => {
                    let variant = self.0[table].as_bytes()[value.choice] - b'0';
                    self.write(numbers.nth(variant.into()).unwrap_or_default(), values, text);
                }
                None => write!(text, "{}", value.shown).unwrap_or_default(),
            }
            text.push_str(plain);
        }
    }
}

/// Past the first hundred, plural forms repeat by the hundred, so a table of 200 serves all numbers.
pub fn choice_of(number: u64) -> usize {
    (if number < 100 { number } else { 100 + number % 100 }) as usize
}
