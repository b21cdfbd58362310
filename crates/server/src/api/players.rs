//! What players may do to their own entries.

use super::{Answer, Sent};
use crate::{Shared, error::Refusal, store};
use axum::Json;
use nearmiss_api::messages::{Deleted, Deletion, Problem, Renamed, Renaming};

/// Change a player's name on every board.
#[utoipa::path(post, path = "/api/player/rename", tag = "players", request_body = Renaming, responses(
    (status = 200, description = "The name as it was stored", body = Renamed),
    (status = "default", description = "Refused, or the player has no runs here", body = Problem),
))]
pub async fn rename(server: Shared, sent: Sent<Renaming>) -> Answer<Renamed> {
    let sent = sent?;
    let (player, name) = (super::player(&sent.secret)?, super::name(&sent.name)?);
    let rename = move |db: &_| {
        let renamed = store::rename(db, &player, &name)?.then(|| Renamed { name: name.clone() });
        renamed.ok_or(Refusal::NotFound)
    };
    server.database.write(rename).await.map(Json)
}

/// Delete a player's name and all their runs.
#[utoipa::path(post, path = "/api/player/delete", tag = "players", request_body = Deletion, responses(
    (status = 200, description = "None are left", body = Deleted),
    (status = "default", description = "Refused", body = Problem),
))]
pub async fn delete(server: Shared, sent: Sent<Deletion>) -> Answer<Deleted> {
    let player = super::player(&sent?.secret)?;
    let deleted = server.database.write(move |db| Ok(store::delete_player(db, &player)?)).await?;
    Ok(Json(Deleted { deleted }))
}
