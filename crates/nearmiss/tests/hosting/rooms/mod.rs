//! Rooms on the real server. What a room decides is tested in `client`, with no socket.

mod class;
mod connections;
mod deleting;
mod storing;

use crate::{
    boards::{arcade, assert_refused, column},
    support::*,
};
use class::Class;
use nearmiss_api::rooms::{Order, Refusal, split_number};
use nearmiss_client::together::{Notice, RoomPhase};
use nearmiss_games::{ratman::maze::Maze, replays};
use nearmiss_server::store;
use nearmiss_sim::{Random, Setup, ivec2, replay::Replay};
use serde_json::json;

#[test]
fn results_are_the_hosts_and_the_owners_to_download_and_delete() {
    let (server, data) = arcade(&[]);
    let mut class = Class::seated(&server, &["=1+1", "小明, \"X\"", "=1+1"]);
    class.start(&server);
    class.until(&server, |class| class.racers.iter().all(|(_, ended)| ended.len() > 1));
    assert_refused(class.ask(&server, 2, "replay"), 404, "not_found");
    assert_eq!(class.results(&server).len(), 0, "a round that is going has no places");
    class.end(&server);

    let replay = class.ask(&server, 2, "replay").json["replay"].as_str().unwrap().to_owned();
    let score = replays::verify(&Replay::from_link(&format!("#/watch/{replay}")).unwrap())
        .unwrap()
        .status()
        .score;
    assert_eq!(score, class.racers[0].0.best(&class.pupils[1].room.client));
    let table = class.ask(&server, 0, "results").text;
    let mut rows: Vec<_> =
        csv::Reader::from_reader(table.as_bytes()).records().map(Result::unwrap).collect();
    rows.sort_by_key(|row| row[6].to_owned());
    assert!(table.starts_with(
        "\u{feff}match,round,started,game,mode,place,name,score,unit,tries,points,match_points,changes,note\n"
    ));
    assert_eq!(
        rows.iter().map(|row| &row[6]).collect::<Vec<_>>(),
        ["'=1+1", "'=1+1 (2)", "小明, \"X\""]
    );
    let started = store::rooms::state(&store::open(data.path()).unwrap(), class.code()).unwrap();
    let started = (started.unwrap().rounds[0].start / 1000).cast_signed();
    let sql = "SELECT datetime(?, 'unixepoch')";
    let db = store::open(data.path()).unwrap();
    assert_eq!(db.query_row(sql, [started], |row| row.get(0)), Ok(rows[0][2].to_owned()));
    assert_eq!([&rows[0][3], &rows[0][7]], ["blocks", &score.to_string()]);

    let code = class.pupils[0].code();
    let owner = |words: &[&str]| {
        nearmiss(&[&["rooms", "--data", data.path().to_str().unwrap()], words].concat())
    };
    assert_eq!(owner(&["csv", &code.spaced().to_lowercase()]).stdout, table.as_bytes());
    let list = String::from_utf8(owner(&["list"]).stdout).unwrap();
    assert!(
        list.lines().nth(1).unwrap().starts_with(&code.to_string())
            && list.ends_with("3       1\n"),
        "{list}"
    );
    for path in ["results", "delete"] {
        assert_refused(class.ask(&server, 1, path), 404, "not_found");
    }
    assert_refused(
        server.post(&format!("api/rooms/{code}"), &json!({ "secret": "a".repeat(32) })),
        409,
        "taken",
    );
    assert_eq!(class.ask(&server, 0, "delete").status, 200);
    class.reach(&server, RoomPhase::Ended(Refusal::NoSuchRoom));
    assert_eq!(owner(&["delete", &code.to_string()]).status.code(), Some(1));
    let count = "SELECT (SELECT count(*) FROM seats) + (SELECT count(*) FROM best_tries) + (SELECT count(*) FROM highlights)";
    assert_eq!(store::open(data.path()).unwrap().query_row(count, [], |row| row.get(0)), Ok(0));
}

#[test]
fn the_results_mark_changed_numbers_and_own_mazes_and_the_list_has_the_label() {
    let (server, data) = arcade(&[]);
    let mut class = Class::seated(&server, &["Ada"]);
    class.order(Order::Label("七年级 B".into()));
    let maze = Maze::generate(ivec2(15, 15), &mut Random::new(1, 0)).pack();
    for (game, level) in [("blocks", Setup::level_with("gravity:200")), ("ratman", maze)] {
        class.start_on(&server, game, &level);
        class.end(&server);
    }
    let changes: Vec<_> = class.results(&server).iter().map(|row| row[12].to_owned()).collect();
    assert_eq!(changes[0], "numbers gravity:200");
    assert!(changes[1].starts_with("own maze "), "{changes:?}");
    let list = nearmiss(&["rooms", "list", "--data", data.path().to_str().unwrap()]).stdout;
    assert!(String::from_utf8(list).unwrap().ends_with("1       2  七年级 B\n"));
}

#[test]
fn names_that_look_alike_are_numbered_in_a_room_and_on_the_boards() {
    const NAMES: [&str; 4] = ["Émile", "e\u{301}MILE", "Émi\u{200d}le\u{fe0f}", "Emile"];
    let (server, _data) = arcade(&[]);
    let mut class = Class::seated(&server, &NAMES);
    class.until(&server, |class| class.view().rows.len() == 4);
    let numbers: Vec<_> = class.view().rows.iter().map(|row| split_number(&row.name).1).collect();
    assert_eq!(numbers, ["", " (2)", " (3)", ""]);
    class.order(Order::Rename(0, "\u{17b4}".into()));
    let refusal = [Notice::Refused(Refusal::BadName)];
    class.until(&server, |class| class.pupils[0].room.client.notices == refusal);

    for (lift, name) in (0..).zip(NAMES) {
        assert_eq!(server.submit(&Player::new(name).run(1, 20 - 5 * lift)).status, 201);
    }
    // A second run keeps its player's number.
    server.submit(&Player::new(NAMES[0]).run(2, 0));
    let entries = &server.get(BOARD).json["entries"];
    assert_eq!(column(entries, "name"), json!(NAMES));
    assert_eq!(column(entries, "namesake"), json!([null, 2, 3, null]));
    assert!(server.get("screen?game=blocks&mode=classic").text.contains("</bdi><small> (3)"));
    assert_refused(server.submit(&Player::new("\u{e0100}").run(1, 0)), 422, "bad_name");
}
