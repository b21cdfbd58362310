//! Players, each known by their public id. `false` means that there is no such player.

use super::{boards, erasing::note_erasure, execute, first_row, ranking};
use crate::names;
use nearmiss_sim::sealed;
use rusqlite::{Connection, Result};

const RUNS_A_STEP: u32 = if cfg!(test) { 2 } else { 100 };

pub(super) struct Player {
    pub id: i64,
    pub banned: bool,
}

pub(super) fn find(db: &Connection, player: &str) -> Result<Option<Player>> {
    let found = first_row(db, "SELECT id, banned FROM players WHERE hash = ?", [player])?;
    Ok(found.map(|(id, banned)| Player { id, banned }))
}

/// The public id that a player has now, which is another if they have been merged.
pub fn current_id(db: &Connection, player: &str) -> Result<String> {
    let sql = "SELECT players.hash FROM aliases JOIN players ON id = player WHERE aliases.hash = ?";
    Ok(first_row(db, sql, [player])?.map_or_else(|| player.into(), |(id,)| id))
}

/// Returns the id of their row, which is not their public id.
pub(super) fn add_or_rename(db: &Connection, player: &str, name: &str) -> Result<i64> {
    execute(db, "INSERT OR IGNORE INTO players (hash, name) VALUES (?, ?)", [player, name])?;
    rename(db, player, name)?;
    find(db, player)?.map(|player| player.id).ok_or(rusqlite::Error::QueryReturnedNoRows)
}

/// Returns the name that the player then has. One that the host has replaced is passed over.
pub fn rename(db: &Connection, player: &str, name: &str) -> Result<Option<String>> {
    let sql = "UPDATE players SET name = ?2, replaced_name = NULL
        WHERE hash = ?1 AND replaced_name IS NOT ?2";
    if execute(db, sql, [player, name])? > 0 {
        number_namesake(db, player, name)?;
    }
    name_of(db, player)
}

pub fn name_of(db: &Connection, player: &str) -> Result<Option<String>> {
    let sql = "SELECT name FROM players WHERE hash = ? AND name != ''";
    Ok(first_row(db, sql, [player])?.map(|(name,)| name))
}

/// Gives the runs of `other` to `player`, who takes this name. Returns how many there were, or
/// `None` if either is banned.
pub fn merge(db: &Connection, player: &str, other: &str, name: &str) -> Result<Option<usize>> {
    let Some(leaving) = find(db, other)? else { return Ok(Some(0)) };
    if other == player {
        return Ok(Some(0));
    }
    if leaving.banned || find(db, player)?.is_some_and(|staying| staying.banned) {
        return Ok(None);
    }
    let staying = add_or_rename(db, player, name)?;
    let moved = execute(db, "UPDATE runs SET player = ? WHERE player = ?", [staying, leaving.id])?;
    boards::rebuild_standings(db, leaving.id)?;
    boards::rebuild_standings(db, staying)?;
    // "Ada" and "Ada (2)" become "Ada".
    let sql = "UPDATE players SET namesake = (SELECT min(namesake) FROM players AS either
        WHERE either.id IN (?1, ?2) AND either.look = players.look) WHERE id = ?1";
    execute(db, sql, [staying, leaving.id])?;
    execute(db, "UPDATE aliases SET player = ? WHERE player = ?", [staying, leaving.id])?;
    execute(db, "INSERT INTO aliases VALUES (?, ?)", (other, staying))?;
    execute(db, "DELETE FROM players WHERE id = ?", [leaving.id])?;
    Ok(Some(moved))
}

/// As the host does.
pub fn replace_name(db: &Connection, player: &str, name: &str) -> Result<bool> {
    let sql =
        "UPDATE players SET name = ?2, replaced_name = nullif(coalesce(replaced_name, name), ?2)
        WHERE hash = ?1";
    let is_found = execute(db, sql, [player, name])? > 0;
    number_namesake(db, player, name)?;
    Ok(is_found)
}

/// Puts a player after the others whose names look like theirs, unless they are among those already.
fn number_namesake(db: &Connection, player: &str, name: &str) -> Result<()> {
    let look = sealed::hash(names::look_of(name).as_bytes()).cast_signed();
    let sql = "UPDATE players SET look = ?2,
        namesake = (SELECT coalesce(max(namesake), 0) + 1 FROM players WHERE look = ?2)
        WHERE hash = ?1 AND look IS NOT ?2";
    execute(db, sql, (player, look))?;
    Ok(())
}

pub(super) fn number_all_namesakes(db: &Connection) -> Result<()> {
    let mut query = db.prepare("SELECT hash, name FROM players WHERE name != '' ORDER BY id")?;
    for player in query.query_map([], |row| row.try_into())? {
        let (player, name): (String, String) = player?;
        number_namesake(db, &player, &name)?;
    }
    Ok(())
}

/// The public id and the name of each.
pub fn banned_players(db: &Connection) -> Result<Vec<(String, String)>> {
    let mut query = db.prepare("SELECT hash, name FROM players WHERE banned ORDER BY id")?;
    query.query_map([], |row| row.try_into())?.collect()
}

/// A ban takes a player's runs off the boards, and keeps them in case it is lifted.
pub fn set_banned(db: &Connection, player: &str, banned: bool) -> Result<bool> {
    let Some(Player { id, .. }) = find(db, player)? else { return Ok(false) };
    execute(db, "UPDATE players SET banned = ? WHERE id = ?", (banned, id))?;
    boards::rebuild_standings(db, id)?;
    Ok(true)
}

pub struct DeletionStep {
    pub runs_deleted: usize,
    pub is_last: bool,
}

/// One step of deleting a player, short enough that other writes do not feel it. Only a ban
/// outlasts the last step.
pub fn delete_some(db: &Connection, player: &str) -> Result<DeletionStep> {
    let Some(Player { id, banned }) = find(db, player)? else {
        return Ok(DeletionStep { runs_deleted: 0, is_last: true });
    };
    // Those on the boards go last, so that the boards are right after every step.
    let sql = "DELETE FROM runs WHERE id IN (SELECT id FROM runs WHERE player = ?1
        AND id NOT IN (SELECT place & ?2 FROM standings WHERE player = ?1) LIMIT ?3)";
    let runs = execute(db, sql, (id, ranking::RUN_MASK, RUNS_A_STEP))?;
    if runs == RUNS_A_STEP as usize {
        return Ok(DeletionStep { runs_deleted: runs, is_last: false });
    }
    let last_runs = execute(db, "DELETE FROM runs WHERE player = ?", [id])?;
    boards::rebuild_standings(db, id)?;
    execute(
        db,
        "UPDATE players SET name = '', replaced_name = NULL, look = NULL WHERE id = ?",
        [id],
    )?;
    if !banned {
        execute(db, "DELETE FROM aliases WHERE player = ?", [id])?;
        execute(db, "DELETE FROM players WHERE id = ?", [id])?;
    }
    note_erasure(db)?;
    Ok(DeletionStep { runs_deleted: runs + last_runs, is_last: true })
}
