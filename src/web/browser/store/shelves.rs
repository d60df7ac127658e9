//! A queue of jobs for each shelf, so that each job sees those before it.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;
use std::task::{Context, Waker};

use gloo_timers::callback::Timeout;
use yew::Callback;

use super::neighbours::Neighbours;
use super::place::Place;
use crate::store::{Change, Job, Keeper, Memory, News, Shelf};

pub struct Store<J: Job + 'static>(Rc<Shared<J>>);

struct Shared<J: Job> {
    lanes: [Lane<J>; 3],
    tell: Callback<News<J::Reply>>,
    neighbours: Option<Neighbours>,
}

struct Lane<J> {
    /// None asks only for another try at what has failed.
    waiting: RefCell<VecDeque<Option<J>>>,
    /// Taken while a task works through the queue.
    worker: Cell<Option<(Keeper<J>, Place)>>,
    retry: Cell<Option<Timeout>>,
}

impl<J: Job + 'static> Store<J> {
    pub fn on_device(tell: Callback<News<J::Reply>>) -> Self {
        let hear = tell.clone();
        let neighbours = Neighbours::new(move |key| {
            if J::follows(&key) {
                hear.emit(News::Changed);
            }
        });
        Self::new(tell, Place::on_device, Some(neighbours))
    }

    pub fn in_memory(tell: Callback<News<J::Reply>>) -> Self {
        Self::new(tell, |_| Place::Memory(Memory::default()), None)
    }

    /// Only the large shelf keeps a job waiting. On the others it is done when this returns.
    pub fn run(&self, job: J) {
        self.0.queue(job.shelf(), Some(job));
    }

    /// For running jobs from elsewhere, while the store lasts.
    pub fn handle(&self) -> Callback<J> {
        let shared = Rc::downgrade(&self.0);
        Callback::from(move |job: J| {
            if let Some(shared) = shared.upgrade() {
                shared.queue(job.shelf(), Some(job));
            }
        })
    }

    fn new(
        tell: Callback<News<J::Reply>>,
        place: fn(Shelf) -> Place,
        neighbours: Option<Neighbours>,
    ) -> Self {
        let lanes = Shelf::ALL.map(|shelf| Lane {
            waiting: RefCell::default(),
            worker: Cell::new(Some((Keeper::new(shelf), place(shelf)))),
            retry: Cell::new(None),
        });
        Self(Rc::new(Shared { lanes, tell, neighbours }))
    }
}

/// A last try at what has failed.
impl<J: Job + 'static> Drop for Store<J> {
    fn drop(&mut self) {
        for shelf in Shelf::ALL {
            if self.0.lanes[shelf as usize].retry.take().is_some() {
                self.0.queue(shelf, None);
            }
        }
    }
}

impl<J: Job + 'static> Shared<J> {
    fn queue(self: &Rc<Self>, shelf: Shelf, job: Option<J>) {
        let lane = &self.lanes[shelf as usize];
        lane.waiting.borrow_mut().push_back(job);
        let Some(worker) = lane.worker.take() else { return };
        let mut work = Box::pin(self.clone().work(shelf, worker));
        if work.as_mut().poll(&mut Context::from_waker(Waker::noop())).is_pending() {
            yew::platform::spawn_local(work);
        }
    }

    async fn work(self: Rc<Self>, shelf: Shelf, (mut keeper, mut place): (Keeper<J>, Place)) {
        let lane = &self.lanes[shelf as usize];
        let next = || lane.waiting.borrow_mut().pop_front();
        while let Some(job) = next() {
            let outcome = keeper.run(&mut place, job).await;
            outcome.follow_ups.into_iter().for_each(|job| self.queue(job.shelf(), Some(job)));
            let followed = outcome.changes.iter().map(Change::key).find(|key| J::follows(key));
            if let (Some(neighbours), Some(key)) = (&self.neighbours, followed) {
                neighbours.tell(key);
            }
            outcome.news.into_iter().for_each(|news| self.tell.emit(news));
        }
        let shared = Rc::downgrade(&self);
        let retry = move || shared.upgrade().iter().for_each(|shared| shared.queue(shelf, None));
        lane.retry.set(keeper.retry_in_ms().map(|ms| Timeout::new(ms, retry)));
        lane.worker.set(Some((keeper, place)));
    }
}
