//! The bank's ratings, adding to it, and the whole school's anonymous log.

use axum::Json;
use axum::body::Body;
use axum::extract::State;
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use futures_util::{StreamExt, stream};

use super::stored;
use crate::classroom::class::Pupil;
use crate::classroom::export;
use crate::classroom::school::messages::{Added, BankReport, Cause, NewPuzzles};
use crate::engine::Puzzle;
use crate::server::guard::{Researcher, Teacher};
use crate::server::rating;
use crate::server::refusal::{Answer, Refusal, aside};
use crate::server::school::School;

const MOST_IN_THE_BANK: i64 = 2000;

/// Each puzzle's rating and prediction, the refitted weights, and how many pupils stand on each level.
#[utoipa::path(get, path = "/api/research/bank", security(("teacher" = [])), responses((status = OK, body = BankReport)))]
pub async fn ratings(State(school): State<School>, _: Teacher) -> Answer<Json<BankReport>> {
    Ok(Json(rating::report(&school.database.read).await?))
}

/// Adds all of these puzzles, or none. Only for researchers and the first account.
#[utoipa::path(post, path = "/api/research/bank", request_body = NewPuzzles, security(("teacher" = [])), responses((status = OK, body = Added)))]
pub async fn add_puzzles(
    State(school): State<School>,
    _: Researcher,
    Json(NewPuzzles { puzzles }): Json<NewPuzzles>,
) -> Answer<Json<Added>> {
    let too_many = || {
        Refusal::with(Cause::TooLarge, format_args!("the bank holds {MOST_IN_THE_BANK} puzzles"))
    };
    let count = puzzles.len();
    if count as i64 > MOST_IN_THE_BANK {
        return Err(too_many());
    }
    let read = |(number, text): (usize, &String)| {
        let refusal = |cause: &dyn std::fmt::Display| {
            Refusal::with(Cause::Malformed, format_args!("puzzle {number}: {cause}"))
        };
        let puzzle: Puzzle = text.parse().map_err(|error| refusal(&error))?;
        puzzle
            .board()
            .garden_index()
            .ok_or_else(|| refusal(&"adaptive play has only the boards 1x2 to 5x5"))?;
        Ok(puzzle)
    };
    let unrated = aside(move || {
        Answer::Ok(rating::unrated(&(1..).zip(&puzzles).map(read).collect::<Answer<Vec<_>>>()?))
    });
    let unrated = unrated.await??;
    let (mut transaction, _) = school.database.turn().await?;
    let added = rating::add_to_bank(&mut transaction, unrated).await?;
    let held: i64 =
        sqlx::query_scalar("SELECT COUNT(*) FROM bank").fetch_one(&mut *transaction).await?;
    if held > MOST_IN_THE_BANK {
        return Err(too_many());
    }
    transaction.commit().await?;
    Ok(Json(Added { added, known: count - added }))
}

/// Every answer that came from a game, as the answer log, with no names, classes, dates or ids. Only for researchers and the first account.
#[utoipa::path(get, path = "/api/research/log", security(("teacher" = [])), responses((status = OK, body = String, content_type = "text/csv")))]
pub async fn anonymous_log(
    State(school): State<School>,
    _: Researcher,
) -> Answer<impl IntoResponse> {
    // The server's own ids are random and known to no teacher, so neither order nor alias tells of a class.
    let all = sqlx::query_as("SELECT id, entries FROM pupils WHERE entries > 0 ORDER BY id");
    let pupils: Vec<(i64, i64)> = all.fetch_all(&school.database.read).await?;
    let of_pupil = move |(id, entries)| {
        let school = school.clone();
        async move {
            let records = stored::entries(&school.database.read, id, 0, entries).await?;
            Ok::<_, axum::BoxError>(tokio::task::spawn_blocking(move || rows(id, &records)).await?)
        }
    };
    let heading = export::csv(&[], b',');
    let log = stream::iter([Ok(heading)]).chain(stream::iter(pupils).then(of_pupil));
    Ok(([(CONTENT_TYPE, "text/csv; charset=utf-8")], Body::from_stream(log)))
}

fn rows(id: i64, records: &str) -> String {
    let pupil = Pupil { id: id as u64, log: stored::answers(records).into(), ..Pupil::default() };
    let with_heading = export::csv(&export::rows(&[pupil], true), b',');
    with_heading.split_once('\n').map_or("", |(_, rows)| rows).to_owned()
}
