//! A teacher's classes: their records, their cards, who shares them, and pausing one.

use axum::Json;
use axum::extract::{Path, State};

use super::stored::{self, Records};
use crate::classroom::school::messages::{CardKey, Cause, ClassRecords, ClassSummary, Pause};
use crate::game::letters::Id;
use crate::server::database::now_ms;
use crate::server::guard::{OwnClass, Teacher};
use crate::server::refusal::Answer;
use crate::server::school::School;
use crate::server::secret;

/// A pause that a teacher forgets must not stop the homework.
const LONGEST_PAUSE_MS: i64 = 30 * 60_000;

/// The teacher's own classes.
#[utoipa::path(get, path = "/api/classes", security(("teacher" = [])), responses((status = OK, body = [ClassSummary])))]
pub async fn list_classes(
    State(school): State<School>,
    teacher: Teacher,
) -> Answer<Json<Vec<ClassSummary>>> {
    let all = sqlx::query_as(
        "SELECT id, revision, paused_until_ms, sharing.account FROM teachers AS own
         JOIN classes ON id = own.class JOIN teachers AS sharing ON sharing.class = id
         WHERE own.account = $1 ORDER BY id, sharing.account",
    );
    let rows: Vec<(i64, i64, i64, i64)> =
        all.bind(teacher.id).fetch_all(&school.database.read).await?;
    let summary = |rows: &[(i64, i64, i64, i64)]| {
        let (id, revision, paused_until_ms, _) = rows[0];
        let teachers = rows.iter().map(|&(.., account)| Id(account as u64)).collect();
        ClassSummary {
            id: Id(id as u64),
            revision,
            teachers,
            is_paused: paused_until_ms > now_ms(),
        }
    };
    Ok(Json(rows.chunk_by(|one, next| one.0 == next.0).map(summary).collect()))
}

/// A class's records, and the keys of its cards.
#[utoipa::path(get, path = "/api/classes/{class}/records", params(("class" = String, Path)), security(("teacher" = [])), responses((status = OK, body = ClassRecords)))]
pub async fn records(
    State(school): State<School>,
    OwnClass(class): OwnClass,
) -> Answer<Json<ClassRecords>> {
    let mut moment = school.database.snapshot().await?;
    let records = stored::records(&mut *moment, class, Records::All).await?;
    let cards =
        sqlx::query_as("SELECT player, card_key FROM pupils WHERE class = $1 ORDER BY player");
    let card = |(player, key): (i64, String)| CardKey { pupil: Id(player as u64), key };
    let cards = cards.bind(class).fetch_all(&mut *moment).await?.into_iter().map(card).collect();
    Ok(Json(ClassRecords { records, cards }))
}

/// Covers the pupils' games for up to half an hour, or lets them go on.
#[utoipa::path(put, path = "/api/classes/{class}/pause", params(("class" = String, Path)), request_body = Pause, security(("teacher" = [])), responses((status = OK)))]
pub async fn pause(
    State(school): State<School>,
    OwnClass(class): OwnClass,
    Json(Pause { is_paused }): Json<Pause>,
) -> Answer<Json<()>> {
    let update = sqlx::query("UPDATE classes SET paused_until_ms = $2 WHERE id = $1").bind(class);
    update
        .bind(now_ms() + if is_paused { LONGEST_PAUSE_MS } else { 0 })
        .execute(&school.database.write)
        .await?;
    Ok(Json(()))
}

/// Shares the class with another account, which can then do all that its teachers can.
#[utoipa::path(put, path = "/api/classes/{class}/teachers/{account}", params(("class" = String, Path), ("account" = String, Path)), security(("teacher" = [])), responses((status = OK)))]
pub async fn share(
    State(school): State<School>,
    OwnClass(class): OwnClass,
    Path((_, Id(account))): Path<(Id, Id)>,
) -> Answer<Json<()>> {
    let insert = sqlx::query(
        "INSERT INTO teachers SELECT id, $2 FROM accounts WHERE id = $1 ON CONFLICT DO NOTHING",
    );
    insert.bind(account as i64).bind(class).execute(&school.database.write).await?;
    Ok(Json(()))
}

/// Takes the class from one of its teachers, but not from the last.
#[utoipa::path(delete, path = "/api/classes/{class}/teachers/{account}", params(("class" = String, Path), ("account" = String, Path)), security(("teacher" = [])), responses((status = OK)))]
pub async fn unshare(
    State(school): State<School>,
    OwnClass(class): OwnClass,
    Path((_, Id(account))): Path<(Id, Id)>,
) -> Answer<Json<()>> {
    let (mut transaction, _) = school.database.turn().await?;
    let delete = sqlx::query("DELETE FROM teachers WHERE account = $1 AND class = $2");
    delete.bind(account as i64).bind(class).execute(&mut *transaction).await?;
    let other = sqlx::query("SELECT account FROM teachers WHERE class = $1").bind(class);
    other.fetch_optional(&mut *transaction).await?.ok_or(Cause::LastTeacher)?;
    transaction.commit().await?;
    Ok(Json(()))
}

/// Withdraws a pupil's card, and makes another.
#[utoipa::path(post, path = "/api/classes/{class}/pupils/{pupil}/card", params(("class" = String, Path), ("pupil" = String, Path)), security(("teacher" = [])), responses((status = OK, body = CardKey)))]
pub async fn replace_card(
    State(school): State<School>,
    OwnClass(class): OwnClass,
    Path((_, pupil)): Path<(Id, Id)>,
) -> Answer<Json<CardKey>> {
    let (key, (mut transaction, revision)) = (secret::token(), school.database.turn().await?);
    let update = sqlx::query(
        "UPDATE pupils SET card_key = $3 WHERE class = $1 AND player = $2 RETURNING id",
    );
    update
        .bind(class)
        .bind(pupil.0 as i64)
        .bind(&key)
        .fetch_optional(&mut *transaction)
        .await?
        .ok_or(Cause::NotYours)?;
    let revise = sqlx::query("UPDATE classes SET revision = $2 WHERE id = $1");
    revise.bind(class).bind(revision).execute(&mut *transaction).await?;
    transaction.commit().await?;
    Ok(Json(CardKey { pupil, key }))
}
