//! What really happens to a host's data folder, and the way back from it.

use crate::{
    boards::{arcade, assert_refused, names},
    commands::host,
    support::*,
};
use nearmiss_server::store::FILE;
use serde_json::json;
use std::{fs, path::Path};
use tempfile::{TempDir, tempdir};

/// A folder whose server has stored a run of Ada's, and has stopped with all of it in one file.
fn with_ada() -> TempDir {
    let (server, data) = arcade(&[]);
    assert_eq!(server.submit(&Player::new("Ada").run(1, 20)).json["run"], 1);
    drop(server);
    host(&["list"], data.path()).unwrap();
    nearmiss_server::store::open(data.path()).unwrap().execute_batch("VACUUM").unwrap();
    data
}

fn refusal_to_serve(data: &Path) -> String {
    let output = nearmiss(&["serve", "--bind", "127.0.0.1:0", "--data", data.to_str().unwrap()]);
    assert_eq!(output.status.code(), Some(1));
    String::from_utf8(output.stderr).unwrap()
}

#[cfg(unix)]
#[test]
fn no_run_is_acknowledged_once_a_file_has_been_deleted_or_replaced() {
    let mishaps: [fn(&Path); 3] = [
        |data| fs::remove_dir_all(data).unwrap(),
        |data| fs::remove_file(data.join(format!("{FILE}-wal"))).unwrap(),
        |data| {
            fs::copy(data.join(FILE), data.join("copy")).unwrap();
            fs::rename(data.join("copy"), data.join(FILE)).unwrap();
        },
    ];
    for mishap in mishaps {
        let (server, data) = arcade(&[]);
        mishap(data.path());
        assert_refused(server.submit(&Player::new("Ada").run(1, 0)), 500, "data_gone");
        assert_refused(server.get("api/health"), 500, "data_gone");
    }
}

#[test]
fn health_names_a_read_only_file_and_a_damaged_page() {
    let data = with_ada();
    let (server, file) = (Server::start(data.path(), &[]), data.path().join(FILE));
    let usual = fs::metadata(&file).unwrap().permissions();
    let mut read_only = usual.clone();
    read_only.set_readonly(true);
    fs::set_permissions(&file, read_only).unwrap();
    assert_refused(server.get("api/health"), 500, "read_only");
    fs::set_permissions(&file, usual).unwrap();
    assert_eq!(server.get("api/health").status, 200);

    let mut bytes = fs::read(&file).unwrap();
    bytes[3 * 4096..4 * 4096].fill(7);
    fs::write(&file, bytes).unwrap();
    assert_refused(server.get("api/health"), 500, "damaged");
}

#[test]
fn an_empty_database_and_a_folder_served_twice_are_refused() {
    let (_server, data) = arcade(&[]);
    assert!(refusal_to_serve(data.path()).contains("another Nearmiss is serving"));
    let empty = tempdir().unwrap();
    fs::write(empty.path().join(FILE), "").unwrap();
    assert!(refusal_to_serve(empty.path()).contains("has 0 bytes"));
}

#[test]
fn a_restore_keeps_what_it_replaces_and_never_uses_an_id_again() {
    let (data, spare) = (with_ada(), tempdir().unwrap());
    let (data, backup) = (data.path(), spare.path().join("backup"));
    let restore = || host(&["restore", backup.to_str().unwrap()], data);
    host(&["backup", backup.to_str().unwrap()], data).unwrap();
    let mut last_id = 1;
    for name in ["Bob", "Cy"] {
        let server = Server::start(data, &[]);
        assert_eq!(names(&server), json!(["Ada"]));
        let id = server.submit(&Player::new(name).run(1, 0)).json["run"].as_i64().unwrap();
        assert!(id > last_id);
        last_id = id;
        assert!(restore().unwrap_err().contains("stop that one first"));
        // This leaves the run in the log beside the database.
        server.kill();
        restore().unwrap();
    }
    let mut aside: Vec<_> = data.read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    aside.retain(|path| path.is_dir());
    aside.sort();
    let kept: Vec<_> = aside.iter().map(|folder| names(&Server::start(folder, &[]))).collect();
    assert_eq!(kept, [json!(["Ada", "Bob"]), json!(["Ada", "Cy"])]);
}

#[test]
fn a_restore_mends_a_damaged_database_and_refuses_a_damaged_backup() {
    let (data, spare) = (with_ada(), tempdir().unwrap());
    let (file, backup) = (data.path().join(FILE), spare.path().join("backup"));
    let restore = || host(&["restore", backup.to_str().unwrap()], data.path());
    let whole = fs::read(&file).unwrap();
    for (bytes, cause) in [(&whole[..9000], "not a"), (b"name,score", "not a"), (b"", "not a")] {
        fs::write(&backup, bytes).unwrap();
        assert!(restore().unwrap_err().contains(cause));
        assert!(fs::read(&file).unwrap() == whole);
    }
    fs::write(&backup, include_bytes!("version-1.sqlite")).unwrap();
    fs::write(&file, "").unwrap();
    restore().unwrap();
    let server = Server::start(data.path(), &[]);
    assert_eq!(names(&server), json!(["Ada", "小明"]));
    assert!(server.submit(&Player::new("Bob").run(1, 0)).json["run"].as_i64() > Some(1_000_000));
}

/// A limit on file size stands in for the disk.
#[cfg(unix)]
#[test]
fn with_no_byte_free_everything_can_still_be_read() {
    let data = with_ada();
    let cramped = || {
        let mut shell = std::process::Command::new("sh");
        let script = r#"trap '' XFSZ; ulimit -f 0; exec "$0" "$@""#;
        shell.args(["-c", script, env!("CARGO_BIN_EXE_nearmiss")]).current_dir(data.path());
        shell
    };
    let boards = |words: &[&str]| cramped().args(["boards", "--data", "."]).args(words).output();
    assert!(String::from_utf8(boards(&["csv"]).unwrap().stdout).unwrap().contains(",Ada,"));
    let refusal = String::from_utf8(boards(&["backup", "copy"]).unwrap().stderr).unwrap();
    assert!(refusal.contains("the disk is full"), "{refusal}");
    let server = Server::start_by(cramped(), data.path(), &[]);
    assert_eq!(names(&server), json!(["Ada"]));
    assert_refused(server.get("api/health"), 507, "disk_full");
}

#[cfg(unix)]
#[test]
fn it_outlives_its_terminal_under_nohup() {
    let (mut nohup, data) = (std::process::Command::new("nohup"), tempdir().unwrap());
    nohup.arg(env!("CARGO_BIN_EXE_nearmiss")).stdin(std::process::Stdio::null());
    let server = Server::start_by(nohup, data.path(), &[]);
    rustix::process::kill_process(server.pid(), rustix::process::Signal::HUP).unwrap();
    for nonce in 0..5 {
        assert_eq!(server.submit(&Player::new("Ada").run(nonce, 0)).status, 201);
    }
}
