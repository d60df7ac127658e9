//! What the desk asks of the store.

use super::edit::Edit;
use super::records::{Fact, Item, PREFIX, class_of, work_in};
use crate::game::save::{self, HandIn, PLAYERS_AND_LOGS};
use crate::store::{Change, Job, Record, Records, Shelf, Unread, writable};

/// For more records than this, all are read in one go.
const MOST_LOOKED_UP: usize = 100;

#[derive(Clone, Debug, PartialEq)]
pub enum ClassJob {
    /// Changes nothing, and so shows what other tabs have stored.
    Refresh,
    /// The work of the device's own players.
    ReadDevice,
    Write(Edit),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Stored {
    /// Where storage could not be read, these are only the records that wait to be written.
    All {
        records: Vec<Record>,
        is_whole: bool,
    },
    OnDevice(Vec<HandIn>),
    /// With the changes as they were made.
    Written(Edit),
}

impl Job for ClassJob {
    type Reply = Stored;

    fn shelf(&self) -> Shelf {
        Shelf::Large
    }

    fn run(&self, records: &mut Records) -> Result<Vec<Stored>, Unread> {
        Ok(vec![match self {
            Self::Refresh => {
                records.need(&[PREFIX])?;
                Stored::All { records: records.copies_under(PREFIX), is_whole: records.is_whole() }
            }
            Self::ReadDevice => {
                records.need(&PLAYERS_AND_LOGS)?;
                Stored::OnDevice(work_in(save::everyone(records)))
            }
            Self::Write(edit) => {
                let keys: Vec<_> = edit.changes.iter().map(Change::key).collect();
                records.need(if keys.len() > MOST_LOOKED_UP { &[PREFIX] } else { &keys })?;
                let changes = edit.changes.iter().map(|change| make(records, change)).collect();
                Stored::Written(Edit {
                    changes,
                    told: edit.told.clone(),
                    opens: edit.opens,
                    ..Edit::default()
                })
            }
        }])
    }

    fn follows(key: &str) -> bool {
        key.starts_with(PREFIX)
    }
}

/// A record that cannot be read stays, and so does a later fact from another tab.
fn make(records: &mut Records, change: &Change) -> Change {
    let Change::Put((key, text)) = change else {
        records.remove(change.key().to_owned());
        return change.clone();
    };
    let may_go =
        |known: &str| known == text || class_of(key).is_none() || Item::read(known).is_ok();
    let (key, known) = writable(key.clone(), |key| records.get(key), may_go);
    let text = known.filter(|known| Fact::outlasts(known, text)).unwrap_or(text).to_owned();
    records.put(key.clone(), text.clone());
    Change::Put((key, text))
}
