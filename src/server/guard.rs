//! Who is asking. A route is guarded by taking one of these.

use std::collections::HashMap;

use axum::extract::{FromRequestParts, Path};
use axum::http::header::AUTHORIZATION;
use axum::http::request::Parts;
use axum_extra::extract::CookieJar;
use sqlx::Row;

use super::database::now_ms;
use super::refusal::{Answer, Refusal};
use super::school::School;
use super::secret;
use crate::classroom::school::messages::{Account, Cause, Role};
use crate::game::letters::Id;

pub const COOKIE: &str = "petalogic-session";

/// Anyone who is signed in.
pub struct Teacher {
    pub id: i64,
    pub account: Account,
    pub token_hash: String,
}

pub struct Keeper(pub Teacher);

pub struct Researcher;

/// The class in the route's `{class}`, which is one of the teacher's.
pub struct OwnClass(pub i64);

/// The pupil whose card's key the request has.
pub struct Pupil {
    pub id: i64,
    pub player: u64,
    pub lesson_id: u64,
    pub profile: String,
    pub entries: i64,
    pub seen_ms: i64,
    pub is_paused: bool,
    pub epoch: u32,
}

pub fn account((id, name, role): (i64, String, i64)) -> Account {
    Account {
        id: Id(id as u64),
        name,
        role: Role::ALL.get(role as usize).copied().unwrap_or(Role::Teacher),
    }
}

pub async fn teaches(
    on: impl sqlx::AnyExecutor<'_>,
    teacher: i64,
    class: i64,
) -> sqlx::Result<bool> {
    let find = sqlx::query("SELECT class FROM teachers WHERE account = $1 AND class = $2");
    Ok(find.bind(teacher).bind(class).fetch_optional(on).await?.is_some())
}

impl FromRequestParts<School> for Teacher {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, school: &School) -> Answer<Self> {
        let cookies = CookieJar::from_headers(&parts.headers);
        let token_hash = secret::hash(cookies.get(COOKIE).ok_or(Cause::NotSignedIn)?.value());
        let find = sqlx::query_as(
            "SELECT id, name, role FROM sessions JOIN accounts ON id = account
             WHERE token_hash = $1 AND expires_ms > $2",
        );
        let found =
            find.bind(&token_hash).bind(now_ms()).fetch_optional(&school.database.read).await?;
        let account = account(found.ok_or(Cause::NotSignedIn)?);
        let id = account.id.0 as i64;
        school.teachers.spend(id, 1)?;
        Ok(Self { id, account, token_hash })
    }
}

impl FromRequestParts<School> for Keeper {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, school: &School) -> Answer<Self> {
        let teacher = Teacher::from_request_parts(parts, school).await?;
        if teacher.account.role == Role::Keeper {
            Ok(Self(teacher))
        } else {
            Err(Cause::NotAllowed.into())
        }
    }
}

impl FromRequestParts<School> for Researcher {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, school: &School) -> Answer<Self> {
        let role = Teacher::from_request_parts(parts, school).await?.account.role;
        if role.may_research() { Ok(Self) } else { Err(Cause::NotAllowed.into()) }
    }
}

impl FromRequestParts<School> for OwnClass {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, school: &School) -> Answer<Self> {
        let teacher = Teacher::from_request_parts(parts, school).await?;
        let ids = Path::<HashMap<String, Id>>::from_request_parts(parts, school).await;
        let class =
            ids.ok().and_then(|ids| ids.get("class").copied()).ok_or(Cause::NotYours)?.0 as i64;
        let is_own = teaches(&school.database.read, teacher.id, class).await?;
        if is_own { Ok(Self(class)) } else { Err(Cause::NotYours.into()) }
    }
}

impl FromRequestParts<School> for Pupil {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, school: &School) -> Answer<Self> {
        let header = parts.headers.get(AUTHORIZATION).and_then(|value| value.to_str().ok());
        // Not `UnknownCard`: where a proxy has dropped the header, the device must keep its key.
        let key =
            header.and_then(|value| value.strip_prefix("Bearer ")).ok_or(Cause::NotSignedIn)?;
        let find = sqlx::query(
            "SELECT pupils.id AS id, player, lesson_id, profile, entries, seen_ms, paused_until_ms, epoch
             FROM pupils JOIN classes ON classes.id = class CROSS JOIN school WHERE card_key = $1",
        );
        let found = find.bind(key).fetch_optional(&school.database.read).await?;
        let row = found.ok_or(Cause::UnknownCard)?;
        let number = |column: &str| row.try_get::<i64, _>(column);
        school.cards.spend(number("id")?, 1)?;
        Ok(Self {
            id: number("id")?,
            player: number("player")? as u64,
            lesson_id: number("lesson_id")? as u64,
            profile: row.try_get("profile")?,
            entries: number("entries")?,
            seen_ms: number("seen_ms")?,
            is_paused: number("paused_until_ms")? > now_ms(),
            epoch: number("epoch")? as u32,
        })
    }
}
