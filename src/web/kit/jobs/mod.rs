//! Long work in a worker, which runs the page's own script. Cancelling ends the worker.

mod handle;
mod hook;
mod job;
mod progress;
mod serve;

pub use handle::warm_up;
pub use hook::use_job;
pub use job::{Job, Progress};
pub use serve::{Runner, runner, serve};
