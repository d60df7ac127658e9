//! Names and passwords, and what slows down guessing them.

use std::sync::Arc;
use std::time::Duration;

use argon2::Argon2;
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use tokio::sync::Semaphore;
use unicode_normalization::UnicodeNormalization;

use super::database::now_ms;
use super::refusal::{Answer, Refusal, aside};
use super::school::Shared;
use super::secret;
use crate::classroom::school::messages::Cause;

const NAME_CHARS: std::ops::RangeInclusive<usize> = 1..=60;
const PASSWORD_CHARS: std::ops::RangeInclusive<usize> = 8..=200;
/// After these, each try at a name waits twice as long as the last.
const FREE_TRIES: i64 = 5;
/// It is short, since anybody can make a teacher wait by guessing at her name.
const LONGEST_WAIT_MS: i64 = 60_000;
const LONGEST_IN_LINE: Duration = Duration::from_secs(3);

pub fn tidy_name(typed: &str) -> Answer<String> {
    let name: String = typed.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect();
    let is_sound = NAME_CHARS.contains(&name.chars().count()) && !name.contains(char::is_control);
    if is_sound { Ok(name) } else { Err(Cause::BadName.into()) }
}

/// Four groups of four, with no letters that look alike.
pub fn make_up() -> String {
    const LETTERS: &[u8; 32] = b"abcdefghijkmnpqrstuvwxyz23456789";
    let letter = |byte: &u8| char::from(LETTERS[usize::from(*byte) % LETTERS.len()]);
    let bytes = secret::random::<16>();
    bytes
        .chunks(4)
        .map(|group| group.iter().map(letter).collect())
        .collect::<Vec<String>>()
        .join("-")
}

pub async fn hash(line: &Arc<Semaphore>, password: &str) -> Answer<String> {
    if !PASSWORD_CHARS.contains(&password.chars().count()) {
        return Err(Cause::BadPassword.into());
    }
    let hashed = in_turn(line, password, |bytes| Argon2::default().hash_password(bytes)).await?;
    hashed.map(|hash| hash.to_string()).map_err(Refusal::failure)
}

/// Gives the account's id. A name that nobody has takes as long, and is slowed in the same way.
pub async fn verify(school: &Shared, name: &str, password: &str) -> Answer<i64> {
    let folded = tidy_name(name).or(Err(Cause::WrongPassword))?.to_lowercase();
    count_try(school, &folded).await?;
    let find = sqlx::query_as("SELECT id, password_hash FROM accounts WHERE folded_name = $1");
    let account: Option<(i64, String)> =
        find.bind(&folded).fetch_optional(&school.database.read).await?;
    let check = move |bytes: &[u8]| match account {
        Some((id, stored)) => {
            let stored = PasswordHash::new(&stored).ok()?;
            Argon2::default().verify_password(bytes, &stored).ok().map(|()| id)
        }
        None => Argon2::default().hash_password(bytes).ok().and(None),
    };
    let id = in_turn(&school.hashing, password, check).await?.ok_or(Cause::WrongPassword)?;
    forget_tries(&school.database.write, &folded).await?;
    Ok(id)
}

pub async fn forget_tries(on: impl sqlx::AnyExecutor<'_>, folded_name: &str) -> sqlx::Result<()> {
    let forget = sqlx::query("DELETE FROM password_tries WHERE name_hash = $1");
    forget.bind(secret::hash(folded_name)).execute(on).await.map(drop)
}

/// Before the password is looked at, so that tries at the same moment do not get round it.
async fn count_try(school: &Shared, folded_name: &str) -> Answer<()> {
    let (name, database) = (secret::hash(folded_name), &school.database);
    let find = sqlx::query_as("SELECT tries, last_ms FROM password_tries WHERE name_hash = $1");
    let (tries, last_ms): (i64, i64) =
        find.bind(&name).fetch_optional(&database.read).await?.unwrap_or_default();
    let wait_ms = if tries < FREE_TRIES {
        0
    } else {
        LONGEST_WAIT_MS.min(1000 << (tries - FREE_TRIES).min(16))
    };
    let left_ms = wait_ms.min(last_ms + wait_ms - now_ms());
    if left_ms > 0 {
        return Err(Refusal::waiting(Cause::TooManyTries, 1 + left_ms / 1000));
    }
    let count = sqlx::query(
        "INSERT INTO password_tries VALUES ($1, 1, $2) ON CONFLICT (name_hash) DO UPDATE
         SET tries = password_tries.tries + 1, last_ms = $2
         WHERE password_tries.tries = $3 OR password_tries.tries < $4",
    );
    let count = count.bind(&name).bind(now_ms()).bind(tries).bind(FREE_TRIES);
    let is_counted = count.execute(&database.write).await?.rows_affected() > 0;
    if is_counted { Ok(()) } else { Err(Refusal::waiting(Cause::TooManyTries, 1)) }
}

/// Few at a time, so that a flood of sign-ins takes neither the memory nor the pupils' turn.
async fn in_turn<T: Send + 'static>(
    line: &Arc<Semaphore>,
    password: &str,
    work: impl FnOnce(&[u8]) -> T + Send + 'static,
) -> Answer<T> {
    let turn = tokio::time::timeout(LONGEST_IN_LINE, line.clone().acquire_owned()).await;
    let turn = turn.or(Err(Refusal::waiting(Cause::TooFast, 2)))?;
    let password: String = password.nfc().collect();
    aside(move || (work(password.as_bytes()), turn).0).await
}
