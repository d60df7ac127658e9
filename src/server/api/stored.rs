//! Reading a class's records and a pupil's log.

use sqlx::{AnyExecutor, AnyPool};

use crate::classroom::school::messages::Keyed;
use crate::game::log::Entry;
use crate::game::save::{self, school};

/// Its hand-ins may be megabytes, and say nothing of its list or its lessons.
#[derive(Clone, Copy)]
pub enum Records {
    WithoutWork,
    All,
}

pub async fn records(
    on: impl AnyExecutor<'_>,
    class: i64,
    which: Records,
) -> sqlx::Result<Vec<Keyed>> {
    let all = sqlx::query_as("SELECT name, record FROM records WHERE class = $1 AND is_work <= $2");
    let all = all.bind(class).bind(which as i64).fetch_all(on).await?;
    Ok(all.into_iter().map(|(key, text)| Keyed { key, text }).collect())
}

/// The records of the entries with numbers above `after` and up to `last`, with spaces between, in
/// no order. They come as one row, since the driver has work to do for each row.
pub async fn entries(from: &AnyPool, pupil: i64, after: i64, last: i64) -> sqlx::Result<String> {
    if after >= last {
        return Ok(String::new());
    }
    let all = sqlx::query_scalar(
        "SELECT COALESCE(string_agg(record, ' '), '') FROM entries
         WHERE pupil = $1 AND number > $2 AND number <= $3",
    );
    all.bind(pupil).bind(after).bind(last).fetch_one(from).await
}

/// The answers among such records, in the order in which they were given.
pub fn answers(records: &str) -> Vec<Entry> {
    let mut entries: Vec<_> = records.split(' ').filter_map(school::entry_in).collect();
    entries.sort_by_key(|entry| entry.place());
    entries.into_iter().filter_map(save::read_entry).collect()
}
