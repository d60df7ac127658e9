//! Long work that can be done a slice at a time. It is `async` only so that it can stop at a
//! [`pause`]: nothing here waits for anything.

use std::cell::Cell;
use std::future::poll_fn;
use std::pin::{Pin, pin};
use std::task::{Context, Poll, Waker};

/// Where work writes the share of it that is done.
pub type Share = Cell<f64>;

/// Lets a page draw, or drop the work. There is at most a millisecond or two between two of these.
pub async fn pause() {
    let mut has_paused = false;
    poll_fn(
        |_| if std::mem::replace(&mut has_paused, true) { Poll::Ready(()) } else { Poll::Pending },
    )
    .await
}

/// Works until the next pause, or to the end.
pub fn advance<T>(work: Pin<&mut (impl Future<Output = T> + ?Sized)>) -> Poll<T> {
    work.poll(&mut Context::from_waker(Waker::noop()))
}

pub fn finish<T>(work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    loop {
        if let Poll::Ready(result) = advance(work.as_mut()) {
            return result;
        }
    }
}
