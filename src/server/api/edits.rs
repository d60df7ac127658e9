//! A desk's edits. It works them out as it does for a browser's storage, and the server checks them.

use std::collections::btree_map::Entry::Vacant;
use std::collections::{BTreeMap, BTreeSet, HashSet};

use axum::Json;
use axum::extract::State;

use super::{carrying, enrolling};
use crate::classroom::class::{Fact, class_of, prefix};
use crate::classroom::school::enrolment::{Holds, vet};
use crate::classroom::school::messages::{Cause, ClassEdit, Edited, Keyed};
use crate::server::database::Transaction;
use crate::server::guard::{Teacher, teaches};
use crate::server::refusal::{Answer, Refusal, aside};
use crate::server::school::School;
use crate::text::Language;

const MOST_CLASSES_A_TEACHER: i64 = 100;
const MOST_BYTES_A_CLASS: i64 = 64 * 1024 * 1024;

struct Vetted {
    class: i64,
    holds: Holds,
    record: Keyed,
}

/// Stores and removes records of the teacher's classes. A class comes and goes with its `about` record,
/// and a pupil's card and answers with their `fact/pupil` record.
#[utoipa::path(post, path = "/api/edits", request_body = ClassEdit, security(("teacher" = [])), responses((status = OK, body = Edited)))]
pub async fn edit(
    State(school): State<School>,
    teacher: Teacher,
    Json(edit): Json<ClassEdit>,
) -> Answer<Json<Edited>> {
    let ClassEdit { language, removed, put, restores } = edit;
    let language = Language::from_tag(&language).unwrap_or(Language::ENGLISH);
    let mut put = aside(move || vet_all(put)).await??;
    let removed: Vec<_> =
        removed.into_iter().filter_map(|key| Some((class_of(&key)? as i64, key))).collect();
    let touched: BTreeSet<_> =
        removed.iter().map(|it| it.0).chain(put.iter().map(|it| it.class)).collect();
    let names_work = |key: &String| !key.contains("/fact/lesson/") && !key.contains("/fact/set/");
    let regroups =
        removed.iter().map(|it| &it.1).chain(put.iter().map(|it| &it.record.key)).any(names_work);

    let (mut transaction, revision) = school.database.turn().await?;
    for &class in &touched {
        claim(&mut transaction, teacher.id, class, &put).await?;
    }
    let offered = put.len();
    if !restores {
        let deleted = enrolling::deleted(&mut transaction, &touched).await?;
        put.retain(|it| {
            it.holds.pupil().is_none_or(|pupil| !deleted.contains(&(it.class, pupil as i64)))
        });
    }
    let left_out = offered - put.len();
    for (class, key) in removed.iter().filter(|(_, key)| !key.contains('\0')) {
        let delete =
            sqlx::query("DELETE FROM records WHERE class = $1 AND is_work IN (0, 1) AND name = $2");
        delete.bind(class).bind(key).execute(&mut *transaction).await?;
    }
    let (work, facts): (Vec<_>, Vec<_>) =
        put.into_iter().partition(|it| matches!(it.holds, Holds::Work(..)));
    for fact in facts {
        put_fact(&mut transaction, fact).await?;
    }
    let has_deleted =
        enrolling::follow_lists(&mut transaction, language, &touched, restores).await?;
    put_work(&mut transaction, work).await?;
    let mut is_class_gone = false;
    for &class in &touched {
        is_class_gone |= !finish(&mut transaction, class, revision).await?;
    }
    transaction.commit().await?;

    if has_deleted || is_class_gone {
        school.database.wipe_journal().await?;
    }
    for &class in touched.iter().filter(|_| regroups) {
        carrying::to_devices(&school, class, restores).await?;
    }
    Ok(Json(Edited { left_out }))
}

fn vet_all(records: Vec<Keyed>) -> Answer<Vec<Vetted>> {
    let one = |(number, record): (usize, Keyed)| match vet(&record) {
        Some((class, holds)) => Ok(Vetted { class: class as i64, holds, record }),
        None => Err(Refusal::with(
            Cause::Malformed,
            format_args!("record {number} is damaged, or under another's key"),
        )),
    };
    (1..).zip(records).map(one).collect()
}

