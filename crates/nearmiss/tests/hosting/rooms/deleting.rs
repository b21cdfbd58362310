//! Deleted means gone: from every route, and from the bytes of the data folder.

use super::class::Class;
use crate::{
    boards::{arcade, assert_refused},
    support::*,
};
use nearmiss_api::rooms::{Code, Order, Presence, Refusal};
use nearmiss_client::together::RoomPhase;
use nearmiss_room::{Change, RoomSettings, Seat};
use nearmiss_server::store;
use nearmiss_sim::{Random, replay::FORMAT};
use serde_json::json;
use std::path::Path;

fn delete(data: &Path, words: &[&str]) -> std::process::Output {
    nearmiss(&[&["rooms", "delete", "--data", data.to_str().unwrap()], words].concat())
}

#[test]
fn a_removed_pupil_and_then_a_deleted_room_leave_no_byte_behind() {
    let (server, data) = arcade(&[]);
    let holds = |bytes: &[u8]| folder_holds(data.path(), bytes);
    let mut class = Class::seated(&server, &["Firstname", "Classmate"]);
    class.order(Order::Rename(0, "Secondname".into()));
    class.start(&server);
    class.until(&server, |class| class.racers.iter().all(|(_, ended)| !ended.is_empty()));
    class.end(&server);
    let replay = class.ask(&server, 2, "replay").json["replay"].as_str().unwrap().to_owned();
    let replay = FORMAT.read_text(&replay).unwrap();
    let hash = class.pupils[1].room.client.secret().public_id().unwrap();
    assert!(holds(b"Secondname") && holds(&replay) && holds(hash.as_bytes()));

    class.order(Order::Remove(0));
    class.until(&server, |class| class.view().rows[0].presence == Presence::Removed);
    assert_refused(class.ask(&server, 2, "replay"), 404, "not_found");
    for gone in [b"Firstname", &b"Secondname"[..], &replay, hash.as_bytes()] {
        wait_for(|| (!holds(gone)).then_some(()));
    }
    assert!(holds(b"Classmate"));
    assert_eq!(class.ask(&server, 0, "delete").status, 200);
    wait_for(|| (!holds(b"Classmate")).then_some(()));
}

#[test]
fn the_command_ends_a_live_room_and_leaves_no_byte_behind() {
    let (server, data) = arcade(&[]);
    let mut class = Class::seated(&server, &["Classmate"]);
    assert!(folder_holds(data.path(), b"Classmate"));
    assert!(delete(data.path(), &[&class.code().to_string()]).status.success());
    assert!(!folder_holds(data.path(), b"Classmate"));
    class.reach(&server, RoomPhase::Ended(Refusal::NoSuchRoom));
    assert_eq!(class.pupils[1].room.client.name(), "");
}

#[test]
fn a_deleted_player_leaves_no_byte_behind_even_if_a_reader_was_in_the_way() {
    let (server, data) = arcade(&[]);
    let [first, second] = ["Firstplayer", "Secondplayer"].map(Player::new);
    let delete = |player: &Player| {
        assert!(folder_holds(data.path(), player.name.as_bytes()));
        assert_eq!(
            server.post("api/player/delete", &json!({ "secret": player.secret })).status,
            200
        );
    };
    server.submit(&first.run(1, 0));
    server.submit(&second.run(1, 0));
    delete(&first);
    assert!(!folder_holds(data.path(), b"Firstplayer"));

    let mut db = store::open(data.path()).unwrap();
    let reader = db.transaction().unwrap();
    assert_eq!(reader.query_row("SELECT count(*) FROM players", [], |row| row.get(0)), Ok(1));
    delete(&second);
    drop(reader);
    wait_for(|| (!folder_holds(data.path(), b"Secondplayer")).then_some(()));
}

/// Rows move between pages as a table grows and shrinks, and must leave no copy where they were.
#[test]
fn deleting_the_old_rooms_of_a_busy_year_leaves_none_of_their_names() {
    const DAY: u64 = 86_400_000;
    let data = tempfile::tempdir().unwrap();
    let mut db = store::create(data.path()).unwrap();
    let mut random = Random::new(1, 0);
    let today = nearmiss_server::calendar::now().cast_unsigned() * 1000;
    let transaction = db.transaction().unwrap();
    let mut rooms = Vec::new();
    for age in 0..300 {
        let code = Code::drawn(random.below(u32::MAX).into());
        let settings = RoomSettings { active: today - age * DAY - 1000, ..RoomSettings::default() };
        store::rooms::open(&transaction, code, &settings).unwrap();
        rooms.push((code, if age >= 30 { "Oldname" } else { "Newname" }));
    }
    for id in 0..30 {
        for &(code, name) in &rooms {
            let name = format!("{name}{}", "x".repeat(random.below(12) as usize));
            let seat = Seat { id, player: "0".repeat(32), name, presence: Presence::Seated };
            store::rooms::change(&transaction, code, &[Change::Seat(seat)]).unwrap();
        }
    }
    transaction.commit().unwrap();

    assert_eq!(delete(data.path(), &[]).status.code(), Some(2));
    let output = delete(data.path(), &["--older-than", "30"]);
    assert_eq!(String::from_utf8(output.stderr).unwrap().lines().count(), 270);
    assert_eq!(store::rooms::all(&db).unwrap().len(), 30);
    assert!(folder_holds(data.path(), b"Newname") && !folder_holds(data.path(), b"Oldname"));
}

#[test]
fn only_the_host_can_still_watch_a_removed_pupil_or_an_earlier_class() {
    for (order, rounds_shown) in [(Order::Remove(0), 1), (Order::NewClass, 0)] {
        let (server, _data) = arcade(&[]);
        let mut class = Class::seated(&server, &["Ada", "Bob"]);
        class.start(&server);
        class.end(&server);
        class.order(Order::FinishMatch { round: 1 });
        assert_eq!(class.ask(&server, 2, "replay").status, 200);
        class.order(order);
        class.until(&server, |class| class.view().rows[0].name.is_empty());
        assert_eq!(class.view().round.iter().count(), rounds_shown);
        assert_eq!([0, 2].map(|asker| class.ask(&server, asker, "replay").status), [200, 404]);
    }
}

#[test]
fn a_room_in_play_is_never_old() {
    let (server, data) = arcade(&[]);
    let mut class = Class::seated(&server, &["Ada"]);
    class.start(&server);
    // As if the date had been set forward since the round began.
    store::open(data.path()).unwrap().execute("UPDATE rooms SET active = 0", []).unwrap();
    assert_eq!(delete(data.path(), &["--older-than", "1"]).stderr, b"No room is that old\n");
}
