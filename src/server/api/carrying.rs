//! Brings what pupils have handed in to their logs, and so to their devices.

use std::collections::BTreeMap;

use super::stored::{self, Records};
use crate::classroom::school::enrolment::{carried, class_in, handed_in};
use crate::classroom::school::scoring;
use crate::server::refusal::{Answer, aside};
use crate::server::school::School;
use crate::server::shelving::Delivery;

/// Always the level and the chapters. The answers themselves go only `with_answers`, since they cannot be
/// taken out of a log again when a hand-in turns out to be another child's.
pub async fn to_devices(school: &School, class: i64, with_answers: bool) -> Answer<()> {
    let from = &school.database.read;
    let records = stored::records(from, class, Records::All).await?;
    let all = sqlx::query_as("SELECT player, id, entries FROM pupils WHERE class = $1").bind(class);
    let by_player = |(player, id, entries): (i64, i64, i64)| (player as u64, (id, entries as u64));
    let pupils: BTreeMap<_, _> = all.fetch_all(from).await?.into_iter().map(by_player).collect();
    let deliveries = aside(move || {
        let class = class_in(records);
        let mut all = if with_answers { handed_in(&class) } else { Vec::new() };
        let levels = carried(&class, |player| pupils.get(&player).map_or(0, |it| it.1));
        all.extend(levels.into_iter().map(|(player, record)| (player, vec![record])));
        let delivery = |(player, records): (u64, Vec<String>)| {
            let entries = records.iter().filter_map(|record| scoring::check(record).ok()).collect();
            Some(Delivery {
                pupil: pupils.get(&player)?.0,
                entries,
                profile: None,
                is_present: false,
            })
        };
        all.into_iter().filter_map(delivery).filter(|it| !it.entries.is_empty()).collect::<Vec<_>>()
    });
    // One at a time, so that pupils who are playing get their turn.
    for delivery in deliveries.await? {
        school.intake.deliver(delivery).await?;
    }
    Ok(())
}
