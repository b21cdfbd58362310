//! What the largest rooms cost everybody else: 500 tapes that come at once, and a room of 200 rounds.

use crate::{
    Times, UNLIMITED, peak_memory,
    pupils::{Flight, PILOTS, Pupil, fly, now},
    rooms::first_round,
    support::{BOARD, Player, Server},
};
use nearmiss_api::rooms::{MOST_PLAYERS, Order, Presence, Round, SeatId, ticks_in};
use nearmiss_client::together::{Games, RoomPhase};
use nearmiss_games::CATALOGUE;
use nearmiss_room::{Change, RoundScore, Seat};
use nearmiss_server::store;
use nearmiss_sim::Setup;
use serde_json::json;
use std::{
    sync::atomic::{AtomicBool, Ordering},
    thread,
    time::Duration,
};

/// The slowest to simulate that is known: the field fills with shots and fighters.
const NUMBERS: &str =
    "plane_radius:3,reload:30,shot_speed:100,fighter_speed:40,fighter_every:150,lives:5";
/// The longest that a round can be.
const LENGTH: u64 = 300_000;
/// The round is put in place this long before its end.
const LEFT: u64 = 20_000;

fn pause(milliseconds: u64) {
    thread::sleep(Duration::from_millis(milliseconds));
}

fn heavy_round(start: u64) -> Round {
    let plan =
        Games(CATALOGUE.to_vec()).plan(Some("shooter"), "classic", &Setup::level_with(NUMBERS), 5);
    first_round(plan.courses[0].clone(), start, LENGTH)
}

/// Until `is_done`, times an order in a room of its own from press to view, and a board's page.
fn watch(server: &Server, is_done: impl Fn() -> bool) -> [Times; 2] {
    let host = &mut Pupil::host(&server.url);
    while !host.room.client.is_connected() {
        host.step(&server.url);
    }
    let mut orders = Times::default();
    let mut pages = Times::default();
    let is_locked = |host: &Pupil| host.room.client.view.as_ref().unwrap().is_locked;
    for turn in (0..).take_while(|_| !is_done()) {
        let wanted = !is_locked(host);
        orders.of(|| {
            assert!(host.room.client.order(Order::Lock(wanted)), "the other room is cut off");
            while is_locked(host) != wanted {
                host.step(&server.url);
                pause(1);
            }
        });
        for _ in 0..5 {
            assert_eq!(pages.of(|| server.get(BOARD)).status, 200);
        }
        // So that orders come at every moment of the room's beat.
        pause(turn * 37 % 100);
    }
    [orders, pages]
}

pub fn catching_up() {
    let setup = Games(CATALOGUE.to_vec()).set_up(&heavy_round(0)).unwrap();
    let flights: Vec<Flight> = (0..PILOTS).map(|it| fly(&setup, it, ticks_in(LENGTH))).collect();
    let data = tempfile::tempdir().unwrap();
    let server = Server::start(data.path(), UNLIMITED);
    let db = store::open(data.path()).unwrap();
    server.submit(&Player::new("Ada").run(1, 0));

    let mut host = Pupil::host(&server.url);
    let mut players: Vec<_> =
        (0..MOST_PLAYERS).map(|_| Pupil::joining(host.code(), "Pupil")).collect();
    let start = now() as u64 + LEFT - LENGTH;
    let mut changes = vec![Change::Round(heavy_round(start))];
    for (id, player) in (0..).zip(&players) {
        let player = player.room.client.secret().public_id().unwrap();
        changes.push(Change::Seat(Seat {
            id,
            player,
            name: id.to_string(),
            presence: Presence::Seated,
        }));
    }
    store::rooms::change(&db, host.code(), &changes).unwrap();
    while !players.iter().all(|player| player.room.client.plays()) {
        players.iter_mut().for_each(|player| player.step(&server.url));
    }
    for (player, flight) in players.iter_mut().zip(flights.iter().cycle()) {
        player.hang_up();
        flight.iter().for_each(|&(input, _)| player.room.client.record(input, false));
    }

    let end = (start + LENGTH) as f64;
    assert!(now() < end - 5000.0, "there is no time left to measure at rest");
    let at_rest = watch(&server, || now() >= end);
    let is_over = AtomicBool::new(false);
    let busy = thread::scope(|scope| {
        let watcher = scope.spawn(|| watch(&server, || is_over.load(Ordering::Relaxed)));
        while host.room.client.phase(now()) != RoomPhase::Results {
            players.iter_mut().chain([&mut host]).for_each(|page| page.step(&server.url));
            pause(20);
        }
        is_over.store(true, Ordering::Relaxed);
        watcher.join().unwrap()
    });

    let placings = store::rooms::state(&db, host.code()).unwrap().unwrap().placings(1);
    let whole = placings.iter().filter(|it| it.score.played == ticks_in(LENGTH)).count();
    let seconds = (now() - end) / 1000.0;
    println!(
        "{whole} of {MOST_PLAYERS} five-minute tapes count, after {seconds:.0} s; {}",
        peak_memory(&server)
    );
    for (what, (at_rest, busy)) in
        ["another room's order", "a board's page"].iter().zip(at_rest.iter().zip(busy))
    {
        println!("{what}: at rest {at_rest}; meanwhile {busy}");
    }
    assert_eq!(whole, MOST_PLAYERS);
}

pub fn replays() {
    let data = tempfile::tempdir().unwrap();
    let server = Server::start(data.path(), UNLIMITED);
    let mut db = store::open(data.path()).unwrap();
    for (players, rounds) in [(30, 5), (MOST_PLAYERS as SeatId, 200)] {
        let host = Pupil::host(&server.url);
        let secret = |seat: SeatId| nearmiss_api::Secret(format!("{seat:032}"));
        let mut changes = Vec::new();
        for id in 0..players {
            let player = secret(id).public_id().unwrap();
            changes.push(Change::Seat(Seat {
                id,
                player,
                name: id.to_string(),
                presence: Presence::Seated,
            }));
        }
        for round in 1..=rounds {
            changes.push(Change::Round(Round { number: round, is_over: true, ..heavy_round(0) }));
            let score = RoundScore { tries: 1, ..RoundScore::default() };
            let replay = || Some(vec![0; 400]);
            changes.extend((0..players).map(|seat| Change::Score {
                round,
                seat,
                score,
                replay: replay(),
            }));
        }
        let transaction = db.transaction().unwrap();
        store::rooms::change(&transaction, host.code(), &changes).unwrap();
        transaction.commit().unwrap();
        let mut times = Times::default();
        for turn in 0..1000 {
            let wanted = json!({ "secret": secret(turn % players), "round": 1 + turn % rounds, "seat": turn * 7 % players });
            let path = format!("api/rooms/{}/replay", host.code());
            assert_eq!(times.of(|| server.post(&path, &wanted)).status, 200);
        }
        println!("A replay from a room of {players} players and {rounds} rounds: {times}");
    }
}
