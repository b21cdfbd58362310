//! Rooms on the real server. What a room decides is tested in `client`, with no socket.

use crate::{
    boards::{arcade, assert_refused},
    pupils::{Pupil, dial, now},
    support::*,
};
use nearmiss_api::rooms::{self, FromRoom, Hello, Order, Refusal, ToRoom};
use nearmiss_client::together::{Games, Racer, Stage};
use nearmiss_games::{CATALOGUE, replays};
use nearmiss_server::store;
use nearmiss_sim::{Input, Random, replay::Replay};
use serde_json::json;
use std::{fs, thread, time::Duration};

/// The host is first.
struct Class {
    pupils: Vec<Pupil>,
    /// For each player, once they play: their racer, and the score of each try that has ended.
    racers: Vec<(Racer, Vec<u32>)>,
    is_playing: bool,
    random: Random,
}

impl Class {
    fn seated(server: &Server, names: &[&str]) -> Self {
        let mut class = Self {
            pupils: vec![Pupil::host(&server.url)],
            racers: Vec::new(),
            is_playing: false,
            random: Random::new(1, 0),
        };
        for name in names {
            class.pupils.push(Pupil::joining(class.pupils[0].code, name));
            class.reach(server, Stage::Lobby);
        }
        class
    }

    fn start(&mut self, server: &Server) {
        let games = Games(CATALOGUE.to_vec());
        self.pupils[0].guest.order(Order::Plan(games.plan(Some("blocks"), "classic", &[], 5)));
        self.pupils[0].guest.order(Order::Start { round: 1, afresh: false });
        self.reach(server, Stage::Playing);
        let racer = |it: &Pupil| {
            (Racer::new(games.track(it.guest.round().unwrap()).unwrap(), &it.guest), Vec::new())
        };
        (self.racers, self.is_playing) = (self.pupils[1..].iter().map(racer).collect(), true);
    }

    fn end(&mut self, server: &Server) {
        self.is_playing = false;
        // A page may be half a second ahead of the room's clock, and an early end cuts that off.
        let caught_up = now() + 600.0;
        self.until(server, |class| class.pupils[0].guest.is_linked() && now() > caught_up);
        self.pupils[0].guest.order(Order::End { round: 1 });
        self.reach(server, Stage::Results);
    }

    fn reach(&mut self, server: &Server, stage: Stage) {
        self.until(server, |class| class.pupils.iter().all(|it| it.guest.stage(now()) == stage));
    }

    fn until(&mut self, server: &Server, is_done: impl Fn(&Self) -> bool) {
        let deadline = now() + 60_000.0;
        while !is_done(self) {
            assert!(
                now() < deadline,
                "{:?}",
                self.pupils.iter().map(|it| it.guest.stage(now())).collect::<Vec<_>>()
            );
            for ((racer, ended), pupil) in
                self.racers.iter_mut().zip(&mut self.pupils[1..]).filter(|_| self.is_playing)
            {
                let (was_over, input) =
                    (racer.show.run.is_over(), Input::NONE.with_action(self.random.chance(0.3)));
                racer.frame_with(&mut pupil.guest, 0.05, now(), |_| input);
                ended.extend(
                    (racer.show.run.is_over() && !was_over)
                        .then_some(racer.show.run.status().score),
                );
            }
            self.pupils.iter_mut().for_each(|pupil| pupil.step(&server.url));
            thread::sleep(Duration::from_millis(10));
        }
    }

    fn ask(&self, server: &Server, pupil: usize, path: &str) -> Answer {
        let Pupil { guest, code, .. } = &self.pupils[pupil];
        server.post(
            &format!("api/rooms/{code}/{path}"),
            &json!({ "secret": guest.secret(), "round": 1, "seat": 0 }),
        )
    }
}

#[test]
fn fifty_kills_in_one_round_lose_no_try_on_a_database_of_the_first_release() {
    let data = tempfile::tempdir().unwrap();
    fs::write(data.path().join(store::FILE), include_bytes!("version-1.sqlite")).unwrap();
    let mut server = Server::start(data.path(), &[]);
    let mut class = Class::seated(&server, &["A", "B", "C", "D", "E", "F"]);
    class.start(&server);
    for kill in 0..50 {
        class.until(&server, |class| class.pupils.iter().all(|it| it.guest.is_linked()));
        let moment = now() + f64::from(kill * 37 % 400);
        class.until(&server, |_| now() > moment);
        server.kill();
        server = Server::start(data.path(), &[]);
        class.pupils.iter_mut().for_each(Pupil::hang_up);
    }
    class.until(&server, |class| class.pupils.iter().all(|it| it.guest.is_linked()));
    class.end(&server);

    let ledger = store::rooms::ledger(&store::open(data.path()).unwrap(), class.pupils[0].code)
        .unwrap()
        .unwrap();
    assert_eq!(ledger.seats.iter().map(|it| &*it.name).collect::<String>(), "ABCDEF");
    for (seat, (racer, ended)) in (0..).zip(&class.racers) {
        let (effort, going) = (ledger.effort(1, seat), &racer.show.run);
        let is_going = going.tick() > 0 && !going.is_over();
        assert!(ended.len() >= 3);
        assert_eq!(effort.tries as usize, ended.len() + usize::from(is_going));
        assert_eq!(effort.best, ended.iter().copied().fold(going.status().score, u32::max));
    }
    assert_eq!(server.get("api/runs/1").status, 200);
}

