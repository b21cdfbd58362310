//! The JSON routes. Each is declared once, for both the router and the OpenAPI description.

mod boards;
mod players;
mod runs;

pub use runs::visible_run;

use crate::{
    Server, Shared,
    error::{Problem, Refusal},
};
use axum::{Json, Router, extract::rejection::JsonRejection, routing::get};
use serde::{Deserialize, Serialize};
use std::sync::Arc;
use utoipa::{OpenApi, ToSchema};
use utoipa_axum::{router::OpenApiRouter, routes};

type Sent<T> = Result<Json<T>, JsonRejection>;
type Answer<T> = Result<Json<T>, Refusal>;

#[derive(OpenApi)]
#[openapi(info(title = "Nearmiss", description = "Leaderboards that simulate every run again."))]
struct Description;

pub fn routes() -> Router<Arc<Server>> {
    let (router, description) = OpenApiRouter::with_openapi(Description::openapi())
        .routes(routes!(runs::submit))
        .routes(routes!(runs::fetch))
        .routes(routes!(boards::board))
        .routes(routes!(players::rename))
        .routes(routes!(players::delete))
        .routes(routes!(health))
        .split_for_parts();
    router.route("/api/openapi.json", get(Json(description)))
}

/// A player's random secret: 32 to 128 letters and digits. Only its hash is kept.
#[derive(Deserialize, ToSchema)]
struct Secret(String);

impl Secret {
    fn player(&self) -> Result<String, Refusal> {
        let is_sound =
            (32..=128).contains(&self.0.len()) && self.0.chars().all(|c| c.is_ascii_alphanumeric());
        is_sound.then(|| nearmiss_api::player_id(&self.0)).ok_or(Refusal::BadSecret)
    }
}

fn name(typed: &str) -> Result<String, Refusal> {
    nearmiss_api::name(typed).map(String::from).ok_or(Refusal::BadName)
}

#[derive(Serialize, ToSchema)]
struct Health {
    status: &'static str,
    version: &'static str,
}

/// Whether the database can be read and written.
#[utoipa::path(get, path = "/api/health", tag = "host", responses(
    (status = 200, description = "All is well", body = Health),
    (status = "default", description = "The disk is full, or the database has failed", body = Problem),
))]
async fn health(server: Shared) -> Answer<Health> {
    server.database.check().await?;
    Ok(Json(Health { status: "ok", version: env!("CARGO_PKG_VERSION") }))
}
