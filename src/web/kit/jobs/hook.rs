//! A job as a view sees it.

use std::rc::Rc;

use yew::prelude::*;

use super::handle::Handle;
use super::job::{Job, Report};

pub struct Work<Output> {
    pub(super) stage: Stage<Output>,
    /// Cancels the job, or with false starts it again.
    pub(super) stop: Callback<bool>,
}

pub(super) enum Stage<Output> {
    Idle,
    /// With the share that is done.
    Running(f64),
    Done(Rc<Output>),
    Cancelled,
    Failed,
}

impl<Output> Clone for Stage<Output> {
    fn clone(&self) -> Self {
        match self {
            Self::Idle => Self::Idle,
            Self::Running(share) => Self::Running(*share),
            Self::Done(output) => Self::Done(output.clone()),
            Self::Cancelled => Self::Cancelled,
            Self::Failed => Self::Failed,
        }
    }
}

impl<Output> Work<Output> {
    pub fn output(&self) -> Option<Rc<Output>> {
        if let Stage::Done(output) = &self.stage { Some(output.clone()) } else { None }
    }
}

/// The job starts whenever it changes.
#[hook]
pub fn use_job<J>(job: Option<J>) -> Work<J::Output>
where
    J: Job,
{
    let cancelled = use_state(|| None::<J>);
    let latest = use_state(|| None::<(J, Stage<J::Output>)>);
    let wanted = job.clone().filter(|job| cancelled.as_ref() != Some(job));
    use_effect_with(wanted.clone(), {
        let latest = latest.setter();
        move |job| {
            let handle = job.as_ref().and_then(|job| start(job, latest));
            move || handle.into_iter().for_each(Handle::release)
        }
    });
    let stage = match (&wanted, &*latest) {
        (None, _) if job.is_some() => Stage::Cancelled,
        (None, _) => Stage::Idle,
        (Some(wanted), Some((asked, stage))) if wanted == asked => stage.clone(),
        _ => Stage::Running(0.0),
    };
    Work { stage, stop: Callback::from(move |stop| cancelled.set(job.clone().filter(|_| stop))) }
}

fn start<J: Job>(job: &J, latest: UseStateSetter<Option<(J, Stage<J::Output>)>>) -> Option<Handle> {
    let asked = job.clone();
    let listen = Callback::from(move |report| {
        let stage = match report {
            Report::Ready => return,
            Report::Progress(share) => Stage::Running(share),
            Report::Done(bytes) => {
                match bytes.and_then(|bytes| postcard::from_bytes(&bytes).ok()) {
                    Some(output) => Stage::Done(Rc::new(output)),
                    None => Stage::Failed,
                }
            }
        };
        latest.set(Some((asked.clone(), stage)));
    });
    let handle = Handle::start(job, listen.clone());
    if handle.is_none() {
        listen.emit(Report::Done(None));
    }
    handle
}
