//! What the pupils have done, for their teachers.

use std::collections::BTreeMap;
use std::sync::Arc;

use axum::Json;
use axum::extract::{Path, State};
use futures_util::{StreamExt, TryStreamExt, stream};

use super::stored::{self, Records};
use crate::classroom::school::enrolment::{as_hand_ins, class_in, titles};
use crate::classroom::school::messages::{Cause, PupilWork, WorkWanted};
use crate::game::letters::Id;
use crate::game::player::Player;
use crate::game::save::{self, school};
use crate::server::database::now_ms;
use crate::server::guard::OwnClass;
use crate::server::refusal::{Answer, aside};
use crate::server::school::School;
use crate::server::shelving::GONE_AFTER_MS;
use crate::store::Format;
use crate::store::formats::progress::{History, Progress};
use crate::text::Language;

/// While one pupil's log is read, another's is packed.
const PUPILS_AT_ONCE: usize = 3;

/// Each pupil's new answers, and whether their game is open. It changes nothing.
#[utoipa::path(post, path = "/api/classes/{class}/work", params(("class" = String, Path)), request_body = WorkWanted, security(("teacher" = [])), responses((status = OK, body = [PupilWork])))]
pub async fn work(
    State(school): State<School>,
    OwnClass(class): OwnClass,
    Json(wanted): Json<WorkWanted>,
) -> Answer<Json<Vec<PupilWork>>> {
    let (from, now_ms) = (&school.database.read, now_ms());
    let all = sqlx::query_as(
        "SELECT pupils.id, player, entries, seen_ms, active_ms, paused_until_ms
         FROM pupils JOIN classes ON classes.id = class WHERE class = $1",
    );
    let rows: Vec<(i64, i64, i64, i64, i64, i64)> = all.bind(class).fetch_all(from).await?;
    let fetched: BTreeMap<_, _> =
        wanted.fetched.iter().map(|it| (it.pupil.0 as i64, i64::from(it.entries))).collect();
    let fetched = |player: i64| fetched.get(&player).copied().unwrap_or(0);

    let mut by_lesson = Arc::default();
    if rows.iter().any(|&(_, player, entries, ..)| entries > fetched(player)) {
        let language = Language::from_tag(&wanted.language).unwrap_or(Language::ENGLISH);
        let records = stored::records(from, class, Records::WithoutWork).await?;
        by_lesson = Arc::new(aside(move || titles(language, &class_in(records))).await?);
    }
    let of_pupil = |(id, player, entries, seen_ms, active_ms, paused_until_ms): (
        i64,
        i64,
        i64,
        i64,
        i64,
        i64,
    )| {
        let (by_lesson, after, pupil) = (by_lesson.clone(), fetched(player), Id(player as u64));
        // Nobody is idle for having listened during a pause.
        let quiet_ms = (now_ms - active_ms.max(paused_until_ms)).max(0);
        let quiet_s = (now_ms - seen_ms < GONE_AFTER_MS).then_some((quiet_ms / 1000) as u32);
        async move {
            let (new, mut records) = (stored::entries(from, id, after, entries).await?, Vec::new());
            if !new.is_empty() {
                records = aside(move || {
                    as_hand_ins(class as u64, pupil.0, &stored::answers(&new), &by_lesson)
                })
                .await?;
            }
            Answer::Ok(PupilWork { pupil, entries: entries as u32, records, quiet_s })
        }
    };
    let all: Vec<_> = rows.into_iter().map(of_pupil).collect();
    stream::iter(all).buffered(PUPILS_AT_ONCE).try_collect().await.map(Json)
}

/// All that a pupil's games have sent, as a progress code that the game and `petalogic export` open.
#[utoipa::path(get, path = "/api/classes/{class}/pupils/{pupil}/progress", params(("class" = String, Path), ("pupil" = String, Path)), security(("teacher" = [])), responses((status = OK, body = String)))]
pub async fn progress(
    State(school): State<School>,
    OwnClass(class): OwnClass,
    Path((_, Id(player))): Path<(Id, Id)>,
) -> Answer<String> {
    let find =
        sqlx::query_as("SELECT id, entries, profile FROM pupils WHERE class = $1 AND player = $2");
    let found = find.bind(class).bind(player as i64).fetch_optional(&school.database.read).await?;
    let (id, entries, profile): (i64, i64, String) = found.ok_or(Cause::NotYours)?;
    let records = stored::entries(&school.database.read, id, 0, entries).await?;
    aside(move || {
        let profile = school::profile_in(&profile)
            .unwrap_or_else(|| save::write_profile(&Player::unknown(player)));
        let mut history =
            History { profile, log: records.split(' ').filter_map(school::entry_in).collect() };
        history.merge([]);
        Progress::Histories(vec![history]).encode()
    })
    .await
}
