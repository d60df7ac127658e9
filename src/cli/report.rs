//! `petalogic report`

use std::fmt;

use super::failure::Failure;
use super::logs::Files;
use super::output::{Output, printable};
use crate::classroom::totals::{PupilTotals, totals};

impl fmt::Display for PupilTotals<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { answers, right, wrong, timeouts, skipped, .. } = *self;
        let seconds = self.time_ms as f64 / answers as f64 / 1000.0;
        write!(
            f,
            "{:<24} {right:>4} of {answers:>4} right ({:>3}%)",
            printable(self.pupil),
            (100 * right + answers / 2) / answers
        )?;
        write!(f, ", {wrong} wrong, {timeouts} timed out, {skipped} skipped, {seconds:.1} s each")
    }
}

pub fn run(files: &Files, output: &mut Output) -> Result<(), Failure> {
    Ok(totals(&files.merged()?).iter().try_for_each(|totals| output.print(totals))?)
}
