//! Nothing acknowledged is lost. The benchmark does the same with a hundred kills.

use crate::{
    boards::{arcade, assert_refused, column, names},
    support::*,
};
use nearmiss_server::store;
use nearmiss_sim::replay::Replay;
use serde_json::{Value, json};
use std::fs;

#[test]
fn kills_under_load_lose_no_acknowledged_run() {
    let (acknowledged, lost) = kill_under_load(4);
    assert!(acknowledged >= 40 && lost == 0, "{lost} of {acknowledged} lost");
}

/// A limit on the size of the server's files stands in for the disk, since anyone may set one.
#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_a_clear_error_and_the_server_recovers_by_itself() {
    use rustix::process::{Resource, Rlimit, getrlimit, prlimit};
    let ((server, _data), ada) = (arcade(&[]), Player::new("Ada"));
    let usual = getrlimit(Resource::Fsize);
    prlimit(Some(server.pid()), Resource::Fsize, Rlimit { current: Some(300_000), ..usual })
        .unwrap();
    let refused = (1..100).find(|&nonce| server.submit(&ada.run(nonce, 0)).status != 201).unwrap();
    assert!(refused > 1);
    prlimit(Some(server.pid()), Resource::Fsize, Rlimit { current: Some(0), ..usual }).unwrap();
    assert_refused(server.submit(&ada.run(refused, 0)), 507, "disk_full");
    assert_refused(server.get("api/health"), 507, "disk_full");
    assert_eq!(names(&server), json!(["Ada"]));

    prlimit(Some(server.pid()), Resource::Fsize, usual).unwrap();
    assert_eq!(server.get("api/health").json["status"], "ok");
    let stored = server.submit(&ada.run(refused, 0));
    assert_eq!((stored.status, &stored.json["run"]), (201, &json!(refused)));
}

#[cfg(unix)]
#[test]
fn a_signal_stops_it_cleanly_and_its_log_is_json() {
    use rustix::process::Signal;
    [Signal::TERM, Signal::INT, Signal::HUP].into_iter().for_each(stops_cleanly);
}

#[cfg(unix)]
fn stops_cleanly(signal: rustix::process::Signal) {
    let (server, data) = arcade(&[]);
    let player = Player::new("\"},{\\");
    server.submit(&player.run(1, 0));
    rustix::process::kill_process(server.pid(), signal).unwrap();
    let mut process = server.process.lock().unwrap();
    let log = std::io::read_to_string(process.stderr.take().unwrap()).unwrap();
    assert!(process.wait().unwrap().success());
    let lines: Value =
        log.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()).collect();
    assert_eq!(column(&lines, "message"), json!(["stored", "request", "stopped"]));
    assert_eq!(lines[0]["name"], player.name);
    assert!(!log.contains(&player.secret));
    assert_eq!(data.path().read_dir().unwrap().count(), 1, "the log is folded into the database");
}

#[test]
fn the_database_of_the_first_release_opens_with_all_that_it_held() {
    let data = tempfile::tempdir().unwrap();
    fs::write(data.path().join(store::FILE), include_bytes!("version-1.sqlite")).unwrap();
    let server = Server::start(data.path(), &[]);
    let board = server.get(&format!("{BOARD}?revision=1")).json;
    assert_eq!(column(&board["entries"], "name"), json!(["Ada", "小明"]));
    assert_eq!(column(&board["entries"], "run"), json!([2, 3]));
    // The second is from a day that has closed, so its replay is shown.
    for id in [1, 6] {
        let run = server.get(&format!("api/runs/{id}")).json;
        let replay = Replay::from_link(&format!("#/watch/{}", run["replay"].as_str().unwrap()));
        assert_eq!(run["score"], replay.unwrap().claim.score);
    }
    assert_refused(server.submit(&Player::new("Mallory").run(9, 0)), 403, "banned");
    assert_refused(server.submit(&Player::new("Ada").run(3, 20)), 410, "removed");
    assert_eq!(server.submit(&Player::new("Ada").run(9, 0)).json["run"], 7);
}

#[test]
fn the_database_of_version_2_opens_with_the_name_that_its_host_gave() {
    let data = tempfile::tempdir().unwrap();
    fs::write(data.path().join(store::FILE), include_bytes!("version-2.sqlite")).unwrap();
    let server = Server::start(data.path(), &[]);
    assert_eq!(server.submit(&Player::new("Ada").run(9, 0)).status, 201);
    assert_eq!(names(&server), json!(["Lovelace", "小明"]));
}

#[test]
fn the_database_of_version_5_opens_with_its_two_merged_players() {
    let data = tempfile::tempdir().unwrap();
    fs::write(data.path().join(store::FILE), include_bytes!("version-5.sqlite")).unwrap();
    let server = Server::start(data.path(), &[]);
    assert_eq!(
        server.submit(&Player::new("Tommy").run(9, 0)).json["player"],
        Player::new("Tom").id
    );
}

#[test]
fn a_newer_or_damaged_database_stops_the_server_and_is_left_alone() {
    let data = tempfile::tempdir().unwrap();
    let file = data.path().join(store::FILE);
    store::create(data.path()).unwrap().execute_batch("PRAGMA user_version = 99").unwrap();
    for (bytes, cause) in
        [(fs::read(&file).unwrap(), "a newer Nearmiss"), (vec![7; 5000], "not a database")]
    {
        fs::write(&file, &bytes).unwrap();
        let refusal =
            nearmiss(&["serve", "--bind", "127.0.0.1:0", "--data", data.path().to_str().unwrap()]);
        assert_eq!(refusal.status.code(), Some(1));
        assert!(String::from_utf8_lossy(&refusal.stderr).contains(cause), "{refusal:?}");
        assert!(fs::read(&file).unwrap() == bytes);
    }
}
