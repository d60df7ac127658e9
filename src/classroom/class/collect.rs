//! Finds the hand-ins, progress codes and backups in whatever a teacher pastes or drops.

use super::records::{hand_in_record, read_work};
use super::{Class, ClassRecord};
use crate::store::{Format, MARK, Record, Unreadable, writable};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Collected {
    /// To be stored.
    pub records: Vec<Record>,
    /// Where the last of them goes: a backup brings its own class.
    pub class: u64,
    pub added: usize,
    pub known: usize,
    /// Each with the name of its source and its line there, from 1.
    pub refused: Vec<(String, usize, Unreadable)>,
}

/// `sources` are names with texts. `class` is where hand-ins go, and is stored with the first one.
pub fn collect(sources: &[(String, String)], class: &Class, stored: &[Record]) -> Collected {
    let mut collected = Collected { class: class.id, ..Collected::default() };
    for (source, text) in sources {
        collected.class = class.id;
        let starts: Vec<_> = text.match_indices(MARK).map(|(start, _)| start).collect();
        if starts.is_empty() {
            collected.refused.push((source.clone(), 1, Unreadable::NotOurs));
        }
        let mut line = 1 + text[..starts.first().copied().unwrap_or(0)].matches('\n').count();
        for (index, &start) in starts.iter().enumerate() {
            let piece = &text[start..starts.get(index + 1).copied().unwrap_or(text.len())];
            // A link may have its colon escaped, and a mail program may drop its final full stop.
            let code = piece.replacen("%3A", ":", 1);
            let first_word = format!("{}.", code.split_whitespace().next().unwrap_or_default());
            if let Err(cause) = collected.add(&code, stored)
                && collected.add(&first_word, stored).is_err()
            {
                collected.refused.push((source.clone(), line, cause));
            }
            line += piece.matches('\n').count();
        }
    }
    let about = ClassRecord::Class { id: class.id, name: class.name.clone() }.in_class(class.id);
    let prefix = Class::prefix(class.id);
    if collected.records.iter().any(|(key, _)| key.starts_with(&prefix)) {
        collected.keep(about, stored);
    }
    collected
}

impl Collected {
    fn add(&mut self, code: &str, stored: &[Record]) -> Result<(), Unreadable> {
        match ClassRecord::decode(code) {
            Ok(record) => {
                if let ClassRecord::Class { id, .. } = record {
                    self.class = id;
                }
                self.keep(record.in_class(self.class), stored);
            }
            Err(Unreadable::NotOurs) => {
                let work = read_work(code)?;
                if work.iter().flat_map(|work| &work.log).any(|entry| entry.answer().is_none()) {
                    return Err(Unreadable::Damaged);
                }
                for hand_in in work.iter().filter(|hand_in| !hand_in.log.is_empty()) {
                    let is_new = self.keep(hand_in_record(self.class, hand_in), stored);
                    *(if is_new { &mut self.added } else { &mut self.known }) += 1;
                }
            }
            Err(cause) => return Err(cause),
        }
        Ok(())
    }

    /// Nothing stored is overwritten. False if the record is there already.
    fn keep(&mut self, (key, text): Record, stored: &[Record]) -> bool {
        let is_whole = |known: &str| known == text || ClassRecord::decode(known).is_ok();
        let all = stored.iter().chain(&self.records);
        let text_of =
            |key: &str| all.clone().find(|(taken, _)| taken == key).map(|(_, text)| &**text);
        let (key, known) = writable(key, text_of, is_whole);
        let is_new = known.is_none();
        self.records.extend(is_new.then_some((key, text)));
        is_new
    }
}
