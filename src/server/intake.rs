//! Stores what pupils send. All that has come during one commit goes into the next, since the wait
//! for the disk is what takes the time.

use tokio::sync::{mpsc, oneshot};

use super::database::{Database, Transaction, now_ms};
use super::rating;
use super::refusal::{Answer, Refusal};
use crate::classroom::school::messages::Cause;
use crate::classroom::school::scoring::Checked;
use crate::game::letters::MOST_RECORD_BYTES;
use crate::game::save::school::{profile_code, profile_in};
use crate::store::formats::progress::Profile;

const MOST_WAITING: usize = 4096;
const MOST_A_COMMIT: usize = 256;
/// A pupil who was last seen longer ago than this has just arrived, and is not idle.
pub const GONE_AFTER_MS: i64 = 45_000;

pub struct Intake(mpsc::Sender<(Delivery, oneshot::Sender<Answer<Option<Shelved>>>)>);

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

impl Intake {
    pub fn start(database: Database) -> Self {
        let (sender, mut receiver) = mpsc::channel::<(Delivery, oneshot::Sender<_>)>(MOST_WAITING);
        tokio::spawn(async move {
            let mut waiting = Vec::new();
            while receiver.recv_many(&mut waiting, MOST_A_COMMIT).await > 0 {
                // In one order in every process, so that two never wait for each other.
                waiting.sort_by_key(|(delivery, _)| delivery.pupil);
                let (deliveries, replies): (Vec<_>, Vec<_>) = waiting.drain(..).unzip();
                let mut stored =
                    store(&database, deliveries).await.map(Vec::into_iter).map_err(Refusal::from);
                for reply in replies {
                    let _ = reply.send(
                        stored.as_mut().map(|all| all.next().flatten()).map_err(|it| it.clone()),
                    );
                }
            }
        });
        Self(sender)
    }

    /// Nothing waits for this, and nothing is lost if it fails.
    pub fn note_presence(&self, pupil: i64) {
        let delivery = Delivery { pupil, entries: Vec::new(), profile: None, is_present: true };
        let _ = self.0.try_send((delivery, oneshot::channel().0));
    }

    /// Returns once it is on the disk.
    pub async fn deliver(&self, delivery: Delivery) -> Answer<Shelved> {
        let (reply, replied) = oneshot::channel();
        self.0
            .try_send((delivery, reply))
            .or(Err(Refusal::failure("too many letters are waiting")))?;
        replied.await.map_err(Refusal::failure)??.ok_or(Cause::UnknownCard.into())
    }
}

async fn store(
    database: &Database,
    deliveries: Vec<Delivery>,
) -> sqlx::Result<Vec<Option<Shelved>>> {
    let (mut transaction, mut all) = (database.write.begin().await?, Vec::new());
    for delivery in deliveries {
        all.push(shelve(&mut transaction, delivery).await?);
    }
    transaction.commit().await?;
    Ok(all)
}

/// None if the pupil has just been deleted.
async fn shelve(
    transaction: &mut Transaction,
    delivery: Delivery,
) -> sqlx::Result<Option<Shelved>> {
    let (Delivery { pupil, entries, profile, is_present }, now_ms) = (delivery, now_ms());
    // It takes the entries for new, as they nearly always are. It also locks the pupil, so that
    // entries become visible in the order of their numbers.
    let reserve = sqlx::query_as(
        "UPDATE pupils SET entries = entries + $2,
             active_ms = CASE WHEN $3 > 0 AND ($2 > 0 OR seen_ms < $3 - $4) THEN $3 ELSE active_ms END,
             seen_ms = CASE WHEN $3 > 0 THEN $3 ELSE seen_ms END
         WHERE id = $1 RETURNING entries, profile",
    );
    let (count, seen_ms) = (entries.len() as i64, if is_present { now_ms } else { 0 });
    let reserve = reserve.bind(pupil).bind(count).bind(seen_ms).bind(GONE_AFTER_MS);
    let Some(reserved): Option<(i64, String)> = reserve.fetch_optional(&mut **transaction).await?
    else {
        return Ok(None);
    };

    let entries_before = reserved.0 - count;
    let mut number = entries_before;
    for Checked { id, record, meeting } in entries {
        let insert = sqlx::query(
            "INSERT INTO entries VALUES ($1, $2, $3, $4) ON CONFLICT (pupil, id) DO NOTHING",
        );
        let insert = insert.bind(pupil).bind(number + 1).bind(id as i64).bind(record);
        if insert.execute(&mut **transaction).await?.rows_affected() > 0 {
            number += 1;
            if let Some((puzzle, response)) = meeting {
                rating::note_meeting(transaction, pupil, puzzle, response).await?;
            }
        }
    }

    let profile = profile.and_then(|sent| merged(&reserved.1, sent)).unwrap_or(reserved.1.clone());
    if (number, &profile) != (reserved.0, &reserved.1) {
        let correct = sqlx::query("UPDATE pupils SET entries = $2, profile = $3 WHERE id = $1");
        correct.bind(pupil).bind(number).bind(&profile).execute(&mut **transaction).await?;
    }
    Ok(Some(Shelved { entries_before, entries: number, profile }))
}

fn merged(stored: &str, mut sent: Profile) -> Option<String> {
    profile_in(stored).inspect(|stored| sent.merge(stored));
    Some(profile_code(&sent)).filter(|code| code.len() <= MOST_RECORD_BYTES)
}
