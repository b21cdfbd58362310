//! What a room has confirmed survives a stop, a kill, a full disk and an upgrade.

use super::class::Class;
use crate::{
    pupils::{Pupil, now},
    support::*,
};
use nearmiss_api::rooms::{Order, Presence, Refusal};
use nearmiss_client::together::RoomWarning;
use nearmiss_server::store;
use std::fs;

#[test]
fn fifty_kills_in_one_round_lose_no_try_on_a_database_of_the_first_release() {
    let data = tempfile::tempdir().unwrap();
    fs::write(data.path().join(store::FILE), include_bytes!("../version-1.sqlite")).unwrap();
    let mut server = Server::start(data.path(), &[]);
    let mut class = Class::seated(&server, &["A", "B", "C", "D", "E", "F"]);
    class.start(&server);
    for kill in 0..50 {
        class.until(&server, |class| class.pupils.iter().all(|it| it.room.client.is_connected()));
        let moment = now() + f64::from(kill * 37 % 400);
        class.until(&server, |_| now() > moment);
        server.kill();
        server = Server::start(data.path(), &[]);
        class.pupils.iter_mut().for_each(Pupil::hang_up);
    }
    class.until(&server, |class| class.pupils.iter().all(|it| it.room.client.is_connected()));
    class.is_playing = false;
    class.end(&server);

    let state = store::rooms::state(&store::open(data.path()).unwrap(), class.pupils[0].code())
        .unwrap()
        .unwrap();
    assert_eq!(state.seats.iter().map(|it| &*it.name).collect::<String>(), "ABCDEF");
    for (seat, (racer, ended)) in (0..).zip(&class.racers) {
        let score = state.score(1, seat);
        let going = &racer.runner.run;
        let is_going = going.tick() > 0 && !going.is_over();
        assert!(ended.len() >= 3);
        assert_eq!(score.tries as usize, ended.len() + usize::from(is_going));
        assert_eq!(score.best, ended.iter().copied().fold(going.status().score, u32::max));
    }
    assert_eq!(server.get("api/runs/1").status, 200);
}

#[cfg(unix)]
#[test]
fn a_try_that_is_going_counts_after_an_orderly_stop_though_nobody_comes_back() {
    let data = tempfile::tempdir().unwrap();
    let server = Server::start(data.path(), &[]);
    let mut class = Class::seated(&server, &["Ada"]);
    class.start_on(&server, "monsters", &[]);
    let shown = |class: &Class| class.pupils[0].room.client.live[0].score;
    class.until(&server, |class| shown(class) > 0);
    class.is_playing = false;
    let best = class.racers[0].0.best(&class.pupils[1].room.client);
    class.until(&server, |class| shown(class) == best);
    assert!(class.racers[0].1.is_empty(), "no try has ended");
    server.stop();
    let stopping = Some(RoomWarning::Reconnecting(Some(Refusal::Stopping)));
    class.until(&server, |class| class.pupils[1].room.trouble(now()) == stopping);

    // The round's time has passed by the restart.
    let db = store::open(data.path()).unwrap();
    db.execute("UPDATE progress SET date = date - 600000", []).unwrap();
    let server = Server::start(data.path(), &[]);
    let rows = wait_for(|| Some(class.results(&server)).filter(|rows| !rows.is_empty()));
    assert_eq!([&rows[0][7], &rows[0][13]], [&best.to_string(), "offline at the end"]);
}

/// A limit on the size of the server's files stands in for the disk.
#[cfg(target_os = "linux")]
#[test]
fn with_the_disk_full_the_results_are_whole_and_stopping_writes_them_once_there_is_room() {
    use crate::boards::{arcade, assert_refused};
    use rustix::process::{Resource, Rlimit, getrlimit, prlimit};
    let (server, data) = arcade(&[]);
    let mut class = Class::seated(&server, &["Ada", "Bob"]);
    class.start(&server);
    class.end(&server);
    let usual = getrlimit(Resource::Fsize);
    prlimit(Some(server.pid()), Resource::Fsize, Rlimit { current: Some(0), ..usual }).unwrap();
    class.start(&server);
    class.end(&server);
    assert_eq!(class.pupils[0].room.trouble(now()), Some(RoomWarning::Unsaved));
    assert_eq!(class.results(&server).len(), 4);
    let replay = |class: &Class, server: &Server| {
        let body = serde_json::json!({ "secret": class.pupils[0].room.client.secret(), "round": 2, "seat": 1 });
        server.post(&format!("api/rooms/{}/replay", class.code()), &body).json["replay"].clone()
    };
    let bobs = replay(&class, &server);
    assert!(bobs.is_string());
    class.order(Order::Remove(0));
    class.until(&server, |class| class.view().rows[0].presence == Presence::Removed);
    assert_refused(class.ask(&server, 2, "replay"), 404, "not_found");
    let rows = class.results(&server);

    prlimit(Some(server.pid()), Resource::Fsize, usual).unwrap();
    server.stop();
    let server = Server::start(data.path(), &[]);
    assert_eq!((class.results(&server), rows.len()), (rows, 2));
    assert_eq!(replay(&class, &server), bobs);
    assert_refused(class.ask(&server, 2, "replay"), 404, "not_found");
}

