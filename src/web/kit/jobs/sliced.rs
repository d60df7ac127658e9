//! Work that is done in the page, a slice at a time.

use std::rc::Rc;

use yew::prelude::*;

use super::hook::{Stage, Work, use_work};
use crate::engine::pause::Share;
use crate::web::browser::slices::{Boxed, Report, Slices};

/// The work starts whenever its input changes. Short work is done before the page is painted.
#[hook]
pub fn use_sliced<Input, Output>(
    input: Option<Input>,
    work: fn(Input, Rc<Share>) -> Boxed<Output>,
) -> Work<Output>
where
    Input: Clone + PartialEq + 'static,
    Output: 'static,
{
    use_work(input, move |input: &Input, tell: Callback<Stage<Output>>| {
        let listen = tell.reform(|report| match report {
            Report::Working(share) => Stage::Running(share),
            Report::Done(output) => Stage::Done(Rc::new(output)),
        });
        let started = Slices::start(|share| work(input.clone(), share), listen.clone());
        let slices = started.map(|output| listen.emit(Report::Done(output))).err();
        Box::new(move || drop(slices)) as Box<dyn FnOnce()>
    })
}
