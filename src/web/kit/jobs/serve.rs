//! The worker's side.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::DedicatedWorkerGlobalScope;

use super::job::{Job, Progress, Report, packed, unpacked};

const PROGRESS_EVERY_MS: u64 = 100;

/// Runs the request if it is for this sort of job.
pub type Runner = fn(&str, &[u8], Progress) -> Option<Vec<u8>>;

pub fn runner<J: Job>(name: &str, job: &[u8], progress: Progress) -> Option<Vec<u8>> {
    let job: J = postcard::from_bytes(job).ok().filter(|_| name == J::NAME)?;
    postcard::to_allocvec(&job.run(progress)?).ok()
}

/// In a worker it takes jobs from now on. In a page it gives false.
pub fn serve(runners: &'static [Runner]) -> bool {
    if web_sys::window().is_some() {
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
