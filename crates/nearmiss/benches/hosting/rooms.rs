//! Rooms full of pilots, and the same messages through a Colyseus room that only relays them.

use crate::{
    Times, UNLIMITED, peak_memory, processor_seconds,
    pupils::{Flight, PILOTS, Pupil, Socket, dial, fly, now},
    support::Server,
};
use nearmiss_api::rooms::{self, Course, Round, ToRoom, ticks_in};
use nearmiss_client::together::{Games, RoomPhase, RoundSetup, Spectator};
use nearmiss_games::CATALOGUE;
use nearmiss_room::Change;
use nearmiss_server::store;
use nearmiss_sim::{Outfit, Tape, seconds};
use std::{process::Command, thread, time::Duration};

const ROUND: u64 = 60_000;
/// Of the round, this many milliseconds are measured.
const MEASURED: std::ops::Range<f64> = 5000.0..55_000.0;
/// A page sends its tape this often.
const SEND_EVERY: u64 = 200;
const STEP: u64 = 10;
/// The hosts of this many rooms draw a frame at each step, and are timed. The others draw fewer.
const TIMED_HOSTS: usize = 10;
/// Each message's WebSocket, TCP and IP headers, and an acknowledgement.
const OVERHEAD: usize = 6 + 2 * 52;

pub fn first_round(course: Course, start: u64, length: u64) -> Round {
    Round {
        number: 1,
        match_number: 1,
        leg: 1,
        course,
        seed: 77,
        start,
        length,
        ..Round::default()
    }
}

fn round(game: usize, start: u64) -> Round {
    let course = Games(CATALOGUE.to_vec()).plan(None, "deluxe", &[], 1).courses.swap_remove(game);
    first_round(course, start, ROUND)
}

fn setup(game: usize) -> RoundSetup {
    Games(CATALOGUE.to_vec()).set_up(&round(game, 0)).unwrap()
}

/// For each game, its pilots'.
fn flights() -> Vec<Vec<Flight>> {
    let of_game =
        |game| (0..PILOTS).map(|number| fly(&setup(game), number, ticks_in(ROUND))).collect();
    (0..CATALOGUE.len()).map(of_game).collect()
}

/// Calls `work` every [`STEP`] with the step's number, until it returns false.
fn pace(mut work: impl FnMut(usize) -> bool) {
    let start = now();
    for step in (0..).take_while(|&step| work(step)) {
        let due = start + ((step + 1) as u64 * STEP) as f64;
        thread::sleep(Duration::from_secs_f64((due - now()).max(0.0) / 1000.0));
    }
}

fn is_turn(index: usize, step: usize) -> bool {
    (index + step).is_multiple_of((SEND_EVERY / STEP) as usize)
}

/// The server's processor time for each second of each player, from what it had used at each end of
/// [`MEASURED`].
#[derive(Default)]
struct Meter(Vec<f64>);

impl Meter {
    fn note(&mut self, server: &Server, clock: f64) {
        if [MEASURED.start, MEASURED.end].get(self.0.len()).is_some_and(|&due| clock >= due) {
            self.0.push(processor_seconds(server));
        }
    }

    fn microseconds(&self, players: usize) -> f64 {
        (self.0[1] - self.0[0]) * 1e9 / (MEASURED.end - MEASURED.start) / players as f64
    }
}

pub fn load() {
    let flights = flights();
    play(&flights, 5, 40);
    play(&flights, 5, 400);
}

pub fn beside_relay() {
    let flights = flights();
    let ours = play(&flights, 100, 40);
    let theirs = relay(&flights, 100, 40);
    let ratio = ours / theirs;
    println!(
        "Colyseus, 100 rooms of 40: {theirs:.0} µs a player a second; ours is {ratio:.2} of that"
    );
}

