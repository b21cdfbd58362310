//! Copying the database out, and putting a copy back.

use super::{Claim, FILE, OpenError, check, claim, connect, execute, first, open_as};
use rusqlite::{Connection, OpenFlags};
use std::{fs, io, path::Path};
use tempfile::{NamedTempFile, TempDir};

/// Runs go on arriving after a copy is made, and their ids are in links. So a copy skips at least
/// this many, and a random number more, since it may be restored twice.
const IDS_SKIPPED: i64 = 1_000_000;

/// Copies one moment of the database to a new file, while others go on writing. The copy takes its
/// name only once it is whole and on the disk.
pub fn back_up(db: &Connection, file: &Path) -> Result<(), OpenError> {
    let folder = std::path::absolute(file)?.parent().map(Path::to_owned).unwrap_or_default();
    let copy = NamedTempFile::new_in(folder)?;
    copy_to(db, copy.path())?;
    skip_ids(&Connection::open(copy.path())?, 0)?;
    copy.as_file().sync_all()?;
    copy.persist_noclobber(file).map_err(io::Error::from)?;
    Ok(())
}

/// Makes `backup` the database of `folder`. Whatever was there is moved to the new folder `aside`;
/// returns whether there was anything.
pub fn restore(backup: &Path, folder: &Path, aside: &Path) -> Result<bool, OpenError> {
    if fs::metadata(backup)?.len() == 0 {
        return Err(OpenError::NotABackup);
    }
    let _claim = claim(folder)?;
    let stage = TempDir::new_in(folder)?;
    let source = Connection::open_with_flags(backup, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    super::version(&source).and(check(&source)).map_err(|error| match error {
        OpenError::Damaged(_) => OpenError::NotABackup,
        other => other,
    })?;
    copy_to(&source, &stage.path().join(FILE))?;
    drop(source);
    // What is replaced may well be damaged.
    let used = open_as(folder, Claim::Held).ok().and_then(|old| last_id(&old).ok());
    skip_ids(&connect(stage.path(), None, Claim::Held)?, used.unwrap_or(0))?;

    let names = ["-wal", "-shm", ""].map(|ending| format!("{FILE}{ending}"));
    let old: Vec<_> = names.iter().filter(|name| folder.join(name).exists()).collect();
    if !old.is_empty() {
        fs::create_dir(aside)?;
    }
    for name in &old {
        fs::rename(folder.join(name), aside.join(name))?;
    }
    fs::rename(stage.path().join(FILE), folder.join(FILE))?;
    Ok(!old.is_empty())
}

fn copy_to(db: &Connection, file: &Path) -> Result<(), OpenError> {
    let name = file.to_str().ok_or(io::Error::other("its folder's name is not Unicode"))?;
    Ok(db.execute("VACUUM INTO ?", [name]).map(drop)?)
}

fn last_id(db: &Connection) -> rusqlite::Result<i64> {
    let found = first(db, "SELECT seq FROM sqlite_sequence WHERE name = 'runs'", [])?;
    Ok(found.map_or(0, |(id,)| id))
}

fn skip_ids(db: &Connection, used: i64) -> rusqlite::Result<()> {
    let last = last_id(db)?.max(used);
    execute(db, "DELETE FROM sqlite_sequence WHERE name = 'runs'", [])?;
    let sql = "INSERT INTO sqlite_sequence VALUES ('runs', ?1 + ?2 + abs(random() % ?2))";
    execute(db, sql, (last, IDS_SKIPPED)).map(drop)
}
