//! The first account, and signing in and out.

use axum::Json;
use axum::extract::State;
use axum::http::HeaderMap;
use axum::http::header::ORIGIN;
use axum_extra::extract::CookieJar;
use axum_extra::extract::cookie::{Cookie, SameSite};

use super::accounts::insert_account;
use crate::classroom::school::messages::{Account, Cause, Credentials, FirstAccount, Role};
use crate::server::database::{Database, now_ms};
use crate::server::guard::{self, COOKIE, Teacher};
use crate::server::refusal::{Answer, Refusal};
use crate::server::school::School;
use crate::server::{passwords, secret};

/// A school day, with its evening.
const SESSION: std::time::Duration = std::time::Duration::from_secs(12 * 3600);

/// None once there is an account. Each process has its own, and the first that is used ends them all.
pub async fn setup_token(database: &Database) -> sqlx::Result<Option<String>> {
    let (token, (mut transaction, _)) = (secret::token(), database.turn().await?);
    let insert =
        sqlx::query("INSERT INTO setup_links SELECT $1 WHERE NOT EXISTS (SELECT id FROM accounts)");
    let is_wanted =
        insert.bind(secret::hash(&token)).execute(&mut *transaction).await?.rows_affected() > 0;
    transaction.commit().await?;
    Ok(is_wanted.then_some(token))
}

/// Makes the first account, and signs it in.
#[utoipa::path(post, path = "/api/setup", request_body = FirstAccount, responses((status = OK, body = Account)))]
pub async fn set_up(
    State(school): State<School>,
    headers: HeaderMap,
    Json(FirstAccount { token, name, password }): Json<FirstAccount>,
) -> Answer<(CookieJar, Json<Account>)> {
    let is_open = || {
        sqlx::query("SELECT token_hash FROM setup_links WHERE token_hash = $1 AND NOT EXISTS (SELECT id FROM accounts)")
            .bind(secret::hash(&token))
    };
    is_open().fetch_optional(&school.database.read).await?.ok_or(Cause::LinkUsed)?;
    let hash = passwords::hash(&school.hashing, &password).await?;
    let (mut transaction, _) = school.database.turn().await?;
    is_open().fetch_optional(&mut *transaction).await?.ok_or(Cause::LinkUsed)?;
    let id = insert_account(&mut transaction, &name, Role::Keeper, &hash).await?;
    sqlx::query("DELETE FROM setup_links").execute(&mut *transaction).await?;
    transaction.commit().await?;
    begin_session(&school, id, &headers).await
}

/// Signs in, for twelve hours.
#[utoipa::path(post, path = "/api/session", request_body = Credentials, responses((status = OK, body = Account)))]
pub async fn sign_in(
    State(school): State<School>,
    headers: HeaderMap,
    Json(Credentials { name, password }): Json<Credentials>,
) -> Answer<(CookieJar, Json<Account>)> {
    let id = passwords::verify(&school, &name, &password).await?;
    begin_session(&school, id, &headers).await
}

/// Who is signed in.
#[utoipa::path(get, path = "/api/session", security(("teacher" = [])), responses((status = OK, body = Account)))]
pub async fn who(teacher: Teacher) -> Json<Account> {
    Json(teacher.account)
}

/// Signs out.
#[utoipa::path(delete, path = "/api/session", security(("teacher" = [])), responses((status = OK)))]
pub async fn sign_out(
    State(school): State<School>,
    teacher: Teacher,
    cookies: CookieJar,
) -> Answer<(CookieJar, Json<()>)> {
    let end = sqlx::query("DELETE FROM sessions WHERE token_hash = $1").bind(teacher.token_hash);
    end.execute(&school.database.write).await?;
    Ok((cookies.remove(Cookie::build(COOKIE).path("/")), Json(())))
}

/// Signs this account out in every browser.
#[utoipa::path(delete, path = "/api/sessions", security(("teacher" = [])), responses((status = OK)))]
pub async fn sign_out_everywhere(
    State(school): State<School>,
    teacher: Teacher,
) -> Answer<Json<()>> {
    let end = sqlx::query("DELETE FROM sessions WHERE account = $1").bind(teacher.id);
    end.execute(&school.database.write).await?;
    Ok(Json(()))
}

async fn begin_session(
    school: &School,
    id: i64,
    headers: &HeaderMap,
) -> Answer<(CookieJar, Json<Account>)> {
    let token = secret::token();
    let insert =
        sqlx::query("INSERT INTO sessions VALUES ($1, $2, $3)").bind(secret::hash(&token)).bind(id);
    insert.bind(now_ms() + SESSION.as_millis() as i64).execute(&school.database.write).await?;
    let find = sqlx::query_as("SELECT id, name, role FROM accounts WHERE id = $1").bind(id);
    let account = guard::account(find.fetch_one(&school.database.read).await?);

    // A browser would drop a Secure cookie on a school's plain HTTP.
    let says_https =
        |name: &str| headers.get(name).is_some_and(|it| it.as_bytes().starts_with(b"https"));
    let cookie =
        Cookie::build((COOKIE, token)).path("/").http_only(true).same_site(SameSite::Strict);
    let cookie = cookie.secure(says_https(ORIGIN.as_str()) || says_https("x-forwarded-proto"));
    let cookie = cookie.max_age(SESSION.try_into().map_err(Refusal::failure)?);
    Ok((CookieJar::new().add(cookie), Json(account)))
}
