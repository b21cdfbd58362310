//! Copying the database out, and putting a copy back.

use super::{
    FILE, FolderLock, OpenError, check, connect, execute, first_row, lock_folder, open_as,
};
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
    let _lock = lock_folder(folder)?;
    let draft = TempDir::new_in(folder)?;
    let source = Connection::open_with_flags(backup, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    check_backup(&source)?;
    copy_to(&source, &draft.path().join(FILE))?;
    drop(source);
    // What is replaced may well be damaged.
    let used = open_as(folder, FolderLock::Held).ok().and_then(|old| last_id(&old).ok());
    skip_ids(&connect(draft.path(), None, FolderLock::Held)?, used.unwrap_or(0))?;

    let has_replaced = move_aside(folder, aside)?;
    fs::rename(draft.path().join(FILE), folder.join(FILE))?;
    Ok(has_replaced)
}

fn check_backup(backup: &Connection) -> Result<(), OpenError> {
    let checked = super::version(backup).and_then(|_| check(backup));
    match checked {
        Err(OpenError::Damaged(_)) => Err(OpenError::NotABackup),
        other => other,
    }
}

/// Moves the database's files to the new folder `aside`. Returns whether there were any.
fn move_aside(folder: &Path, aside: &Path) -> io::Result<bool> {
    let names = ["-wal", "-shm", ""].map(|ending| format!("{FILE}{ending}"));
    let present: Vec<_> = names.iter().filter(|name| folder.join(name).exists()).collect();
    if present.is_empty() {
        return Ok(false);
    }
    fs::create_dir(aside)?;
    for name in present {
        fs::rename(folder.join(name), aside.join(name))?;
    }
    Ok(true)
}

fn copy_to(db: &Connection, file: &Path) -> Result<(), OpenError> {
    let name = file.to_str().ok_or(io::Error::other("its folder's name is not Unicode"))?;
    db.execute("VACUUM INTO ?", [name])?;
    Ok(())
}

fn last_id(db: &Connection) -> rusqlite::Result<i64> {
    let found = first_row(db, "SELECT seq FROM sqlite_sequence WHERE name = 'runs'", [])?;
    Ok(found.map_or(0, |(id,)| id))
}

fn skip_ids(db: &Connection, used: i64) -> rusqlite::Result<()> {
    let last = last_id(db)?.max(used);
    execute(db, "DELETE FROM sqlite_sequence WHERE name = 'runs'", [])?;
    let sql = "INSERT INTO sqlite_sequence VALUES ('runs', ?1 + ?2 + abs(random() % ?2))";
    execute(db, sql, (last, IDS_SKIPPED))?;
    Ok(())
}
