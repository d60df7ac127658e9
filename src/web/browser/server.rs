//! Requests to the school's server, where the page came from one.

use std::pin::pin;

use futures_channel::mpsc::UnboundedReceiver;
use futures_util::StreamExt;
use futures_util::future::{AbortHandle, Abortable, Either, select};
use gloo_timers::callback::Timeout;
use gloo_timers::future::TimeoutFuture;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{AbortController, Headers, RequestInit, Response};

use super::page;

pub struct Call<'a> {
    pub method: &'a str,
    /// From the site's folder.
    pub path: &'a str,
    pub card_key: Option<&'a str>,
    pub json: Option<String>,
    pub patience_ms: u32,
}

/// The server marks the pages that it serves. Without the mark, no request is ever made.
pub fn is_here() -> bool {
    page::document().document_element().is_some_and(|html| html.has_attribute("data-school"))
}

impl Call<'_> {
    /// The status and the text, or None if the server was not reached in time.
    pub async fn send(self) -> Option<(u16, String)> {
        let (request, headers, stop) =
            (RequestInit::new(), Headers::new().ok()?, AbortController::new().ok()?);
        if let Some(key) = self.card_key {
            headers.set("Authorization", &["Bearer ", key].concat()).ok()?;
        }
        if let Some(json) = self.json {
            headers.set("Content-Type", "application/json").ok()?;
            request.set_body(&json.into());
        }
        request.set_method(self.method);
        request.set_headers(&headers);
        request.set_signal(Some(&stop.signal()));
        let _impatience = Timeout::new(self.patience_ms, move || stop.abort());
        let response = JsFuture::from(page::window().fetch_with_str_and_init(self.path, &request));
        let response: Response = response.await.ok()?.unchecked_into();
        let text = JsFuture::from(response.text().ok()?).await.ok()?.as_string()?;
        Some((response.status(), text))
    }
}

/// Runs it in the background, and gives what stops it.
pub fn spawn(work: impl Future + 'static) -> impl FnOnce() {
    let (handle, registration) = AbortHandle::new_pair();
    yew::platform::spawn_local(async move { drop(Abortable::new(work, registration).await) });
    move || handle.abort()
}

/// Waits for this long, or for the next of these.
pub async fn rest<T>(ms: u32, unless: &mut UnboundedReceiver<T>) -> Option<T> {
    match select(unless.next(), pin!(TimeoutFuture::new(ms))).await {
        Either::Left((Some(next), _)) => Some(next),
        Either::Left((None, timeout)) => {
            timeout.await;
            None
        }
        Either::Right(_) => None,
    }
}
