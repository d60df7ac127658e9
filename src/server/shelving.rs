//! Stores many pupils' entries in one transaction, and with a few statements for them all.

use std::collections::{HashMap, HashSet};

use super::database::{Database, ROWS_A_STATEMENT, Transaction, now_ms, with_rows};
use super::rating;
use crate::classroom::school::scoring::Checked;
use crate::game::letters::MOST_RECORD_BYTES;
use crate::game::save::school::{profile_code, profile_in};
use crate::store::formats::progress::Profile;

/// A pupil who was last seen longer ago than this has just arrived, and is not idle.
pub const GONE_AFTER_MS: i64 = 45_000;

pub struct Delivery {
    pub pupil: i64,
    pub entries: Vec<Checked>,
    pub profile: Option<Profile>,
    /// False for what does not come from the pupil's own game.
    pub is_present: bool,
}

/// The pupil after a delivery.
pub struct Shelved {
    pub entries_before: i64,
    pub entries: i64,
    pub profile: String,
}

/// Each delivery must be of another pupil. One who has just been deleted is not in the result.
pub async fn store(
    database: &Database,
    deliveries: &[Delivery],
) -> sqlx::Result<HashMap<i64, Shelved>> {
    let mut transaction = database.write.begin().await?;
    let mut shelved = reserve(&mut transaction, deliveries).await?;
    let mut numbered = Vec::new();
    for Delivery { pupil, entries, .. } in deliveries {
        let Some(own) = shelved.get(pupil) else { continue };
        numbered.extend(
            (own.entries_before + 1..).zip(entries).map(|(number, entry)| (*pupil, number, entry)),
        );
    }
    let new = insert(&mut transaction, &numbered).await?;
    numbered.retain(|&(pupil, number, _)| new.contains(&(pupil, number)));
    let meetings =
        numbered.iter().filter_map(|&(pupil, _, entry)| Some((pupil, entry.meeting.as_ref()?)));
    rating::note_meetings(&mut transaction, &meetings.collect::<Vec<_>>()).await?;

    for delivery in deliveries {
        if let Some(own) = shelved.get_mut(&delivery.pupil) {
            settle(&mut transaction, delivery, own, &new).await?;
        }
    }
    transaction.commit().await?;
    Ok(shelved)
}

/// Takes all entries for new, as they nearly always are. It also locks the pupils, so that entries
/// become visible in the order of their numbers.
async fn reserve(
    transaction: &mut Transaction,
    deliveries: &[Delivery],
) -> sqlx::Result<HashMap<i64, Shelved>> {
    let sql = format!(
        "UPDATE pupils SET entries = entries + column2,
             active_ms = CASE WHEN column3 > 0 AND (column2 > 0 OR seen_ms < column3 - {GONE_AFTER_MS})
                 THEN column3 ELSE active_ms END,
             seen_ms = CASE WHEN column3 > 0 THEN column3 ELSE seen_ms END
         FROM (VALUES ?) AS sent WHERE id = column1 RETURNING id, entries, profile"
    );
    let counts: HashMap<_, _> =
        deliveries.iter().map(|it| (it.pupil, it.entries.len() as i64)).collect();
    let mut update = sqlx::query_as(with_rows(&sql, deliveries.len(), 3));
    for Delivery { pupil, is_present, .. } in deliveries {
        update =
            update.bind(pupil).bind(counts[pupil]).bind(if *is_present { now_ms() } else { 0 });
    }
    let shelved = |(pupil, entries, profile): (i64, i64, String)| {
        (pupil, Shelved { entries_before: entries - counts[&pupil], entries, profile })
    };
    Ok(update.fetch_all(&mut **transaction).await?.into_iter().map(shelved).collect())
}

/// Gives the pupil and the number of each that was new.
async fn insert(
    transaction: &mut Transaction,
    numbered: &[(i64, i64, &Checked)],
) -> sqlx::Result<HashSet<(i64, i64)>> {
    let mut new = HashSet::new();
    for rows in numbered.chunks(ROWS_A_STATEMENT) {
        let sql = "INSERT INTO entries VALUES ? ON CONFLICT (pupil, id) DO NOTHING RETURNING pupil, number";
        let mut insert = sqlx::query_as::<_, (i64, i64)>(with_rows(sql, rows.len(), 4));
        for &(pupil, number, entry) in rows {
            insert = insert.bind(pupil).bind(number).bind(entry.id as i64).bind(&entry.record);
        }
        new.extend(insert.fetch_all(&mut **transaction).await?);
    }
    Ok(new)
}

/// Closes the gaps that copies have left among the numbers, and takes in the profile.
async fn settle(
    transaction: &mut Transaction,
    delivery: &Delivery,
    own: &mut Shelved,
    new: &HashSet<(i64, i64)>,
) -> sqlx::Result<()> {
    let (pupil, mut last) = (delivery.pupil, own.entries_before);
    for number in
        (own.entries_before + 1..=own.entries).filter(|&number| new.contains(&(pupil, number)))
    {
        last += 1;
        if number != last {
            let update =
                sqlx::query("UPDATE entries SET number = $3 WHERE pupil = $1 AND number = $2");
            update.bind(pupil).bind(number).bind(last).execute(&mut **transaction).await?;
        }
    }
    let profile = delivery.profile.clone().and_then(|sent| merged(&own.profile, sent));
    if last != own.entries || profile.is_some() {
        (own.entries, own.profile) = (last, profile.unwrap_or(own.profile.clone()));
        let update = sqlx::query("UPDATE pupils SET entries = $2, profile = $3 WHERE id = $1");
        update.bind(pupil).bind(last).bind(&own.profile).execute(&mut **transaction).await?;
    }
    Ok(())
}

fn merged(stored: &str, mut sent: Profile) -> Option<String> {
    profile_in(stored).inspect(|stored| sent.merge(stored));
    Some(profile_code(&sent)).filter(|code| code.len() <= MOST_RECORD_BYTES)
}
