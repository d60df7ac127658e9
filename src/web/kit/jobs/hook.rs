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

/// The job starts in a worker whenever it changes.
#[hook]
pub fn use_job<J>(job: Option<J>) -> Work<J::Output>
where
    J: Job,
{
    use_work(job, start::<J>)
}

/// `start` gives what ends the work.
#[hook]
pub(super) fn use_work<Input, Output, Start>(input: Option<Input>, start: Start) -> Work<Output>
where
    Input: Clone + PartialEq + 'static,
    Output: 'static,
    Start: FnOnce(&Input, Callback<Stage<Output>>) -> Box<dyn FnOnce()> + 'static,
{
    let cancelled = use_state(|| None::<Input>);
    let latest = use_state(|| None::<(Input, Stage<Output>)>);
    let wanted = input.clone().filter(|input| cancelled.as_ref() != Some(input));
    use_effect_with(wanted.clone(), {
        let latest = latest.setter();
        move |wanted| {
            let end = wanted.as_ref().map(|input| {
                let asked = input.clone();
                start(input, Callback::from(move |stage| latest.set(Some((asked.clone(), stage)))))
            });
            move || end.into_iter().for_each(|end| end())
        }
    });
    let stage = match (&wanted, &*latest) {
        (None, _) if input.is_some() => Stage::Cancelled,
        (None, _) => Stage::Idle,
        (Some(wanted), Some((asked, stage))) if wanted == asked => stage.clone(),
        _ => Stage::Running(0.0),
    };
    Work { stage, stop: Callback::from(move |stop| cancelled.set(input.clone().filter(|_| stop))) }
}

fn start<J: Job>(job: &J, tell: Callback<Stage<J::Output>>) -> Box<dyn FnOnce()> {
    let listen = tell.filter_reform(|report| match report {
        Report::Ready => None,
        Report::Progress(share) => Some(Stage::Running(share)),
        Report::Done(bytes) => {
            Some(match bytes.and_then(|bytes| postcard::from_bytes(&bytes).ok()) {
                Some(output) => Stage::Done(Rc::new(output)),
                None => Stage::Failed,
            })
        }
    });
    let handle =
        Handle::start(job, Callback::from(move |report| listen.emit(report).unwrap_or(())));
    if handle.is_none() {
        tell.emit(Stage::Failed);
    }
    Box::new(move || handle.into_iter().for_each(Handle::release))
}
