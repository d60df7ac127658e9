//! Long work in a worker, which runs the page's own script. Cancelling ends the worker.
//! Work whose result cannot cross to another thread is done in slices instead.

mod handle;
mod hook;
mod job;
mod progress;
mod serve;
mod sliced;

pub use handle::warm_up;
pub use hook::{Work, use_job};
pub use job::{Job, Progress};
pub use serve::{Runner, runner, serve};
pub use sliced::use_sliced;
