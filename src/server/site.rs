//! The site's files. Its pages are the static site's, with one attribute that tells them of the server.

use std::path::{Path, PathBuf};

use axum::Router;
use axum::extract::Request;
use axum::http::header::{CACHE_CONTROL, X_FRAME_OPTIONS};
use axum::http::{HeaderValue, StatusCode};
use axum::middleware::{self, Next};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::get;
use tower_http::CompressionLevel;
use tower_http::compression::CompressionLayer;
use tower_http::services::ServeDir;

/// Of the hash in a release's file names.
const HASH_DIGITS: usize = 10;

pub fn router(folder: &Path) -> Router {
    let page = |name: &str| {
        let path = folder.join(name);
        get(move || page(path.clone()))
    };
    let never_framed = |mut response: Response| async {
        response.headers_mut().insert(X_FRAME_OPTIONS, HeaderValue::from_static("DENY"));
        response
    };
    Router::new()
        .route("/", page("index.html"))
        .route("/index.html", page("index.html"))
        .route("/teacher.html", page("teacher.html").layer(middleware::map_response(never_framed)))
        .fallback_service(ServeDir::new(folder))
        .layer(middleware::from_fn(keeping))
        .layer(CompressionLayer::new().quality(CompressionLevel::Fastest))
}

/// It is read each time, so that a new release needs no restart.
async fn page(path: PathBuf) -> Response {
    match tokio::fs::read_to_string(path).await {
        Ok(page) => Html(page.replacen("<html", "<html data-school", 1)).into_response(),
        Err(_) => (StatusCode::NOT_FOUND, "This server has no site. Start it with --site.")
            .into_response(),
    }
}

/// Over plain HTTP there is no service worker, and only the browser's cache spares the network.
async fn keeping(request: Request, next: Next) -> Response {
    let is_hash =
        |part: &str| part.len() == HASH_DIGITS && part.bytes().all(|it| it.is_ascii_hexdigit());
    let never_changes = request.uri().path().split(['-', '.']).any(is_hash);
    let mut response = next.run(request).await;
    let rule = if never_changes && response.status().is_success() {
        "max-age=31536000, immutable"
    } else {
        "no-cache"
    };
    response.headers_mut().insert(CACHE_CONTROL, HeaderValue::from_static(rule));
    response
}
