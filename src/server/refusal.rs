//! A request that is refused, and the server's log.

use std::fmt::Display;
use std::io::Write;

use axum::Json;
use axum::http::StatusCode;
use axum::http::header::RETRY_AFTER;
use axum::response::{IntoResponse, Response};

use crate::classroom::school::messages::{Cause, Refused};
use crate::text::Language;

pub type Answer<T> = Result<T, Refusal>;

#[derive(Clone, Debug)]
pub struct Refusal {
    pub cause: Cause,
    /// What exactly, for the one who asked.
    detail: Option<String>,
    retry_in_s: Option<i64>,
    /// What went wrong on our side, for the log.
    pub failure: Option<String>,
}

impl Refusal {
    pub fn with(cause: Cause, detail: impl Display) -> Self {
        Self { detail: Some(detail.to_string()), ..cause.into() }
    }

    pub fn waiting(cause: Cause, seconds: i64) -> Self {
        Self { retry_in_s: Some(seconds), ..cause.into() }
    }

    pub fn failure(error: impl Display) -> Self {
        Self { failure: Some(error.to_string()), ..Self::waiting(Cause::Unavailable, 1) }
    }

    fn status(&self) -> StatusCode {
        match self.cause {
            Cause::NotSignedIn | Cause::WrongPassword | Cause::UnknownCard => {
                StatusCode::UNAUTHORIZED
            }
            Cause::NotAllowed | Cause::OtherSite | Cause::LinkUsed | Cause::ClassTaken => {
                StatusCode::FORBIDDEN
            }
            Cause::NotYours => StatusCode::NOT_FOUND,
            Cause::NameTaken | Cause::LastTeacher => StatusCode::CONFLICT,
            Cause::BadName | Cause::BadPassword | Cause::Malformed => StatusCode::BAD_REQUEST,
            Cause::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            Cause::TooManyTries | Cause::TooFast => StatusCode::TOO_MANY_REQUESTS,
            Cause::Unavailable => StatusCode::SERVICE_UNAVAILABLE,
        }
    }
}

impl From<Cause> for Refusal {
    fn from(cause: Cause) -> Self {
        Self { cause, detail: None, retry_in_s: None, failure: None }
    }
}

impl From<sqlx::Error> for Refusal {
    fn from(error: sqlx::Error) -> Self {
        Self::failure(error)
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let words = self.cause.words(Language::ENGLISH);
        let message =
            self.detail.as_ref().map_or(words.into(), |detail| format!("{words} ({detail})"));
        let wait = self.retry_in_s.map(|seconds| [(RETRY_AFTER, seconds.to_string())]);
        let body = Json(Refused { error: self.cause, message });
        (self.status(), wait, axum::Extension(self), body).into_response()
    }
}

/// Work for the processor, done where it holds up no other request.
pub async fn aside<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Answer<T> {
    tokio::task::spawn_blocking(work).await.or(Err(Refusal::failure("a task panicked")))
}

/// Never with a name, a key or an id in it.
pub fn log(line: impl Display) {
    // `eprintln!` would panic where the log's disk is full.
    let _ = writeln!(std::io::stderr(), "{line}");
}
