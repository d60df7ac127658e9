//! Each pupil's totals.

use serde::Serialize;

use super::log::Log;
use crate::game::answer::Outcome;

#[derive(Debug, Default, Serialize)]
pub struct PupilTotals<'a> {
    pub pupil: &'a str,
    pub answers: u64,
    pub right: u64,
    pub wrong: u64,
    pub timeouts: u64,
    pub skipped: u64,
    pub time_ms: u64,
}

pub fn totals(log: &Log) -> Vec<PupilTotals<'_>> {
    let mut all: Vec<_> =
        log.pupils.iter().map(|pupil| PupilTotals { pupil, ..PupilTotals::default() }).collect();
    for answer in &log.answers {
        let totals = &mut all[answer.pupil as usize];
        totals.answers += 1;
        totals.time_ms += u64::from(answer.time_ms);
        *match answer.outcome {
            Outcome::Right => &mut totals.right,
            Outcome::Wrong => &mut totals.wrong,
            Outcome::Timeout => &mut totals.timeouts,
            Outcome::Skipped => &mut totals.skipped,
        } += 1;
    }
    all
}
