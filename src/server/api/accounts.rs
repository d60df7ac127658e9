//! Teachers' accounts and their passwords.

use std::sync::Arc;

use axum::Json;
use axum::extract::{Path, State};
use tokio::sync::Semaphore;

use crate::classroom::school::messages::{
    Account, Cause, FreshPassword, NewAccount, PasswordChange, Role,
};
use crate::game::letters::Id;
use crate::server::database::{Database, Fault, Transaction};
use crate::server::guard::{self, Keeper, Teacher};
use crate::server::refusal::{Answer, Refusal};
use crate::server::school::School;
use crate::server::{passwords, secret};

/// Every account, so that a class can be shared with one.
#[utoipa::path(get, path = "/api/accounts", security(("teacher" = [])), responses((status = OK, body = [Account])))]
pub async fn list_accounts(State(school): State<School>, _: Teacher) -> Answer<Json<Vec<Account>>> {
    let all = sqlx::query_as("SELECT id, name, role FROM accounts ORDER BY folded_name");
    Ok(Json(all.fetch_all(&school.database.read).await?.into_iter().map(guard::account).collect()))
}

/// Adds a teacher or a researcher. Only for the first account.
#[utoipa::path(post, path = "/api/accounts", request_body = NewAccount, security(("teacher" = [])), responses((status = OK, body = FreshPassword)))]
pub async fn add_account(
    State(school): State<School>,
    _: Keeper,
    Json(NewAccount { name, role }): Json<NewAccount>,
) -> Answer<Json<FreshPassword>> {
    if role == Role::Keeper {
        return Err(Refusal::with(Cause::Malformed, "a school has one keeper"));
    }
    let password = passwords::make_up();
    let hash = passwords::hash(&school.hashing, &password).await?;
    let (mut transaction, _) = school.database.turn().await?;
    insert_account(&mut transaction, &name, role, &hash).await?;
    transaction.commit().await?;
    Ok(Json(FreshPassword { password }))
}

/// Removes another account. A class that only it had goes to the first account, which alone may do this.
#[utoipa::path(delete, path = "/api/accounts/{account}", params(("account" = String, Path)), security(("teacher" = [])), responses((status = OK)))]
pub async fn remove_account(
    State(school): State<School>,
    Keeper(keeper): Keeper,
    Path(Id(id)): Path<Id>,
) -> Answer<Json<()>> {
    if id as i64 == keeper.id {
        return Err(Cause::NotAllowed.into());
    }
    let (mut transaction, _) = school.database.turn().await?;
    sqlx::query("DELETE FROM accounts WHERE id = $1")
        .bind(id as i64)
        .execute(&mut *transaction)
        .await?;
    let adopt = sqlx::query(
        "INSERT INTO teachers SELECT $1, id FROM classes
         WHERE NOT EXISTS (SELECT class FROM teachers WHERE class = classes.id)",
    );
    adopt.bind(keeper.id).execute(&mut *transaction).await?;
    transaction.commit().await?;
    Ok(Json(()))
}

/// Gives an account a new password, and signs it out. Only for the first account.
#[utoipa::path(post, path = "/api/accounts/{account}/password", params(("account" = String, Path)), security(("teacher" = [])), responses((status = OK, body = FreshPassword)))]
pub async fn reset_password(
    State(school): State<School>,
    Keeper(keeper): Keeper,
    Path(Id(id)): Path<Id>,
) -> Answer<Json<FreshPassword>> {
    // Its own takes the present password, or an unattended desk would give the school away.
    if id as i64 == keeper.id {
        return Err(Cause::NotAllowed.into());
    }
    let password = passwords::make_up();
    let hash = passwords::hash(&school.hashing, &password).await?;
    set_password(&school.database, id as i64, &hash, "").await?;
    Ok(Json(FreshPassword { password }))
}

/// Changes one's own password, and signs out every other browser.
#[utoipa::path(put, path = "/api/password", request_body = PasswordChange, security(("teacher" = [])), responses((status = OK)))]
pub async fn change_password(
    State(school): State<School>,
    teacher: Teacher,
    Json(PasswordChange { present, new }): Json<PasswordChange>,
) -> Answer<Json<()>> {
    passwords::verify(&school, &teacher.account.name, &present).await?;
    let hash = passwords::hash(&school.hashing, &new).await?;
    set_password(&school.database, teacher.id, &hash, &teacher.token_hash).await.map(Json)
}

/// For the command. Gives the first account's name and its new password.
pub async fn reset_keeper_password(database: &Database) -> Result<(String, String), Fault> {
    let find =
        sqlx::query_as("SELECT id, name FROM accounts WHERE role = $1").bind(Role::Keeper as i64);
    let no_account =
        "this database has no account yet: `petalogic serve` prints the link that makes one";
    let (id, name) =
        find.fetch_optional(&database.read).await?.ok_or(Fault::BadInput(no_account.into()))?;
    let (password, line) = (passwords::make_up(), Arc::new(Semaphore::new(1)));
    let set =
        async { set_password(database, id, &passwords::hash(&line, &password).await?, "").await };
    set.await.map_err(|refusal| std::io::Error::other(refusal.failure.unwrap_or_default()))?;
    Ok((name, password))
}

pub async fn insert_account(
    transaction: &mut Transaction,
    name: &str,
    role: Role,
    hash: &str,
) -> Answer<i64> {
    let (id, name) = (secret::id(), passwords::tidy_name(name)?);
    let insert =
        sqlx::query("INSERT INTO accounts VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING");
    let insert = insert.bind(id).bind(&name).bind(name.to_lowercase()).bind(role as i64).bind(hash);
    let is_new = insert.execute(&mut **transaction).await?.rows_affected() > 0;
    if is_new { Ok(id) } else { Err(Cause::NameTaken.into()) }
}

/// Ends every session but the one with `kept_session` as its hash.
async fn set_password(database: &Database, id: i64, hash: &str, kept_session: &str) -> Answer<()> {
    let (mut transaction, _) = database.turn().await?;
    let update = sqlx::query_scalar(
        "UPDATE accounts SET password_hash = $2 WHERE id = $1 RETURNING folded_name",
    );
    let name: String = update
        .bind(id)
        .bind(hash)
        .fetch_optional(&mut *transaction)
        .await?
        .ok_or(Cause::NotYours)?;
    let end = sqlx::query("DELETE FROM sessions WHERE account = $1 AND token_hash <> $2");
    end.bind(id).bind(kept_session).execute(&mut *transaction).await?;
    passwords::forget_tries(&mut *transaction, &name).await?;
    Ok(transaction.commit().await?)
}
