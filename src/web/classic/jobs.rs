//! The coach's work, as the worker takes it. Problems and codes travel in the notation.

use serde::{Deserialize, Serialize};

use crate::engine::strategy::Method;
use crate::game::classic::coach;
use crate::web::kit::jobs::{Job, Progress};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Suggest(pub String, pub Method);

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Survey(pub String);

/// With the secret, if it is known.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Review(pub String, pub Option<String>);

impl Job for Suggest {
    /// The guess, and whether it comes from a sample.
    type Output = (String, bool);
    const NAME: &str = "suggest";

    fn run(self, progress: Progress) -> Option<Self::Output> {
        let suggestion = coach::suggestion(&self.0.parse().ok()?, self.1, progress)?;
        Some((suggestion.guess.to_string(), suggestion.sampled))
    }
}

impl Job for Survey {
    type Output = coach::Survey;
    const NAME: &str = "survey";

    fn run(self, _: Progress) -> Option<Self::Output> {
        Some(coach::survey(&self.0.parse().ok()?))
    }
}

impl Job for Review {
    type Output = Vec<coach::Appraisal>;
    const NAME: &str = "review";

    fn run(self, progress: Progress) -> Option<Self::Output> {
        Some(coach::review(
            &self.0.parse().ok()?,
            self.1.and_then(|secret| secret.parse().ok()),
            progress,
        ))
    }
}