#[test]
fn the_database_of_version_3_opens_with_its_room() {
    let data = tempfile::tempdir().unwrap();
    fs::write(data.path().join(store::FILE), include_bytes!("../version-3.sqlite")).unwrap();
    let (database, code) = (store::open(data.path()).unwrap(), "RJTKTJ".parse().unwrap());
    let state = store::rooms::state(&database, code).unwrap().unwrap();
    let seats: Vec<_> =
        (0..).zip(&state.seats).map(|(seat, it)| (&*it.name, state.score(1, seat).best)).collect();
    assert_eq!(seats, [("Ada", 166), ("小明", 90)]);
}

#[test]
fn a_database_of_version_3_keeps_its_matches_apart_and_loses_only_whom_its_host_removed() {
    let data = tempfile::tempdir().unwrap();
    let sample = include_bytes!("../version-3-in-mid-round.sqlite");
    fs::write(data.path().join(store::FILE), sample).unwrap();
    assert!(folder_holds(data.path(), b"Rudeword"));
    let server = Server::start(data.path(), &[]);
    assert!(!folder_holds(data.path(), b"Rudeword"));
    let body = serde_json::json!({ "secret": "ca233bd68216479152cf9d515674ca0f" });
    let table = || server.post("api/rooms/HKHJ99/results", &body).text;
    let table = wait_for(|| Some(table()).filter(|table| table.lines().count() == 5));
    assert_eq!(
        table.lines().skip(1).collect::<Vec<_>>(),
        [
            "1,1,2027-01-02 14:08:14,blocks,classic,1,Ada,111,points,4,2,2,,",
            "1,1,2027-01-02 14:08:14,blocks,classic,1,小明,111,points,4,2,2,,",
            "2,1,2027-01-02 14:08:35,blocks,classic,1,Ada,175,points,4,2,2,,offline at the end",
            "2,1,2027-01-02 14:08:35,blocks,classic,2,小明,111,points,4,1,1,,offline at the end",
        ]
    );
    let state = store::rooms::state(&store::open(data.path()).unwrap(), "HKHJ99".parse().unwrap());
    let state = state.unwrap().unwrap();
    assert_eq!((&*state.past_names[&(1, 2)], state.seats[1].presence), ("小明", Presence::Removed));
}

#[test]
fn the_database_of_version_4_opens_with_its_finished_match_and_its_round_that_was_going() {
    let data = tempfile::tempdir().unwrap();
    fs::write(data.path().join(store::FILE), include_bytes!("../version-4.sqlite")).unwrap();
    let server = Server::start(data.path(), &[]);
    let body = serde_json::json!({ "secret": "53cb9b2f80d37e0488c284a2946772e3" });
    let table = || server.post("api/rooms/HT3RCH/results", &body).text;
    let table = wait_for(|| Some(table()).filter(|table| table.contains("monsters")));
    let rows_of = |name| table.lines().filter(|row| row.contains(name)).collect::<Vec<_>>();
    assert_eq!(
        rows_of(",小明,"),
        [
            "1,1,2027-01-02 15:52:03,blocks,classic,1,小明,111,points,3,3,3,,",
            "1,2,2027-01-02 15:52:35,shooter,deluxe,28,小明,600,points,2,3,6,,",
            "2,1,2027-01-02 15:53:15,monsters,deluxe,1,小明,110,points,1,1,1,,offline at the end"
        ]
    );
    // Koala was removed after the match.
    assert_eq!(
        rows_of(",Koala,"),
        ["1,2,2027-01-02 15:52:35,shooter,deluxe,1,Koala,23200,points,1,30,30,,"]
    );
}

#[cfg(target_os = "linux")]
#[test]
fn a_stop_that_cannot_write_a_room_fails_and_names_it() {
    use rustix::process::{Resource, Rlimit, Signal, getrlimit, kill_process, prlimit};
    let (server, _data) = crate::boards::arcade(&[]);
    let mut class = Class::seated(&server, &["Ada"]);
    let none = Rlimit { current: Some(0), ..getrlimit(Resource::Fsize) };
    prlimit(Some(server.pid()), Resource::Fsize, none).unwrap();
    class.order(Order::Remove(0));
    class.until(&server, |class| class.view().is_unsaved);
    kill_process(server.pid(), Signal::INT).unwrap();
    let mut process = server.process.lock().unwrap();
    let log = std::io::read_to_string(process.stderr.take().unwrap()).unwrap();
    assert_eq!(process.wait().unwrap().code(), Some(1));
    assert!(log.ends_with(&format!("is back: {}\n", class.code())), "{log}");
}

#[cfg(unix)]
#[test]
fn a_command_does_not_upgrade_the_database_under_an_earlier_server() {
    let data = tempfile::tempdir().unwrap();
    let sample = include_bytes!("../version-3.sqlite");
    fs::write(data.path().join(store::FILE), sample).unwrap();
    let list = || nearmiss(&["rooms", "list", "--data", data.path().to_str().unwrap()]);
    // A server holds this lock.
    let folder = fs::File::open(data.path()).unwrap();
    folder.lock().unwrap();
    assert!(String::from_utf8(list().stderr).unwrap().contains("an earlier Nearmiss is serving"));
    let db = rusqlite::Connection::open(data.path().join(store::FILE)).unwrap();
    assert_eq!(db.query_row("PRAGMA user_version", [], |row| row.get(0)), Ok(3));
    folder.unlock().unwrap();
    assert!(String::from_utf8(list().stdout).unwrap().contains("RJTKTJ"));
}
