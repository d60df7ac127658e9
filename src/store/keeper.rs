//! The one policy for a shelf that fails: try again, carry on from memory, say so, and write
//! everything once it works.
//!
//! The memory is a backlog of jobs, not of records. Each later transaction runs those jobs again
//! first, so that they merge with whatever other tabs have stored meanwhile.

use super::backend::Backend;
use super::job::{Job, News, Shelf};
use super::records::{Change, Records, Unread};

const FIRST_RETRY_MS: u32 = 500;
const SLOWEST_RETRY_MS: u32 = 8000;

pub struct Keeper<J> {
    shelf: Shelf,
    backlog: Vec<J>,
    /// Some while the shelf is failing.
    retry_ms: Option<u32>,
}

pub struct Outcome<J: Job> {
    pub news: Vec<News<J::Reply>>,
    /// What was stored, for other pages to hear of.
    pub changes: Vec<Change>,
    /// To be run next, each on its own shelf.
    pub follow_ups: Vec<J>,
}

struct Attempt<Reply> {
    replies: Vec<Reply>,
    /// Whether the last job has anything to store.
    is_touched: bool,
    changes: Vec<Change>,
    is_whole: bool,
    is_stored: bool,
}

impl<J: Job> Keeper<J> {
    pub fn new(shelf: Shelf) -> Self {
        Self { shelf, backlog: Vec::new(), retry_ms: None }
    }

    /// When to call [`Self::run`] without a job.
    pub fn retry_in_ms(&self) -> Option<u32> {
        self.retry_ms
    }

    /// A job gives its replies once, whether or not it could be stored.
    pub async fn run(&mut self, backend: &mut impl Backend, job: Option<J>) -> Outcome<J> {
        let was_failing = self.retry_ms.is_some();
        let mut attempt = self.attempt(backend, job.as_ref()).await;
        if !attempt.is_stored && !was_failing {
            attempt = self.attempt(backend, job.as_ref()).await;
        }
        let Attempt { replies, is_touched, mut changes, is_whole, is_stored } = attempt;
        let mut news: Vec<_> = replies.into_iter().map(News::Reply).collect();
        if was_failing == is_stored {
            news.push(News::Failing(self.shelf, !is_stored));
            news.extend(is_stored.then_some(News::Changed));
        }
        if is_stored {
            self.retry_ms = None;
            let follow_ups = self.backlog.drain(..).chain(job).filter_map(J::afterwards).collect();
            return Outcome { news, changes, follow_ups };
        }

        // Where storage is full, deleting must still make room.
        changes.retain(|change| matches!(change, Change::Remove(_)));
        if !(is_whole
            && !changes.is_empty()
            && backend.begin().await
            && backend.write(&changes).await)
        {
            changes.clear();
        }
        self.retry_ms = Some(match (self.retry_ms, &job) {
            (Some(ms), None) => SLOWEST_RETRY_MS.min(2 * ms),
            (ms, _) => ms.unwrap_or(FIRST_RETRY_MS),
        });
        if let Some(mut job) = job.filter(|_| is_touched) {
            self.backlog.retain(|earlier| !job.absorb(earlier));
            self.backlog.push(job);
        }
        Outcome { news, changes, follow_ups: Vec::new() }
    }

    async fn attempt(&self, backend: &mut impl Backend, job: Option<&J>) -> Attempt<J::Reply> {
        let mut records = Records::new(backend.begin().await);
        for earlier in &self.backlog {
            run_on(&mut records, backend, earlier).await;
        }
        records.take_touched();
        let replies = match job {
            Some(job) => run_on(&mut records, backend, job).await,
            None => Vec::new(),
        };
        let (is_touched, is_whole) = (records.take_touched(), records.is_whole());
        let changes = records.into_changes();
        let is_stored = is_whole && (changes.is_empty() || backend.write(&changes).await);
        Attempt { replies, is_touched, changes, is_whole, is_stored }
    }
}

async fn run_on<J: Job>(
    records: &mut Records,
    backend: &mut impl Backend,
    job: &J,
) -> Vec<J::Reply> {
    loop {
        match job.run(records) {
            Ok(replies) => return replies,
            Err(Unread(prefixes)) => {
                let found = if records.is_whole() { backend.read(&prefixes).await } else { None };
                records.add(prefixes, found);
            }
        }
    }
}
