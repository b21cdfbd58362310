use super::*;
use crate::calendar::{DAY, Period};
use nearmiss_api::BoardKey;
use nearmiss_sim::Random;
use tempfile::{TempDir, tempdir};

/// 2024-01-01T00:00Z.
const MONDAY: i64 = 1_704_067_200;

fn rules(revision: u16) -> BoardKey {
    BoardKey { game: "game".into(), mode: "mode".into(), revision }
}

fn checked(seed: u64, score: u32) -> CheckedRun {
    CheckedRun { rules: rules(1), seed, day: None, score, ticks: 1, digest: 0, replay: vec![1] }
}

fn fresh() -> (Connection, TempDir) {
    let folder = tempdir().unwrap();
    (create(folder.path()).unwrap(), folder)
}

fn scores(db: &Connection, revision: u16, period: Period, time: i64) -> Vec<u32> {
    let rows = Board::at(rules(revision), period, time).read(db).unwrap().rows(0, 99).unwrap();
    rows.iter().map(|row| row.run.score).collect()
}

/// Blocks hold four rows in tests, so they split and empty many times here.
#[test]
fn ranks_and_pages_agree_with_sorting_every_run() {
    let (mut db, _folder) = fresh();
    let db = db.transaction().unwrap();
    let mut random = Random::new(1, 0);
    for step in 1..=1200u32 {
        let player = random.below(60).to_string();
        match random.below(20) {
            0 => drop(delete_some(&db, &player).unwrap()),
            1 | 2 => drop(set_banned(&db, &player, random.below(3) == 0).unwrap()),
            3..=5 => drop(remove(&db, random.below(step).into()).unwrap()),
            _ => {
                let score = [0, 7, u32::MAX, random.below(step)][random.below(12).min(3) as usize];
                enter(&db, &player, "Name", &checked(step.into(), score), MONDAY).unwrap();
            }
        }
        if step % 40 == 0 {
            agrees_with_sorting(&db);
        }
    }
}

fn agrees_with_sorting(db: &Connection) {
    let mut runs = Vec::new();
    each_run(db, |run| {
        runs.push(run);
        Ok::<_, rusqlite::Error>(())
    })
    .unwrap();
    runs.sort_by_key(|run| (std::cmp::Reverse(run.score), run.id));
    let mut seen = std::collections::HashSet::new();
    runs.retain(|run| !run.banned && seen.insert(run.player.clone()));

    let standings = Board::at(rules(1), Period::All, MONDAY).read(db).unwrap();
    assert_eq!(standings.players(), runs.len() as i64);
    for (above, run) in (0..).zip(&runs) {
        let expected = Standing { rank: above + 1, best_run: run.id };
        assert_eq!(standings.standing_of(&run.player).unwrap(), Some(expected));
        let page = standings.rows(above, 3).unwrap();
        assert!(page.iter().map(|row| &row.run).eq(runs[above as usize..].iter().take(3)));
    }
    assert!(standings.rows(runs.len() as i64, 3).unwrap().is_empty());
}

#[test]
fn each_week_and_each_revision_has_its_own_board() {
    let (db, _folder) = fresh();
    enter(&db, "a", "A", &checked(1, 50), MONDAY - 1).unwrap();
    enter(&db, "a", "A", &checked(2, 30), MONDAY).unwrap();
    enter(&db, "a", "A", &CheckedRun { rules: rules(2), ..checked(3, 90) }, MONDAY).unwrap();
    assert_eq!(scores(&db, 1, Period::All, MONDAY), [50]);
    assert_eq!(scores(&db, 1, Period::Week, MONDAY), [30]);
    assert_eq!(scores(&db, 1, Period::Week, MONDAY - 1), [50]);
    assert_eq!(scores(&db, 2, Period::All, MONDAY), [90]);
}

#[test]
fn a_daily_replay_is_hidden_for_exactly_as_long_as_entries_are_open() {
    let (db, _folder) = fresh();
    let daily = |digest| CheckedRun { day: Some(MONDAY / DAY), digest, ..checked(1, 10) };
    let closing = MONDAY + DAY + 14 * 3600;
    let Ok(Entered::New(run)) = enter(&db, "a", "A", &daily(1), closing - 1) else { panic!() };
    assert!(run.is_hidden(closing - 1) && !run.is_hidden(closing));
    assert_eq!(enter(&db, "b", "B", &daily(2), closing), Ok(Entered::Closed));
    assert_eq!(enter(&db, "a", "A", &daily(1), closing), Ok(Entered::Again(run)));
    assert_eq!(
        (scores(&db, 1, Period::Day, MONDAY), scores(&db, 1, Period::All, 0)),
        (vec![10], vec![])
    );
}

#[test]
fn every_commit_waits_for_the_disk() {
    let (db, _folder) = fresh();
    let settings = first_row(&db, "SELECT * FROM pragma_journal_mode, pragma_synchronous", []);
    const FULL: u8 = 2;
    assert_eq!(settings, Ok(Some(("wal".to_string(), FULL))));
}

#[test]
fn a_newer_or_foreign_database_is_refused_untouched() {
    let files = |folder: &TempDir| {
        [FILE.to_string(), format!("{FILE}-wal")]
            .map(|name| fs::read(folder.path().join(name)).ok())
    };
    for (change, cause) in
        [("PRAGMA user_version = 99", "newer"), ("PRAGMA application_id = 1", "not a Nearmiss")]
    {
        for leaves_log in [false, true] {
            let (db, folder) = fresh();
            db.execute_batch(change).unwrap();
            db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, leaves_log).unwrap();
            drop(db);
            let before = files(&folder);
            assert!(create(folder.path()).unwrap_err().to_string().contains(cause));
            assert!(files(&folder) == before);
        }
    }
}
