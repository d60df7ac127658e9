//! For tests, in which storage answers at once.

use std::task::{Context, Poll, Waker};

use super::backend::Memory;
use super::job::{Job, News};
use super::keeper::Keeper;

pub fn at_once<T>(future: impl Future<Output = T>) -> T {
    match std::pin::pin!(future).poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(result) => result,
        Poll::Pending => panic!("a backend in memory kept a job waiting"),
    }
}

impl Memory {
    pub fn run<J: Job>(&mut self, job: J) -> Vec<J::Reply> {
        let outcome = at_once(Keeper::new(job.shelf()).run(self, Some(job)));
        let reply = |news| if let News::Reply(reply) = news { Some(reply) } else { None };
        outcome.news.into_iter().filter_map(reply).collect()
    }
}