#[test]
fn results_are_the_hosts_and_the_owners_to_download_and_delete() {
    let (server, data) = arcade(&[]);
    let mut class = Class::seated(&server, &["=1+1", "小明, \"X\"", "=1+1"]);
    class.start(&server);
    class.until(&server, |class| class.racers.iter().all(|(_, ended)| ended.len() > 1));
    assert_refused(class.ask(&server, 2, "replay"), 404, "not_found");
    class.end(&server);

    let replay = class.ask(&server, 2, "replay").json["replay"].as_str().unwrap().to_owned();
    let score = replays::verify(&Replay::from_link(&format!("#/watch/{replay}")).unwrap())
        .unwrap()
        .status()
        .score;
    assert_eq!(score, class.racers[0].0.best(&class.pupils[1].guest));
    let table = class.ask(&server, 0, "results").text;
    let mut rows: Vec<_> =
        csv::Reader::from_reader(table.as_bytes()).records().map(Result::unwrap).collect();
    rows.sort_by_key(|row| row[6].to_owned());
    assert!(table.starts_with(
        "\u{feff}match,round,started,game,mode,place,name,score,unit,tries,points,match_points\n"
    ));
    assert_eq!(
        rows.iter().map(|row| &row[6]).collect::<Vec<_>>(),
        ["'=1+1", "'=1+1 (2)", "小明, \"X\""]
    );
    assert_eq!([&rows[0][3], &rows[0][7]], ["blocks", &score.to_string()]);

    let code = class.pupils[0].code;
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
    class.reach(&server, Stage::Ended(Refusal::NoSuchRoom));
    assert_eq!(owner(&["delete", &code.to_string()]).status.code(), Some(1));
    let count = "SELECT (SELECT count(*) FROM seats) + (SELECT count(*) FROM best_tries) + (SELECT count(*) FROM highlights)";
    assert_eq!(store::open(data.path()).unwrap().query_row(count, [], |row| row.get(0)), Ok(0));
}

#[test]
fn a_socket_takes_the_origins_that_the_routes_take_and_says_why_it_refuses() {
    let (server, _data) = arcade(&[
        "--allow-origin",
        "https://club.example",
        "--public-url",
        "https://school.example/arcade",
    ]);
    let url = |code: &str| format!("{}api/rooms/{code}/socket", server.url);
    let origins = [
        server.url.trim_end_matches('/'),
        "https://club.example",
        "https://school.example",
        "https://school.example.net",
        "https://school",
        "null",
    ];
    assert_eq!(
        origins.map(|it| dial(&url("CDF347"), Some(it)).err()),
        [None, None, None, Some(403), Some(403), Some(403)]
    );

    let (code, player) =
        (Pupil::host(&server.url).code.to_string(), nearmiss_api::Secret("a".repeat(32)));
    let hello = |version| {
        rooms::to_bytes(&ToRoom::Hello(Hello {
            version,
            player: player.clone(),
            host: None,
            claim: 0,
            seen: 0,
        }))
    };
    for (code, first, cause) in [
        ("CDF347", hello(rooms::VERSION), Some(Refusal::NoSuchRoom)),
        ("nonsense", hello(rooms::VERSION), Some(Refusal::NoSuchRoom)),
        (&code, hello(rooms::VERSION + 1), Some(Refusal::Stale)),
        (&code, vec![0xff; 100], Some(Refusal::Stale)),
        (&code, vec![0; rooms::LARGEST_MESSAGE + 1], None),
    ] {
        let mut socket = dial(&url(code), None).unwrap();
        socket.send(first.into()).unwrap();
        let answer = socket
            .read()
            .ok()
            .filter(|it| it.is_binary())
            .and_then(|it| rooms::from_bytes(&it.into_data()));
        assert_eq!(answer, cause.map(FromRoom::Refused));
    }
}

/// With this timeout a connection lasts 12 s at most.
#[cfg(unix)]
#[test]
fn sockets_outnumber_and_outlast_the_limits_of_http_connections() {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
    let files = getrlimit(Resource::Nofile);
    setrlimit(
        Resource::Nofile,
        Rlimit { current: files.maximum.min(Some(8192)).or(Some(8192)), ..files },
    )
    .unwrap();
    let (server, _data) = arcade(&["--timeout", "1"]);
    let player = nearmiss_api::Secret("a".repeat(32));
    let hello =
        ToRoom::Hello(Hello { version: rooms::VERSION, player, host: None, claim: 0, seen: 0 });
    let codes = [(); 3].map(|()| Pupil::host(&server.url).code);
    let open = |index: usize| {
        let mut socket =
            dial(&format!("{}api/rooms/{}/socket", server.url, codes[index % 3]), None).unwrap();
        socket.send(rooms::to_bytes(&hello).into()).unwrap();
        socket
    };
    let mut sockets: Vec<_> = (0..2100).map(open).collect();
    assert_eq!(server.get("api/health").status, 200);
    for _ in 0..15 {
        sockets[0].send(rooms::to_bytes(&ToRoom::Here).into()).unwrap();
        assert!(sockets[0].read().unwrap().is_binary());
    }
}

#[test]
fn the_database_of_version_3_opens_with_its_room() {
    let data = tempfile::tempdir().unwrap();
    fs::write(data.path().join(store::FILE), include_bytes!("version-3.sqlite")).unwrap();
    let (database, code) = (store::open(data.path()).unwrap(), "RJTKTJ".parse().unwrap());
    let ledger = store::rooms::ledger(&database, code).unwrap().unwrap();
    let seats: Vec<_> = (0..)
        .zip(&ledger.seats)
        .map(|(seat, it)| (&*it.name, ledger.effort(1, seat).best))
        .collect();
    assert_eq!(seats, [("Ada", 166), ("小明", 90)]);
}
