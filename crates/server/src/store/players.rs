//! Players, each known by their public id. `false` means that there is no such player.

use super::{boards, execute, first};
use rusqlite::{Connection, Result};

pub(super) struct Player {
    pub id: i64,
    pub banned: bool,
}

pub(super) fn find(db: &Connection, player: &str) -> Result<Option<Player>> {
    let found = first(db, "SELECT id, banned FROM players WHERE hash = ?", [player])?;
    Ok(found.map(|(id, banned)| Player { id, banned }))
}

/// Adds the player, or renames them.
pub(super) fn sign(db: &Connection, player: &str, name: &str) -> Result<i64> {
    let sql = "INSERT INTO players (hash, name) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET name = ?2 RETURNING id";
    db.prepare_cached(sql)?.query_row([player, name], |row| row.get(0))
}

pub fn rename(db: &Connection, player: &str, name: &str) -> Result<bool> {
    Ok(execute(db, "UPDATE players SET name = ? WHERE hash = ?", [name, player])? > 0)
}

/// A ban takes a player's runs off the boards, and keeps them in case it is lifted.
pub fn set_banned(db: &Connection, player: &str, banned: bool) -> Result<bool> {
    let Some(Player { id, .. }) = find(db, player)? else { return Ok(false) };
    execute(db, "UPDATE players SET banned = ? WHERE id = ?", (banned, id))?;
    boards::repost(db, id)?;
    Ok(true)
}

/// Deletes a player's runs and name, and returns how many runs. Only a ban outlasts this.
pub fn delete_player(db: &Connection, player: &str) -> Result<usize> {
    let Some(Player { id, .. }) = find(db, player)? else { return Ok(0) };
    let runs = execute(db, "DELETE FROM runs WHERE player = ?", [id])?;
    boards::repost(db, id)?;
    execute(db, "UPDATE players SET name = '' WHERE id = ?", [id])?;
    execute(db, "DELETE FROM players WHERE id = ? AND NOT banned", [id])?;
    Ok(runs)
}
