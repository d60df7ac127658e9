//! The routes. Each is declared once, for the router and for `/api/openapi.json`.

mod accounts;
mod carrying;
mod classes;
mod edits;
mod enrolling;
mod exchange;
mod research;
mod sessions;
mod stored;
mod work;

use std::time::Duration;

use axum::extract::{DefaultBodyLimit, MatchedPath, Request, State};
use axum::http::header::{CACHE_CONTROL, X_CONTENT_TYPE_OPTIONS};
use axum::http::{HeaderValue, StatusCode};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::{Json, Router};
use tower_http::csrf::CsrfLayer;
use tower_http::timeout::TimeoutLayer;
use utoipa::openapi::security::{ApiKey, ApiKeyValue, Http, HttpAuthScheme, SecurityScheme};
use utoipa::openapi::{Info, OpenApi};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

pub use accounts::reset_keeper_password;
pub use sessions::setup_token;

use super::guard::COOKIE;
use super::refusal::{Answer, Refusal, log};
use super::school::School;
use crate::classroom::school::messages::{Cause, Refused};

const MOST_BODY_BYTES: usize = 512 * 1024;
/// A class that moves in comes as one edit. A term of thirty pupils is a sixth of this.
const MOST_EDIT_BYTES: usize = 32 * 1024 * 1024;
const LONGEST_REQUEST: Duration = Duration::from_secs(120);

pub fn router(school: School) -> Router {
    let other_site = |_| Refusal::from(Cause::OtherSite).into_response();
    Router::from(routes())
        .layer(DefaultBodyLimit::max(MOST_BODY_BYTES))
        .layer(CsrfLayer::new().with_rejection_response(other_site))
        .layer(TimeoutLayer::with_status_code(StatusCode::REQUEST_TIMEOUT, LONGEST_REQUEST))
        .layer(middleware::from_fn(finish))
        .with_state(school)
}

fn routes() -> OpenApiRouter<School> {
    let large = OpenApiRouter::new()
        .routes(routes!(edits::edit))
        .layer(DefaultBodyLimit::max(MOST_EDIT_BYTES));
    OpenApiRouter::new()
        .routes(routes!(health))
        .routes(routes!(describe))
        .routes(routes!(sessions::set_up))
        .routes(routes!(sessions::sign_in, sessions::who, sessions::sign_out))
        .routes(routes!(sessions::sign_out_everywhere))
        .routes(routes!(accounts::change_password))
        .routes(routes!(accounts::list_accounts, accounts::add_account))
        .routes(routes!(accounts::remove_account))
        .routes(routes!(accounts::reset_password))
        .routes(routes!(classes::list_classes))
        .routes(routes!(classes::records))
        .routes(routes!(classes::pause))
        .routes(routes!(classes::share, classes::unshare))
        .routes(routes!(classes::replace_card))
        .routes(routes!(work::work))
        .routes(routes!(work::progress))
        .routes(routes!(exchange::exchange))
        .routes(routes!(exchange::bank))
        .routes(routes!(research::ratings, research::add_puzzles))
        .routes(routes!(research::anonymous_log))
        .merge(large)
}

/// Whether this process reaches its database.
#[utoipa::path(get, path = "/health", responses((status = OK), (status = SERVICE_UNAVAILABLE, body = Refused)))]
async fn health(State(school): State<School>) -> Answer<&'static str> {
    sqlx::query("SELECT epoch FROM school").fetch_one(&school.database.read).await?;
    Ok("ok")
}

/// This description.
#[utoipa::path(get, path = "/api/openapi.json", responses((status = OK)))]
async fn describe() -> Json<OpenApi> {
    let mut api = routes().into_openapi();
    api.info = Info::new("Petalogic's school server", env!("CARGO_PKG_VERSION"));
    api.info.description = Some("A request that is refused gets a `Refused`, unless its body is too large or no JSON of the right shape.".into());
    let components = api.components.get_or_insert_default();
    components.add_security_scheme(
        "teacher",
        SecurityScheme::ApiKey(ApiKey::Cookie(ApiKeyValue::new(COOKIE))),
    );
    components.add_security_scheme("card", SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer)));
    Json(api)
}

/// Logs a failure by its route's pattern, which has no ids, and keeps the answer out of every cache.
async fn finish(route: Option<MatchedPath>, request: Request, next: Next) -> Response {
    let method = request.method().clone();
    let mut response = next.run(request).await;
    if let (Some(route), Some(refusal)) = (route, response.extensions().get::<Refusal>()) {
        let of_guessing = matches!(refusal.cause, Cause::WrongPassword | Cause::TooManyTries);
        let cause = refusal.failure.clone().or(of_guessing.then(|| format!("{:?}", refusal.cause)));
        cause.inspect(|cause| log(format_args!("{method} {}: {cause}", route.as_str())));
    }
    response.headers_mut().insert(CACHE_CONTROL, HeaderValue::from_static("no-store"));
    response.headers_mut().insert(X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    response
}