fn play(flights: &[Vec<Flight>], rooms: usize, size: usize) -> f64 {
    let data = tempfile::tempdir().unwrap();
    let (server, db) = (Server::start(data.path(), UNLIMITED), store::open(data.path()).unwrap());
    // A room draws its own seed, and the pilots have flown already. So the rounds are put in place.
    let start = now() + 8000.0 + 2.0 * (rooms * size) as f64;
    let (mut hosts, mut players) = (Vec::new(), Vec::new());
    for room in 0..rooms {
        let (host, game) = (Pupil::host(&server.url), room % flights.len());
        store::rooms::change(&db, host.code(), &[Change::Round(round(game, start as u64))])
            .unwrap();
        let player = |seat: usize| {
            (
                Pupil::joining(host.code(), &format!("Pupil {seat}")),
                &flights[game][seat % PILOTS],
                0,
            )
        };
        players.extend((0..size).map(player));
        hosts.push((host, Spectator::new(setup(game)), now()));
    }
    let (mut meter, mut delays) = (Meter::default(), Vec::new());
    pace(|step| {
        let clock = now() - start;
        meter.note(&server, clock);
        // Ten more arrive at each step.
        for (_, (pupil, flight, played)) in
            players.iter_mut().enumerate().take(10 * step).filter(|it| is_turn(it.0, step))
        {
            let due = (ticks_in((now() - start) as u64) as usize).min(flight.len());
            flight[std::mem::replace(played, due)..due]
                .iter()
                .for_each(|&(input, ends)| pupil.room.client.record(input, ends));
            pupil.step(&server.url);
        }
        for (index, (host, spectator, last)) in hosts.iter_mut().enumerate() {
            if index < TIMED_HOSTS || (index + step).is_multiple_of(10) {
                host.step(&server.url);
                spectator.frame(
                    &mut host.room.client,
                    ((now() - std::mem::replace(last, now())) / 1000.0) as f32,
                );
                spectator.followers.iter_mut().for_each(|it| drop(it.runner.scene.take_cues()));
                let shown = spectator
                    .followers
                    .iter()
                    .filter(|it| !it.is_skipping)
                    .filter_map(|it| it.shown());
                let is_timed = index < TIMED_HOSTS && MEASURED.contains(&clock);
                delays.extend(
                    shown
                        .filter(|_| is_timed)
                        .map(|tick| (now() - start) / 1000.0 - f64::from(seconds(tick))),
                );
            }
        }
        hosts.iter().any(|(host, ..)| host.room.client.phase(now()) != RoomPhase::Results)
    });
    for (host, ..) in &hosts {
        let state = store::rooms::state(&db, host.code()).unwrap().unwrap();
        assert_eq!(
            state.placings(1).iter().filter(|it| it.score.played >= ticks_in(ROUND - 500)).count(),
            size
        );
    }
    delays.sort_by(f64::total_cmp);
    let delays = Times(delays.into_iter().map(|it| Duration::from_secs_f64(it.max(0.0))).collect());
    let traffic = players.iter().map(|(it, ..)| it.bytes + it.messages * OVERHEAD).max().unwrap()
        / (ROUND / 1000) as usize;
    let cost = meter.microseconds(players.len());
    println!(
        "{rooms} rooms of {size}: {cost:.0} µs a player a second, {}; press to screen {delays}; the busiest phone {traffic} B/s",
        peak_memory(&server)
    );
    cost
}

/// Joins a Colyseus room as its own client library does.
fn colyseus_socket(server: &Server, path: &str) -> (Socket, String) {
    const JOINED: u8 = 10;
    let seat = server.try_post(&format!("matchmake/{path}"), "{}").unwrap().json;
    let [process, room, session] =
        ["processId", "roomId", "sessionId"].map(|name| seat[name].as_str().unwrap());
    let mut socket =
        dial(&format!("{}{process}/{room}?sessionId={session}", server.url), None).unwrap();
    assert_eq!(socket.read().unwrap().into_data()[0], JOINED);
    socket.send(vec![JOINED].into()).unwrap();
    socket.get_ref().set_nonblocking(true).unwrap();
    (socket, room.into())
}

fn relay(flights: &[Vec<Flight>], rooms: usize, size: usize) -> f64 {
    /// Bytes for the room, of the type 0.
    const HEADING: [u8; 2] = [17, 0];
    let mut node = Command::new("node");
    node.arg(concat!(env!("CARGO_MANIFEST_DIR"), "/../../bench/relay.mjs"));
    let server = Server::start_by(node, "".as_ref(), &[]);
    let (mut hosts, mut players) = (Vec::new(), Vec::new());
    for room in 0..rooms {
        let (host, id) = colyseus_socket(&server, "create/relay");
        hosts.push(host);
        let flights = &flights[room % flights.len()];
        players.extend((0..size).map(|seat| {
            (colyseus_socket(&server, &format!("joinById/{id}")).0, &flights[seat % PILOTS], 0)
        }));
    }
    let (start, mut meter, mut sent, mut relayed) = (now(), Meter::default(), 0, 0);
    pace(|step| {
        meter.note(&server, now() - start);
        let due = ticks_in((now() - start) as u64).min(ticks_in(ROUND));
        for (_, (socket, flight, played)) in
            players.iter_mut().enumerate().filter(|it| is_turn(it.0, step))
        {
            let (from, mut tape) = (std::mem::replace(played, due), Tape::default());
            flight[from as usize..due as usize].iter().for_each(|&(input, _)| tape.push(input));
            let message =
                ToRoom::Tape { round: 1, from, tape, outfit: Outfit::default(), is_last: false };
            socket.send([&HEADING[..], &rooms::to_bytes(&message)].concat().into()).unwrap();
            sent += 1;
        }
        for (_, host) in hosts.iter_mut().enumerate().filter(|it| (it.0 + step).is_multiple_of(10))
        {
            relayed += std::iter::from_fn(|| host.read().ok()).count();
        }
        meter.0.len() < 2
    });
    assert!(relayed > sent * 9 / 10, "{relayed} of {sent} were relayed");
    meter.microseconds(players.len())
}
