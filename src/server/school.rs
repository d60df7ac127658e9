//! What every request is given.

use std::num::NonZeroU32;
use std::sync::Arc;

use governor::{DefaultKeyedRateLimiter, Quota};
use tokio::sync::Semaphore;

use super::database::{Database, Fault, now_ms};
use super::intake::Intake;
use super::refusal::{Answer, Refusal};
use super::{rating, secret};
use crate::classroom::school::messages::Cause;
use crate::classroom::school::ratings::first_bank;
use crate::engine::Weights;

/// A second, and at once. For a card, each entry counts as one more request.
const CARD_RATE: (u32, u32) = (50, 3000);
const TEACHER_RATE: (u32, u32) = (20, 400);
/// Each takes 19 MB.
const PASSWORDS_AT_ONCE: usize = 2;

pub type School = Arc<Shared>;

pub struct Shared {
    pub database: Database,
    pub intake: Intake,
    pub cards: Allowance,
    pub teachers: Allowance,
    pub hashing: Arc<Semaphore>,
}

/// By card or by account and never by address, since a whole school may share one.
pub struct Allowance(DefaultKeyedRateLimiter<i64>);

impl Shared {
    pub async fn open(database: Database) -> Result<School, Fault> {
        found(&database).await?;
        Ok(Arc::new(Self {
            intake: Intake::start(database.clone()),
            cards: Allowance::new(CARD_RATE),
            teachers: Allowance::new(TEACHER_RATE),
            hashing: Arc::new(Semaphore::new(PASSWORDS_AT_ONCE)),
            database,
        }))
    }

    /// Forgets what has run out.
    pub async fn tidy(&self) -> sqlx::Result<()> {
        const TRIES_KEPT_MS: i64 = 3_600_000;
        self.cards.0.retain_recent();
        self.teachers.0.retain_recent();
        let expired = sqlx::query("DELETE FROM sessions WHERE expires_ms < $1").bind(now_ms());
        expired.execute(&self.database.write).await?;
        let old = sqlx::query("DELETE FROM password_tries WHERE last_ms < $1");
        old.bind(now_ms() - TRIES_KEPT_MS).execute(&self.database.write).await?;
        Ok(())
    }
}

/// Gives a new database its one row and its bank. Of several processes, one does it.
async fn found(database: &Database) -> sqlx::Result<()> {
    if sqlx::query("SELECT epoch FROM school").fetch_optional(&database.read).await?.is_some() {
        return Ok(());
    }
    let mut transaction = database.write.begin().await?;
    let insert =
        sqlx::query("INSERT INTO school VALUES (1, 0, $1, 0, 0, $2, '') ON CONFLICT DO NOTHING");
    let insert = insert.bind(new_epoch()).bind(Weights::default().to_string());
    if insert.execute(&mut *transaction).await?.rows_affected() > 0 {
        rating::add_to_bank(&mut transaction, rating::unrated(&first_bank())).await?;
    }
    transaction.commit().await
}

pub fn new_epoch() -> i64 {
    u32::from_le_bytes(secret::random()).into()
}

impl Allowance {
    fn new((a_second, at_once): (u32, u32)) -> Self {
        Self(DefaultKeyedRateLimiter::keyed(
            Quota::per_second(count(a_second)).allow_burst(count(at_once)),
        ))
    }

    pub fn spend(&self, who: i64, requests: usize) -> Answer<()> {
        match self.0.check_key_n(&who, count(requests as u32)) {
            Ok(Ok(())) => Ok(()),
            _ => Err(Refusal::waiting(Cause::TooFast, 2)),
        }
    }
}

fn count(number: u32) -> NonZeroU32 {
    NonZeroU32::new(number).unwrap_or(NonZeroU32::MIN)
}
