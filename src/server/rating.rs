//! The bank in the database, and rating it again as answers come.

use sqlx::AnyPool;

use super::database::{Database, ROWS_A_STATEMENT, Transaction, now_ms, with_rows};
use super::refusal::{Answer, Refusal, aside};
use crate::classroom::school::messages::{BankReport, RatedPuzzle};
use crate::classroom::school::ratings::{Meeting, rate};
use crate::engine::rating::Response;
use crate::engine::{Puzzle, Weights};

/// The fit takes this many of the latest, which bounds its time and lets ratings follow the teaching.
const MOST_MEETINGS: i64 = 200_000;
/// Between fits. Each meeting that was fitted adds a millisecond.
const SHORTEST_REST_MS: i64 = 5000;
/// If a process dies while it fits, another tries after this.
const LONGEST_FIT_MS: i64 = 300_000;

pub fn thousandths(value: f64) -> i64 {
    (1000.0 * value).round() as i64
}

pub fn from_thousandths(value: i64) -> f64 {
    value as f64 / 1000.0
}

/// Each without its labels, and rated as predicted.
pub fn unrated(puzzles: &[Puzzle]) -> Vec<RatedPuzzle> {
    rate(&puzzles.iter().map(Puzzle::unlabelled).collect::<Vec<_>>(), &[]).puzzles
}

/// Gives how many were new.
pub async fn add_to_bank(
    transaction: &mut Transaction,
    puzzles: Vec<RatedPuzzle>,
) -> sqlx::Result<usize> {
    let mut added = 0;
    for RatedPuzzle { puzzle, predicted, .. } in puzzles {
        let insert = sqlx::query(
            "INSERT INTO bank VALUES ((SELECT COUNT(*) FROM bank), $1, $2, $2, 0) ON CONFLICT (puzzle) DO NOTHING",
        );
        added += insert
            .bind(puzzle)
            .bind(thousandths(predicted))
            .execute(&mut **transaction)
            .await?
            .rows_affected();
    }
    Ok(added as usize)
}

/// Each counts if the bank has the puzzle, and the child has not met it before.
pub async fn note_meetings(
    transaction: &mut Transaction,
    all: &[(i64, &(String, Response))],
) -> sqlx::Result<()> {
    for rows in all.chunks(ROWS_A_STATEMENT) {
        let sql = "INSERT INTO meetings SELECT column1, number, column3, column4, column5
             FROM (VALUES ?) AS met, bank WHERE puzzle = column2 ON CONFLICT DO NOTHING";
        let mut insert = sqlx::query(with_rows(sql, rows.len(), 5));
        for &(pupil, &(ref puzzle, response)) in rows {
            let (is_timed, score) = match response {
                Response::Score(score) => (1_i64, thousandths(score)),
                Response::Right(right) => (0, right.into()),
            };
            insert = insert.bind(pupil).bind(puzzle).bind(is_timed).bind(score).bind(now_ms());
        }
        insert.execute(&mut **transaction).await?;
    }
    Ok(())
}

pub async fn weights(from: &AnyPool) -> sqlx::Result<Weights> {
    let text: String = sqlx::query_scalar("SELECT weights FROM school").fetch_one(from).await?;
    Ok(Weights::read(&text).unwrap_or_default())
}

pub async fn report(from: &AnyPool) -> sqlx::Result<BankReport> {
    let all =
        sqlx::query_as("SELECT puzzle, predicted, rating, children FROM bank ORDER BY number");
    let rated = |(puzzle, predicted, rating, children): (String, i64, i64, i64)| RatedPuzzle {
        puzzle,
        predicted: from_thousandths(predicted),
        rating: from_thousandths(rating),
        children: children as u32,
    };
    let pupils: String =
        sqlx::query_scalar("SELECT pupils_by_level FROM school").fetch_one(from).await?;
    Ok(BankReport {
        puzzles: all.fetch_all(from).await?.into_iter().map(rated).collect(),
        weights: weights(from).await?,
        pupils: pupils.split(',').filter_map(|count| count.parse().ok()).collect(),
    })
}

/// Of several processes, one does it.
pub async fn rate_if_due(database: &Database) -> Answer<()> {
    let due = sqlx::query_scalar(
        "SELECT next_rating_ms FROM school
         WHERE next_rating_ms <= $1 AND rated_ms <= (SELECT MAX(at_ms) FROM meetings)",
    );
    let Some(due_ms): Option<i64> = due.bind(now_ms()).fetch_optional(&database.read).await? else {
        return Ok(());
    };
    let claim = sqlx::query("UPDATE school SET next_rating_ms = $2 WHERE next_rating_ms = $1");
    let claimed =
        claim.bind(due_ms).bind(now_ms() + LONGEST_FIT_MS).execute(&database.write).await?;
    if claimed.rows_affected() > 0 { rate_now(database).await } else { Ok(()) }
}

async fn rate_now(database: &Database) -> Answer<()> {
    // A meeting is dated a moment before its commit, and must not be missed.
    let begun_ms = now_ms() - 1000;
    let latest = sqlx::query_as(
        "SELECT pupil, puzzle, is_timed, score FROM meetings ORDER BY at_ms DESC LIMIT $1",
    );
    let meeting = |(pupil, puzzle, is_timed, score): (i64, i64, i64, i64)| Meeting {
        pupil,
        puzzle: puzzle as u32,
        response: if is_timed > 0 {
            Response::Score(from_thousandths(score))
        } else {
            Response::Right(score > 0)
        },
    };
    let latest = latest.bind(MOST_MEETINGS).fetch_all(&database.read).await?;
    let meetings: Vec<_> = latest.into_iter().map(meeting).collect();
    let rest_ms = SHORTEST_REST_MS + meetings.len() as i64;
    let bank = report(&database.read).await?.puzzles;
    let rated = aside(move || {
        let bank: Result<Vec<Puzzle>, _> = bank.iter().map(|rated| rated.puzzle.parse()).collect();
        bank.map(|bank| rate(&bank, &meetings))
    });
    let BankReport { puzzles, weights, pupils } = rated.await?.map_err(Refusal::failure)?;

    let (mut transaction, _) = database.turn().await?;
    for (number, RatedPuzzle { predicted, rating, children, .. }) in (0_i64..).zip(puzzles) {
        let update = sqlx::query(
            "UPDATE bank SET predicted = $2, rating = $3, children = $4 WHERE number = $1",
        );
        let update = update.bind(number).bind(thousandths(predicted)).bind(thousandths(rating));
        update.bind(i64::from(children)).execute(&mut *transaction).await?;
    }
    let pupils: Vec<_> = pupils.iter().map(u32::to_string).collect();
    let update = sqlx::query(
        "UPDATE school SET weights = $1, pupils_by_level = $2, rated_ms = $3, next_rating_ms = $4",
    );
    let update = update.bind(weights.to_string()).bind(pupils.join(",")).bind(begun_ms);
    update.bind(now_ms() + rest_ms).execute(&mut *transaction).await?;
    Ok(transaction.commit().await?)
}
