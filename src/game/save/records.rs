//! Text records under keys, which is all that any store is asked to hold.
//!
//! A record that cannot be read is never changed. It stays where it is, and its successor gets the
//! same key with a `+` after it.

/// A key and its text.
pub type Record = (String, String);

#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    Put(Record),
    Remove(String),
}

/// The first of `key` and its successors that is free or has a readable text, with that text.
pub fn writable<'a>(
    mut key: String,
    records: impl Iterator<Item = &'a Record> + Clone,
    is_readable: impl Fn(&str) -> bool,
) -> (String, Option<&'a str>) {
    loop {
        match records.clone().find(|(taken, _)| *taken == key) {
            Some((_, text)) if is_readable(text) => return (key, Some(text)),
            Some(_) => key.push('+'),
            None => return (key, None),
        }
    }
}
