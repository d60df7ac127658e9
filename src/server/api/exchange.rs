//! What a card may do: send and fetch its own pupil's entries, and fetch the bank.

use axum::Json;
use axum::extract::State;

use super::stored;
use crate::classroom::school::messages::Cause;
use crate::classroom::school::scoring::{self, Checked};
use crate::game::bank::{Bank, Banked};
use crate::game::letters::{Assigned, Id, Letter, MOST_ENTRIES_A_LETTER, Receipt, RefusedEntry};
use crate::game::save::school::profile_in;
use crate::server::database::now_ms;
use crate::server::guard::Pupil;
use crate::server::rating::{self, from_thousandths};
use crate::server::refusal::{Answer, Refusal, aside};
use crate::server::school::School;
use crate::server::shelving::{Delivery, Shelved};

/// Ten school years of an hour a week are a quarter of this.
const MOST_ENTRIES_A_PUPIL: i64 = 100_000;
const MOST_ENTRIES_A_RECEIPT: i64 = 500;
/// That a game is open is written down no more often than this.
const SEEN_EVERY_MS: i64 = 20_000;
/// In requests.
const COST_OF_THE_BANK: usize = 50;

/// Stores a device's new entries, and gives those of the pupil's other devices, the lesson and any pause.
#[utoipa::path(post, path = "/api/sync", request_body = Letter, security(("card" = [])), responses((status = OK, body = Receipt)))]
pub async fn exchange(
    State(school): State<School>,
    pupil: Pupil,
    Json(letter): Json<Letter>,
) -> Answer<Json<Receipt>> {
    let Letter { player, epoch, fetched, lesson, profile, entries } = letter;
    if player.0 != pupil.player {
        return Err(Cause::UnknownCard.into());
    }
    if entries.len() > MOST_ENTRIES_A_LETTER {
        return Err(Refusal::with(
            Cause::TooLarge,
            format_args!("at most {MOST_ENTRIES_A_LETTER} entries a request"),
        ));
    }
    let wants_all = fetched > 0 && (epoch != pupil.epoch || i64::from(fetched) > pupil.entries);
    let fetched = if wants_all { 0 } else { fetched.into() };
    let cost = entries.len() + (pupil.entries - fetched).min(MOST_ENTRIES_A_RECEIPT) as usize / 10;
    if cost > 0 {
        school.cards.spend(pupil.id, cost)?;
    }

    let (entries, refused) = check(entries, MOST_ENTRIES_A_PUPIL - pupil.entries).await?;
    let profile = profile.as_deref().and_then(profile_in).filter(|sent| sent.id == pupil.player);
    let mut shelved =
        Shelved { entries_before: pupil.entries, entries: pupil.entries, profile: pupil.profile };
    if !entries.is_empty() || profile.is_some() {
        shelved = school
            .intake
            .deliver(Delivery { pupil: pupil.id, entries, profile, is_present: true })
            .await?;
    } else if now_ms() - pupil.seen_ms > SEEN_EVERY_MS {
        school.intake.note_presence(pupil.id);
    }

    let last = shelved.entries_before.min(fetched + MOST_ENTRIES_A_RECEIPT);
    let others = stored::entries(&school.database.read, pupil.id, fetched, last).await?;
    let has_more = last < shelved.entries_before;
    Ok(Json(Receipt {
        refused,
        epoch: pupil.epoch,
        wants_all,
        entries: others.split_terminator(' ').map(str::to_owned).collect(),
        fetched: if has_more { last } else { shelved.entries } as u32,
        has_more,
        profile: Some(shelved.profile).filter(|code| !code.is_empty()),
        lesson: if lesson.0 == pupil.lesson_id {
            None
        } else {
            assigned(&school, pupil.id).await?
        },
        is_paused: pupil.is_paused,
    }))
}

/// The rated puzzles that this pupil has not met, and the weights for fresh ones.
#[utoipa::path(get, path = "/api/bank", security(("card" = [])), responses((status = OK, body = Bank)))]
pub async fn bank(State(school): State<School>, pupil: Pupil) -> Answer<Json<Bank>> {
    school.cards.spend(pupil.id, COST_OF_THE_BANK)?;
    let unmet = sqlx::query_as(
        "SELECT puzzle, rating FROM bank WHERE number NOT IN (SELECT puzzle FROM meetings WHERE pupil = $1)",
    );
    let banked = |(puzzle, rating)| Banked { puzzle, rating: from_thousandths(rating) };
    let puzzles = unmet
        .bind(pupil.id)
        .fetch_all(&school.database.read)
        .await?
        .into_iter()
        .map(banked)
        .collect();
    Ok(Json(Bank { weights: rating::weights(&school.database.read).await?, puzzles }))
}

/// One that is refused holds up no other.
async fn check(records: Vec<String>, room: i64) -> Answer<(Vec<Checked>, Vec<RefusedEntry>)> {
    if records.is_empty() {
        return Ok(Default::default());
    }
    aside(move || {
        let (mut checked, mut refused) = (Vec::new(), Vec::new());
        for (index, record) in records.iter().enumerate() {
            match scoring::check(record) {
                Ok(entry) if (checked.len() as i64) < room => checked.push(entry),
                Ok(_) => refused.push(RefusedEntry {
                    index,
                    cause: format!("a pupil has at most {MOST_ENTRIES_A_PUPIL} entries"),
                }),
                Err(unfit) => refused.push(RefusedEntry { index, cause: unfit.to_string() }),
            }
        }
        (checked, refused)
    })
    .await
}

async fn assigned(school: &School, pupil: i64) -> sqlx::Result<Option<Assigned>> {
    let find = sqlx::query_as("SELECT lesson_id, lesson FROM pupils WHERE id = $1").bind(pupil);
    let found: Option<(i64, String)> = find.fetch_optional(&school.database.read).await?;
    Ok(found.map(|(id, settings)| Assigned { id: Id(id as u64), settings }))
}
