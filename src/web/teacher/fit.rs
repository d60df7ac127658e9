//! Calibration, as the worker takes it.

use serde::{Deserialize, Serialize};

use crate::classroom::fitting::{Fitted, Sources, fit_files};
use crate::text::Language;
use crate::web::kit::jobs::{Job, Progress};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Fit {
    /// Makes it another job than the one that was cancelled.
    attempt: u32,
    tag: String,
    /// The worker has fetched none.
    words: String,
    sources: Sources,
}

impl Fit {
    pub fn new(language: Language, attempt: u32, sources: Sources) -> Self {
        Self {
            attempt,
            tag: language.tag().to_owned(),
            words: language.words().to_owned(),
            sources,
        }
    }
}

impl Job for Fit {
    /// A fault is in words.
    type Output = Result<Fitted, String>;
    const NAME: &str = "fit";

    fn run(self, progress: Progress) -> Option<Self::Output> {
        let language = Language::from_tag(&self.tag)?;
        language.install(self.words);
        Some(fit_files(language, &self.sources, progress))
    }
}
