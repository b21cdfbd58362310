//! The host's commands, run while the server serves, and the exports.

use crate::{
    boards::{arcade, assert_refused, column, names},
    support::*,
};
use serde_json::json;
use std::{fs, path::Path};
use tempfile::tempdir;

/// The output of a command that succeeds, or the message of one that is refused.
fn command(words: &[&str], path: &Path) -> Result<String, String> {
    let output = nearmiss(&[words, &[path.to_str().unwrap()]].concat());
    match output.status.code() {
        Some(0) => Ok(String::from_utf8(output.stdout).unwrap()),
        Some(1) => Err(String::from_utf8(output.stderr).unwrap()),
        _ => panic!("{output:?}"),
    }
}

pub fn host(words: &[&str], data: &Path) -> Result<String, String> {
    command(&[&["boards"], words, &["--data"]].concat(), data)
}

#[test]
fn the_host_lists_removes_and_bans_while_serving() {
    let ((server, data), ada, bob) = (arcade(&[]), Player::new("Ada"), Player::new("Bob"));
    let data = data.path();
    for run in [ada.run(1, 0), ada.run(2, 20), bob.run(1, 10)] {
        server.submit(&run);
    }
    let list = host(&["list", "blocks"], data).unwrap();
    assert!(list.lines().nth(2).unwrap().ends_with(&format!(" 2  {}  Ada", ada.id)), "{list}");

    host(&["remove", "2"], data).unwrap();
    assert_eq!(column(&server.get(BOARD).json["entries"], "run"), json!([3, 1]));
    assert_refused(server.submit(&ada.run(2, 20)), 410, "removed");

    host(&["ban", &bob.id], data).unwrap();
    assert_eq!(names(&server), json!(["Ada"]));
    assert_eq!(host(&["banned"], data), Ok(format!("{}  Bob\n", bob.id)));
    assert_refused(server.submit(&bob.run(2, 0)), 403, "banned");
    for (staying, leaving) in [(&ada, &bob), (&bob, &ada)] {
        let merging =
            json!({ "secret": staying.secret, "other_secret": leaving.secret, "name": "Al" });
        assert_refused(server.post("api/player/merge", &merging), 403, "banned");
    }
    assert_refused(server.get("api/runs/3"), 404, "not_found");
    host(&["unban", &bob.id], data).unwrap();
    assert_eq!(names(&server), json!(["Bob", "Ada"]));

    host(&["ban", &bob.id], data).unwrap();
    server.post("api/player/delete", &json!({ "secret": bob.secret }));
    assert_refused(server.submit(&bob.run(2, 0)), 403, "banned");

    assert!(host(&["remove", "2"], data).unwrap_err().contains("no run 2"));
    assert!(host(&["ban", "Ada"], data).unwrap_err().contains("no player"));
    assert!(host(&["list", "chess"], data).unwrap_err().contains("blocks classic"));
    assert!(host(&["list"], &data.join("typo")).is_err() && !data.join("typo").exists());
}

#[test]
fn names_stay_text_in_csv() {
    let (server, data) = arcade(&[]);
    for name in ["=1+1", "@a;-2", "a,\"b\"", "小明"] {
        server.submit(&Player::new(name).run(1, 0));
    }
    let table = host(&["csv"], data.path()).unwrap();
    let rows = csv::Reader::from_reader(table.as_bytes()).into_records();
    let names: Vec<String> = rows.map(|row| row.unwrap()[10].into()).collect();
    assert_eq!(names, ["'=1+1", "'@a;'-2", "a,\"b\"", "小明"]);
    assert!(table.starts_with("\u{feff}run,game,") && table.ends_with(",小明,points\n"));
    let file = data.path().join("runs.csv");
    assert_eq!(host(&["csv", "--out", file.to_str().unwrap()], data.path()), Ok(String::new()));
    assert_eq!(fs::read_to_string(file).unwrap(), table);
    let database = data.path().join(nearmiss_server::store::FILE);
    let refusal = host(&["csv", "--out", database.to_str().unwrap()], data.path()).unwrap_err();
    assert!(refusal.contains("exists already"));
}

#[test]
fn a_name_that_the_host_has_replaced_does_not_come_back() {
    let ((server, data), rude) = (arcade(&[]), Player::new("Rude"));
    let rename =
        |name| server.post("api/player/rename", &json!({ "secret": rude.secret, "name": name }));
    server.submit(&rude.run(1, 0));
    for name in ["Pupil", " 小明 "] {
        host(&["rename", &rude.id, name], data.path()).unwrap();
    }
    assert_eq!(server.submit(&rude.run(2, 9)).status, 201);
    assert_refused(rename("Rude"), 403, "name_replaced");
    assert_eq!(names(&server), json!(["小明"]));
    assert_eq!((rename("Kind").status, names(&server)), (200, json!(["Kind"])));
    assert!(host(&["rename", &rude.id, ""], data.path()).unwrap_err().contains("1 to 20"));
}

#[test]
fn a_backup_taken_while_runs_arrive_can_be_served() {
    let ((server, data), spare) = (arcade(&[]), tempdir().unwrap());
    let file = spare.path().join(nearmiss_server::store::FILE);
    let back_up = || host(&["backup", file.to_str().unwrap()], data.path());
    server.submit(&Player::new("Ada").run(1, 20));
    std::thread::scope(|scope| {
        scope.spawn(|| {
            (0..50).for_each(|nonce| {
                assert_eq!(server.submit(&Player::new("Bob").run(nonce, 0)).status, 201)
            })
        });
        back_up().unwrap();
    });
    assert!(back_up().unwrap_err().contains("exists already"));
    assert_eq!(names(&Server::start(spare.path(), &[]))[0], "Ada");
}

#[test]
fn an_export_replaces_itself_and_nothing_else() {
    let folder = tempdir().unwrap();
    let (site, single) = (folder.path().join("new/site"), folder.path().join("arcade.html"));
    let page = site.join("index.html");
    command(&["export", "--boards", "https://scores.example"], &site).unwrap();
    assert!(fs::read_to_string(&page).unwrap().contains("content=\"https://scores.example/\""));
    for (words, target, file) in
        [(&["export"][..], &site, &page), (&["export", "--single-file"], &single, &single)]
    {
        command(words, target).and(command(words, target)).unwrap();
        let edited = fs::read_to_string(file).unwrap().replace("<title>", "<title>Our ");
        assert!(!edited.contains("scores.example"));
        fs::write(file, &edited).unwrap();
        assert!(command(words, target).unwrap_err().contains("nothing was changed"));
        assert!(fs::read_to_string(file).unwrap() == edited);
    }
}
