//! What players may do to their own entries.

use super::{JsonBody, JsonResponse};
use crate::{
    Shared,
    error::HttpError,
    store::{self, DeletionStep},
};
use axum::Json;
use nearmiss_api::messages::{Deleted, Deletion, Merged, Merging, Problem, Renamed, Renaming};

/// Change a player's name on every board.
#[utoipa::path(post, path = "/api/player/rename", tag = "players", request_body = Renaming, responses(
    (status = 200, description = "The name as it was stored", body = Renamed),
    (status = "default", description = "Refused, or the player has no runs here", body = Problem),
))]
pub async fn rename(server: Shared, body: JsonBody<Renaming>) -> JsonResponse<Renamed> {
    let body = body?;
    let player = super::public_id(&body.secret)?;
    let name = super::allowed_name(&body.name)?;
    let rename = move |db: &_| match store::rename(db, &store::current_id(db, &player)?, &name)? {
        Some(stored) if stored == name => Ok(Renamed { name: stored }),
        Some(_) => Err(HttpError::NameReplaced),
        None => Err(HttpError::NotFound),
    };
    server.database.write(rename).await.map(Json)
}

/// Make two players one, who stands once on each board.
#[utoipa::path(post, path = "/api/player/merge", tag = "players", request_body = Merging, responses(
    (status = 200, description = "The other player has no runs left", body = Merged),
    (status = "default", description = "Refused, as when either player is banned", body = Problem),
))]
pub async fn merge(server: Shared, body: JsonBody<Merging>) -> JsonResponse<Merged> {
    let body = body?;
    let player = super::public_id(&body.secret)?;
    let other = super::public_id(&body.other_secret)?;
    let name = super::allowed_name(&body.name)?;
    let merge = move |db: &_| {
        let player = store::current_id(db, &player)?;
        let other = store::current_id(db, &other)?;
        store::merge(db, &player, &other, &name)?.ok_or(HttpError::Banned)
    };
    Ok(Json(Merged { moved: server.database.write(merge).await? }))
}

/// Delete a player's name and all their runs.
#[utoipa::path(post, path = "/api/player/delete", tag = "players", request_body = Deletion, responses(
    (status = 200, description = "None are left", body = Deleted),
    (status = "default", description = "Refused", body = Problem),
))]
pub async fn delete(server: Shared, body: JsonBody<Deletion>) -> JsonResponse<Deleted> {
    let player = super::public_id(&body?.secret)?;
    // A task of its own, so that it goes on if the client hangs up.
    let deleting = tokio::spawn(async move {
        let mut deleted = 0;
        loop {
            let player = player.clone();
            let step = move |db: &_| Ok(store::delete_some(db, &store::current_id(db, &player)?)?);
            let DeletionStep { runs_deleted, is_last } = server.database.write(step).await?;
            deleted += runs_deleted;
            if is_last {
                // The steps were plain writes, so their rows are still in the files.
                server.database.erase(|_| Ok(())).await?;
                return Ok(Json(Deleted { deleted }));
            }
        }
    });
    deleting.await.map_err(|error| HttpError::Internal(error.to_string()))?
}