/// Makes sure that the class is the teacher's, and founds it if it is new.
async fn claim(
    transaction: &mut Transaction,
    teacher: i64,
    class: i64,
    put: &[Vetted],
) -> Answer<()> {
    if teaches(&mut **transaction, teacher, class).await? {
        return Ok(());
    }
    let found =
        sqlx::query("INSERT INTO classes VALUES ($1, 0, 0) ON CONFLICT DO NOTHING").bind(class);
    let is_new = found.execute(&mut **transaction).await?.rows_affected() > 0;
    let mut own = put.iter().filter(|it| it.class == class);
    let (has_records, founds) =
        (own.clone().next().is_some(), own.any(|it| it.holds == Holds::Class));
    // Removing from a class that is gone is no fault, since a deletion may be sent twice.
    if !is_new || (has_records && !founds) {
        return Err(if founds { Cause::ClassTaken } else { Cause::NotYours }.into());
    }
    sqlx::query("INSERT INTO teachers VALUES ($1, $2)")
        .bind(teacher)
        .bind(class)
        .execute(&mut **transaction)
        .await?;
    let count =
        sqlx::query_scalar("SELECT COUNT(*) FROM teachers WHERE account = $1").bind(teacher);
    let classes: i64 = count.fetch_one(&mut **transaction).await?;
    if founds && classes > MOST_CLASSES_A_TEACHER {
        return Err(Refusal::with(
            Cause::TooLarge,
            format_args!("at most {MOST_CLASSES_A_TEACHER} classes a teacher"),
        ));
    }
    Ok(())
}

/// A later fact from a colleague stays.
async fn put_fact(
    transaction: &mut Transaction,
    Vetted { class, record, .. }: Vetted,
) -> sqlx::Result<()> {
    let find = sqlx::query_scalar(
        "SELECT record FROM records WHERE class = $1 AND is_work = 0 AND name = $2",
    );
    let known: Option<String> =
        find.bind(class).bind(&record.key).fetch_optional(&mut **transaction).await?;
    if known.is_some_and(|known| Fact::outlasts(&known, &record.text)) {
        return Ok(());
    }
    put_record(transaction, class, false, record).await
}

/// What came from a pupil's game is the desk's work too, and comes back when it moves them or merges a
/// backup. That is not stored twice.
async fn put_work(transaction: &mut Transaction, all: Vec<Vetted>) -> sqlx::Result<()> {
    let mut logged = BTreeMap::<_, HashSet<i64>>::new();
    for Vetted { class, holds, record } in all {
        let Holds::Work(player, ids) = holds else { continue };
        if let Vacant(unread) = logged.entry((class, player)) {
            let find = sqlx::query_scalar(
                "SELECT entries.id FROM pupils JOIN entries ON pupil = pupils.id WHERE class = $1 AND player = $2",
            );
            unread.insert(
                find.bind(class)
                    .bind(player as i64)
                    .fetch_all(&mut **transaction)
                    .await?
                    .into_iter()
                    .collect(),
            );
        }
        if !ids.iter().all(|&id| logged[&(class, player)].contains(&(id as i64))) {
            put_record(transaction, class, true, record).await?;
        }
    }
    Ok(())
}

async fn put_record(
    transaction: &mut Transaction,
    class: i64,
    is_work: bool,
    Keyed { key, text }: Keyed,
) -> sqlx::Result<()> {
    let put = sqlx::query(
        "INSERT INTO records VALUES ($1, $2, $3, $4) ON CONFLICT (class, is_work, name) DO UPDATE SET record = $4",
    );
    put.bind(class)
        .bind(i64::from(is_work))
        .bind(key)
        .bind(text)
        .execute(&mut **transaction)
        .await
        .map(drop)
}

/// False if the class is gone now, with all that it had.
async fn finish(transaction: &mut Transaction, class: i64, revision: i64) -> Answer<bool> {
    let delete = sqlx::query(
        "DELETE FROM classes WHERE id = $1
         AND NOT EXISTS (SELECT name FROM records WHERE class = $1 AND is_work = 0 AND name = $2)",
    );
    if delete
        .bind(class)
        .bind(prefix(class as u64) + "about")
        .execute(&mut **transaction)
        .await?
        .rows_affected()
        > 0
    {
        return Ok(false);
    }
    let size = sqlx::query_scalar("SELECT SUM(OCTET_LENGTH(record)) FROM records WHERE class = $1")
        .bind(class);
    let bytes: i64 = size.fetch_one(&mut **transaction).await?;
    if bytes > MOST_BYTES_A_CLASS {
        return Err(Refusal::with(
            Cause::TooLarge,
            format_args!("at most {} MB a class", MOST_BYTES_A_CLASS >> 20),
        ));
    }
    let revise =
        sqlx::query("UPDATE classes SET revision = $2 WHERE id = $1").bind(class).bind(revision);
    revise.execute(&mut **transaction).await?;
    Ok(true)
}
