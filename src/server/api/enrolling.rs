//! Keeps the pupils' rows in step with their classes' lists.

use std::collections::{BTreeMap, BTreeSet};

use super::stored::{self, Records};
use crate::classroom::school::enrolment::{Enrolled, class_in, enrolled};
use crate::classroom::school::messages::Cause;
use crate::server::database::Transaction;
use crate::server::refusal::{Answer, Refusal, aside};
use crate::server::secret;
use crate::text::Language;

const MOST_PUPILS_A_CLASS: usize = 500;

/// A class and a player.
type Seat = (i64, i64);

/// A pupil who leaves one of these classes for another keeps their card and their log. One of whom no
/// list speaks any more is deleted. Gives whether any was.
pub async fn follow_lists(
    transaction: &mut Transaction,
    language: Language,
    classes: &BTreeSet<i64>,
    restores: bool,
) -> Answer<bool> {
    let (mut listed, mut rows) = (BTreeMap::<Seat, Enrolled>::new(), Vec::new());
    for &class in classes {
        let records = stored::records(&mut **transaction, class, Records::WithoutWork).await?;
        let list = aside(move || enrolled(language, &class_in(records))).await?;
        if list.iter().filter(|pupil| pupil.is_here).count() > MOST_PUPILS_A_CLASS {
            return Err(Refusal::with(
                Cause::TooLarge,
                format_args!("at most {MOST_PUPILS_A_CLASS} pupils a class"),
            ));
        }
        listed.extend(list.into_iter().map(|pupil| ((class, pupil.id as i64), pupil)));
        let all = sqlx::query_as::<_, (i64, i64, i64, i64)>(
            "SELECT id, class, player, lesson_id FROM pupils WHERE class = $1",
        );
        rows.extend(all.bind(class).fetch_all(&mut **transaction).await?);
    }
    let mut vacant: BTreeSet<_> =
        listed.iter().filter(|(_, it)| it.is_here).map(|(&seat, _)| seat).collect();
    rows.iter().for_each(|&(_, class, player, _)| _ = vacant.remove(&(class, player)));

    let mut has_deleted = false;
    for (id, class, player, lesson_id) in rows {
        let own = listed.get(&(class, player));
        let moves_to = vacant
            .iter()
            .copied()
            .find(|seat| seat.1 == player && !own.is_some_and(|it| it.is_here));
        match (moves_to, own) {
            (Some(seat), _) => {
                vacant.remove(&seat);
                place(transaction, id, seat.0, &listed[&seat]).await?;
            }
            (None, Some(own)) if own.lesson_id as i64 != lesson_id => {
                place(transaction, id, class, own).await?
            }
            (None, Some(_)) => {}
            (None, None) => {
                sqlx::query("DELETE FROM pupils WHERE id = $1")
                    .bind(id)
                    .execute(&mut **transaction)
                    .await?;
                has_deleted = true;
                // An undo may only take them off the list again.
                if !restores {
                    let note = sqlx::query(
                        "INSERT INTO deleted_pupils VALUES ($1, $2) ON CONFLICT DO NOTHING",
                    );
                    note.bind(class).bind(player).execute(&mut **transaction).await?;
                }
            }
        }
    }
    for seat @ (class, player) in vacant {
        let Enrolled { lesson_id, lesson, .. } = &listed[&seat];
        let insert = sqlx::query("INSERT INTO pupils VALUES ($1, $2, $3, $4, $5, $6, '', 0, 0, 0)");
        let insert = insert.bind(secret::id()).bind(class).bind(player).bind(secret::token());
        insert.bind(*lesson_id as i64).bind(lesson).execute(&mut **transaction).await?;
    }
    Ok(has_deleted)
}

/// Those who were deleted from these classes, and have not been brought back.
pub async fn deleted(
    transaction: &mut Transaction,
    classes: &BTreeSet<i64>,
) -> sqlx::Result<BTreeSet<Seat>> {
    let mut all = BTreeSet::new();
    for class in classes {
        let gone = sqlx::query_as::<_, Seat>(
            "SELECT class, player FROM deleted_pupils WHERE class = $1
             AND player NOT IN (SELECT player FROM pupils WHERE class = $1)",
        );
        all.extend(gone.bind(class).fetch_all(&mut **transaction).await?);
    }
    Ok(all)
}

async fn place(
    transaction: &mut Transaction,
    id: i64,
    class: i64,
    pupil: &Enrolled,
) -> sqlx::Result<()> {
    let update =
        sqlx::query("UPDATE pupils SET class = $2, lesson_id = $3, lesson = $4 WHERE id = $1");
    let update = update.bind(id).bind(class).bind(pupil.lesson_id as i64).bind(&pupil.lesson);
    update.execute(&mut **transaction).await.map(drop)
}
