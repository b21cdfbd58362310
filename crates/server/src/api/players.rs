//! What players may do to their own entries.

use super::{Answer, Secret, Sent};
use crate::{
    Shared,
    error::{Problem, Refusal},
    store,
};
use axum::Json;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

#[derive(Deserialize, ToSchema)]
pub struct Renaming {
    secret: Secret,
    name: String,
}

#[derive(Serialize, ToSchema)]
pub struct Renamed {
    name: String,
}

/// Change a player's name on every board.
#[utoipa::path(post, path = "/api/player/rename", tag = "players", request_body = Renaming, responses(
    (status = 200, description = "The name as it was stored", body = Renamed),
    (status = "default", description = "Refused, or the player has no runs here", body = Problem),
))]
pub async fn rename(server: Shared, sent: Sent<Renaming>) -> Answer<Renamed> {
    let sent = sent?;
    let (player, name) = (sent.secret.player()?, super::name(&sent.name)?);
    let rename = move |db: &_| {
        let renamed = store::rename(db, &player, &name)?.then(|| Renamed { name: name.clone() });
        renamed.ok_or(Refusal::NotFound)
    };
    server.database.write(rename).await.map(Json)
}

#[derive(Deserialize, ToSchema)]
pub struct Deletion {
    secret: Secret,
}

#[derive(Serialize, ToSchema)]
pub struct Deleted {
    /// How many runs there were.
    deleted: usize,
}

/// Delete a player's name and all their runs.
#[utoipa::path(post, path = "/api/player/delete", tag = "players", request_body = Deletion, responses(
    (status = 200, description = "None are left", body = Deleted),
    (status = "default", description = "Refused", body = Problem),
))]
pub async fn delete(server: Shared, sent: Sent<Deletion>) -> Answer<Deleted> {
    let player = sent?.secret.player()?;
    let deleted = server.database.write(move |db| Ok(store::delete_player(db, &player)?)).await?;
    Ok(Json(Deleted { deleted }))
}
