//! Long work in slices, between which the page stays alive. Unlike a worker, this also runs from a
//! disk, in a sandbox and under any host's Content Security Policy.

use std::cell::RefCell;
use std::pin::{Pin, pin};
use std::rc::{Rc, Weak};
use std::task::Poll;

use gloo_timers::callback::Timeout;
use gloo_timers::future::TimeoutFuture;
use yew::Callback;

use super::page;
use crate::engine::pause::{Share, advance};

/// Leaves a slow tablet the time to draw within a tenth of a second.
const SLICE_MS: u64 = 25;

pub type Boxed<Output> = Pin<Box<dyn Future<Output = Output>>>;

pub enum Report<Output> {
    /// With the share that is done.
    Working(f64),
    Done(Output),
}

/// The work ends when this is dropped.
pub struct Slices<Output>(#[expect(dead_code)] Rc<RefCell<Running<Output>>>);

struct Running<Output> {
    work: Boxed<Output>,
    share: Rc<Share>,
    tell: Callback<Report<Output>>,
    next: Option<Timeout>,
}

impl<Output: 'static> Slices<Output> {
    /// Does the first slice at once, and gives the result if that was all.
    pub fn start(
        work: impl FnOnce(Rc<Share>) -> Boxed<Output>,
        tell: Callback<Report<Output>>,
    ) -> Result<Output, Self> {
        let share = Rc::new(Share::default());
        let running =
            Rc::new(RefCell::new(Running { work: work(share.clone()), share, tell, next: None }));
        match slice(&running) {
            Report::Done(output) => Ok(output),
            Report::Working(_) => Err(Self(running)),
        }
    }
}

/// For work that nobody watches or cancels.
pub async fn in_slices<Output>(work: impl Future<Output = Output>) -> Output {
    let mut work = pin!(work);
    loop {
        if let Some(output) = for_a_while(work.as_mut()) {
            return output;
        }
        TimeoutFuture::new(0).await;
    }
}

fn for_a_while<Output>(
    mut work: Pin<&mut (impl Future<Output = Output> + ?Sized)>,
) -> Option<Output> {
    let until_ms = page::now().clock_ms + SLICE_MS;
    while page::now().clock_ms < until_ms {
        if let Poll::Ready(output) = advance(work.as_mut()) {
            return Some(output);
        }
    }
    None
}

fn slice<Output: 'static>(shared: &Rc<RefCell<Running<Output>>>) -> Report<Output> {
    let mut running = shared.borrow_mut();
    if let Some(output) = for_a_while(running.work.as_mut()) {
        return Report::Done(output);
    }
    let later = Rc::downgrade(shared);
    running.next = Some(Timeout::new(0, move || go_on(&later)));
    Report::Working(running.share.get())
}

fn go_on<Output: 'static>(running: &Weak<RefCell<Running<Output>>>) {
    if let Some(running) = running.upgrade() {
        let tell = running.borrow().tell.clone();
        tell.emit(slice(&running));
    }
}
