//! The JSON routes. Each is declared once, for both the router and the OpenAPI description.

mod boards;
mod players;
mod rooms;
mod runs;

pub use runs::visible_run;

use crate::{Server, Shared, error::HttpError};
use axum::{
    Json, Router,
    extract::rejection::JsonRejection,
    routing::{get, post},
};
use nearmiss_api::{
    Secret,
    messages::{Health, Problem},
};
use std::sync::Arc;
use utoipa::OpenApi;
use utoipa_axum::{router::OpenApiRouter, routes};

/// A handler takes the rejection too, so that it is answered as every other error is.
type JsonBody<T> = Result<Json<T>, JsonRejection>;
type JsonResponse<T> = Result<Json<T>, HttpError>;

#[derive(OpenApi)]
#[openapi(info(title = "Nearmiss", description = "Leaderboards that simulate every run again."))]
struct Description;

pub fn routes() -> Router<Arc<Server>> {
    let (router, description) = OpenApiRouter::with_openapi(Description::openapi())
        .routes(routes!(runs::submit))
        .routes(routes!(runs::fetch))
        .routes(routes!(boards::board))
        .routes(routes!(players::rename))
        .routes(routes!(players::merge))
        .routes(routes!(players::delete))
        .routes(routes!(rooms::open))
        .routes(routes!(rooms::results))
        .routes(routes!(rooms::replay))
        .routes(routes!(rooms::delete))
        .routes(routes!(health))
        .split_for_parts();
    router
        .route("/api/rooms/{code}/socket", get(crate::rooms::socket::upgrade))
        .route("/api/rooms/{code}/messages", post(crate::rooms::parcels::exchange))
        .route("/api/openapi.json", get(Json(description)))
}

fn public_id(secret: &Secret) -> Result<String, HttpError> {
    secret.public_id().ok_or(HttpError::BadSecret)
}

fn allowed_name(typed: &str) -> Result<String, HttpError> {
    crate::names::allowed(typed).map(String::from).ok_or(HttpError::BadName)
}

/// Whether the database can be read and written.
#[utoipa::path(get, path = "/api/health", tag = "host", responses(
    (status = 200, description = "All is well", body = Health),
    (status = "default", description = "The disk is full, or the database has failed", body = Problem),
))]
async fn health(server: Shared) -> JsonResponse<Health> {
    server.database.check().await?;
    Ok(Json(Health { status: "ok".into(), version: env!("CARGO_PKG_VERSION").into() }))
}
