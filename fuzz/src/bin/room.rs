//! A room in mid-round hears whatever three pages say: its host's, a player's and a stranger's.
//! The input is messages, each after one byte for its page and time, and one for its length.
#![no_main]

use nearmiss_api::{
    Secret,
    rooms::{self, Course, FromRoom, Hello, Order, Parcel, Plan, ToRoom},
};
use nearmiss_games::replays;
use nearmiss_room::{Change, Room, RoomSettings, RoomState, Services, Time};
use nearmiss_sim::replay::Replay;

const HOST: u64 = 0;
/// After this, any message may find the class over.
const LONG_BREAK: u64 = 3_600_000;

fn secret(connection: u64) -> Secret {
    Secret(connection.to_string().repeat(32))
}

fn time(now: u64) -> Time {
    Time { steady: now, date: now }
}

fn room_in_mid_round() -> Room {
    let course =
        Course { game: "blocks".into(), mode: "deluxe".into(), revision: 2, level: Vec::new() };
    let settings = RoomSettings {
        host: secret(HOST).public_id().unwrap(),
        plan: Plan { courses: vec![course], minutes: 1 },
        ..RoomSettings::default()
    };
    let services =
        Services { start_run: Box::new(|it| replays::start(it).ok()), look_of: str::to_lowercase };
    let mut room = Room::new(RoomState { settings, ..RoomState::default() }, services, time(0));
    for id in 0..3 {
        let hello = Hello { host: Some(secret(id)), claim: 1, ..Hello::new(secret(id)) };
        room.connect(id, time(0));
        room.receive(id, ToRoom::Hello(hello.into()), time(0));
    }
    room.receive(1, ToRoom::Join { name: "Ada".into() }, time(0));
    room.receive(HOST, ToRoom::Order(Order::Start { round: 1, afresh: false }), time(0));
    room
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _: Option<FromRoom> = rooms::from_bytes(bytes);
    let _: Option<Parcel> = rooms::from_bytes(bytes);
    let mut room = room_in_mid_round();
    let mut rest = bytes;
    let mut now = 10_000;
    while let [turn, length, after @ ..] = rest {
        let message;
        (message, rest) = after.split_at(after.len().min((*length).into()));
        let from = u64::from(turn % 3);
        now += u64::from(turn / 3) * 100;
        let before = room.state().clone();
        if let Some(message) = rooms::from_bytes(message) {
            room.receive(from, message, time(now));
        }
        let after = room.state();
        if from != HOST && now < LONG_BREAK {
            assert_eq!(after.settings.plan, before.settings.plan);
            assert_eq!(after.settings.is_locked, before.settings.is_locked);
            assert!(after.rounds == before.rounds && after.seats.starts_with(&before.seats));
        }

        room.simulate();
        let beat = room.beat(time(now));
        for change in beat.changes {
            if let Change::Score { score, replay: Some(replay), .. } = change {
                let run = replays::verify(&Replay::from_bytes(&replay).unwrap()).unwrap();
                assert_eq!(run.status().score, score.best);
            }
        }
        if let Some(round) = room.state().rounds.last() {
            let most = rooms::ticks_in((now + 500).saturating_sub(round.start));
            assert!(room.state().progress.tapes.values().all(|tape| tape.end() <= most));
        }
        for mail in beat.mail {
            assert_eq!(rooms::from_bytes(&rooms::to_bytes(&mail.message)), Some(mail.message));
        }
    }
});
