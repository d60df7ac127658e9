//! Long work in a worker, which runs the page's own script. Cancelling ends the worker.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use gloo_events::EventListener;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsCast;
use web_sys::{
    DedicatedWorkerGlobalScope, HtmlScriptElement, MessageEvent, Worker, WorkerOptions, WorkerType,
};
use yew::prelude::*;

use crate::web::browser::page;

const PROGRESS_EVERY_MS: u64 = 100;

/// Is told the share that is done.
pub type Progress<'a> = &'a (dyn Fn(f64) + Sync);

pub trait Job: Clone + PartialEq + Serialize + DeserializeOwned + 'static {
    type Output: Serialize + DeserializeOwned;
    /// Tells the page's jobs apart.
    const NAME: &str;

    /// None if the job's text cannot be read, which the page never lets happen.
    fn run(self, progress: Progress) -> Option<Self::Output>;
}

pub enum Work<Output> {
    Idle,
    /// With the share that is done.
    Running(f64),
    Done(Rc<Output>),
    Cancelled,
    Failed,
}

#[derive(Serialize, Deserialize)]
enum Report {
    Ready,
    Progress(f64),
    Done(Option<Vec<u8>>),
}

/// Runs the request if it is for this sort of job.
pub type Runner = fn(&str, &[u8], Progress) -> Option<Vec<u8>>;

pub fn runner<J: Job>(name: &str, job: &[u8], progress: Progress) -> Option<Vec<u8>> {
    let job: J = postcard::from_bytes(job).ok().filter(|_| name == J::NAME)?;
    postcard::to_allocvec(&job.run(progress)?).ok()
}

fn packed(message: &impl Serialize) -> js_sys::Uint8Array {
    postcard::to_allocvec(message).unwrap_or_default()[..].into()
}

fn unpacked<T: DeserializeOwned>(event: &web_sys::Event) -> Option<T> {
    postcard::from_bytes(
        &js_sys::Uint8Array::new(&event.dyn_ref::<MessageEvent>()?.data()).to_vec(),
    )
    .ok()
}

/// In a worker it takes jobs from now on. In a page it starts a worker for the first job, and gives false.
pub fn serve(runners: &'static [Runner]) -> bool {
    if web_sys::window().is_some() {
        SPARE.set(Hand::hire());
        return false;
    }
    let scope = || js_sys::global().unchecked_into::<DedicatedWorkerGlobalScope>();
    let tell = move |report: &Report| drop(scope().post_message(&packed(report)));
    let listener = EventListener::new(&scope(), "message", move |event| {
        let Some((name, job)) = unpacked::<(String, Vec<u8>)>(event) else { return };
        let now_ms = || js_sys::Date::now() as u64;
        let told_ms = AtomicU64::new(now_ms());
        let progress = |share| {
            if now_ms().abs_diff(told_ms.load(Relaxed)) >= PROGRESS_EVERY_MS {
                told_ms.store(now_ms(), Relaxed);
                tell(&Report::Progress(share));
            }
        };
        tell(&Report::Done(runners.iter().find_map(|run| run(&name, &job, &progress))));
    });
    listener.forget();
    tell(&Report::Ready);
    true
}

thread_local! {
    /// A worker with nothing to do, since starting one takes longer than most jobs.
    static SPARE: RefCell<Option<Hand>> = const { RefCell::new(None) };
}

/// A worker, which ends when this is dropped.
struct Hand {
    worker: Worker,
    desk: Rc<RefCell<Desk>>,
    _listeners: [EventListener; 2],
}

#[derive(Default)]
struct Desk {
    is_ready: bool,
    is_busy: bool,
    has_failed: bool,
    unsent: Option<js_sys::Uint8Array>,
    listen: Callback<Report>,
}

impl Hand {
    fn hire() -> Option<Self> {
        let script: HtmlScriptElement =
            page::document().query_selector("script[type=module][src]").ok()??.unchecked_into();
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let (worker, desk) = (
            Worker::new_with_options(&script.src(), &options).ok()?,
            Rc::new(RefCell::new(Desk::default())),
        );
        let listener = |name| {
            let (worker, shared) = (worker.clone(), desk.clone());
            EventListener::new(&worker.clone(), name, move |event| {
                let (report, mut desk) = (unpacked(event), shared.borrow_mut());
                match report {
                    Some(Report::Ready) => desk.is_ready = true,
                    Some(Report::Progress(_)) => {}
                    Some(Report::Done(_)) => desk.is_busy = false,
                    None => desk.has_failed = true,
                }
                desk.unsent.take().map(|job| worker.post_message(&job));
                desk.listen.emit(report.unwrap_or(Report::Done(None)));
            })
        };
        Some(Self { _listeners: [listener("message"), listener("error")], worker, desk })
    }

    fn start<J: Job>(job: &J, listen: Callback<Report>) -> Option<Self> {
        let hand =
            SPARE.take().filter(|hand| !hand.desk.borrow().has_failed).or_else(Self::hire)?;
        let (request, mut desk) =
            (packed(&(J::NAME, postcard::to_allocvec(job).ok()?)), hand.desk.borrow_mut());
        (desk.listen, desk.is_busy) = (listen, true);
        if desk.is_ready {
            hand.worker.post_message(&request).ok()?;
        } else {
            desk.unsent = Some(request);
        }
        drop(desk);
        Some(hand)
    }

    /// Keeps it for the next job, unless it is still at work.
    fn release(self) {
        let mut desk = self.desk.borrow_mut();
        let is_free = desk.unsent.take().is_some() || !desk.is_busy;
        desk.listen = Callback::noop();
        drop(desk);
        if is_free {
            SPARE.set(Some(self));
        }
    }
}

impl Drop for Hand {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

/// The state of the job, which starts whenever it changes, and a switch that cancels it or starts it again.
#[hook]
pub fn use_job<J>(job: Option<J>) -> (Work<J::Output>, Callback<bool>)
where
    J: Job,
{
    let cancelled = use_state(|| None::<J>);
    let latest = use_state(|| None::<(J, Result<Option<Rc<J::Output>>, f64>)>);
    let wanted = job.clone().filter(|job| cancelled.as_ref() != Some(job));
    use_effect_with(wanted.clone(), {
        let latest = latest.setter();
        move |job| {
            let hand = job.as_ref().and_then(|job| {
                let asked = job.clone();
                let listen = Callback::from(move |report| match report {
                    Report::Ready => {}
                    Report::Progress(share) => latest.set(Some((asked.clone(), Err(share)))),
                    Report::Done(bytes) => {
                        let output = bytes.and_then(|bytes| postcard::from_bytes(&bytes).ok());
                        latest.set(Some((asked.clone(), Ok(output.map(Rc::new)))));
                    }
                });
                Hand::start(job, listen.clone()).or_else(|| {
                    listen.emit(Report::Done(None));
                    None
                })
            });
            move || hand.into_iter().for_each(Hand::release)
        }
    });
    let work = match (&wanted, &*latest) {
        (None, _) if job.is_some() => Work::Cancelled,
        (None, _) => Work::Idle,
        (Some(wanted), Some((asked, state))) if wanted == asked => match state {
            Ok(output) => output.clone().map_or(Work::Failed, Work::Done),
            Err(share) => Work::Running(*share),
        },
        _ => Work::Running(0.0),
    };
    (work, Callback::from(move |stop: bool| cancelled.set(job.clone().filter(|_| stop))))
}
