//! The page's hold on a worker.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{HtmlScriptElement, Worker, WorkerOptions, WorkerType};
use yew::Callback;

use super::job::{Job, Report, packed, unpacked};
use crate::web::browser::page;

/// A view has at most two jobs at a time.
const MOST_SPARE: usize = 2;

thread_local! {
    /// Workers with nothing to do, since starting one takes longer than most jobs.
    static SPARE: RefCell<Vec<Handle>> = const { RefCell::new(Vec::new()) };
}

/// Starts the workers ahead of the first jobs.
pub fn warm_up() {
    SPARE.set((0..MOST_SPARE).filter_map(|_| Handle::spawn()).collect());
}

/// The worker ends when this is dropped.
pub(super) struct Handle {
    worker: Worker,
    status: Rc<RefCell<Status>>,
    _listeners: [EventListener; 2],
}

#[derive(Default)]
struct Status {
    is_ready: bool,
    is_busy: bool,
    has_failed: bool,
    unsent: Option<js_sys::Uint8Array>,
    listen: Callback<Report>,
}

impl Handle {
    fn spawn() -> Option<Self> {
        // A page in one file names a copy of its script, since a disk serves no modules.
        let worker = match page::frame().get_attribute("data-worker") {
            Some(copy) => Worker::new(&copy).ok()?,
            None => {
                let script = page::document().query_selector("script[type=module][src]").ok()??;
                let options = WorkerOptions::new();
                options.set_type(WorkerType::Module);
                Worker::new_with_options(
                    &script.unchecked_into::<HtmlScriptElement>().src(),
                    &options,
                )
                .ok()?
            }
        };
        let status = Rc::new(RefCell::new(Status::default()));
        let listener = |name| {
            let (worker, shared) = (worker.clone(), status.clone());
            EventListener::new(&worker.clone(), name, move |event| {
                let report = unpacked(event);
                let mut status = shared.borrow_mut();
                match report {
                    Some(Report::Ready) => status.is_ready = true,
                    Some(Report::Progress(_)) => {}
                    Some(Report::Done(_)) => status.is_busy = false,
                    None => status.has_failed = true,
                }
                status.unsent.take().map(|job| worker.post_message(&job));
                // Listening draws the page at once, which may release this very handle.
                let listen = status.listen.clone();
                drop(status);
                listen.emit(report.unwrap_or(Report::Done(None)));
            })
        };
        Some(Self { _listeners: [listener("message"), listener("error")], worker, status })
    }

    pub fn start<J: Job>(job: &J, listen: Callback<Report>) -> Option<Self> {
        let spare =
            SPARE.with_borrow_mut(Vec::pop).filter(|handle| !handle.status.borrow().has_failed);
        let handle = spare.or_else(Self::spawn)?;
        let request = packed(&(J::NAME, postcard::to_allocvec(job).ok()?));
        let mut status = handle.status.borrow_mut();
        status.listen = listen;
        status.is_busy = true;
        if status.is_ready {
            handle.worker.post_message(&request).ok()?;
        } else {
            status.unsent = Some(request);
        }
        drop(status);
        Some(handle)
    }

    /// Keeps it for the next job, unless it is still at work.
    pub fn release(self) {
        let mut status = self.status.borrow_mut();
        let is_free = status.unsent.take().is_some() || !status.is_busy;
        status.listen = Callback::noop();
        drop(status);
        if is_free && SPARE.with_borrow(Vec::len) < MOST_SPARE {
            SPARE.with_borrow_mut(|spare| spare.push(self));
        }
    }
}

impl Drop for Handle {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}
