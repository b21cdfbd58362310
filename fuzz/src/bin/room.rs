//! A room in mid-round hears whatever three pages say: its host's, a player's and a stranger's.
//! The input is messages, each after one byte for its page and time, and one for its length.
#![no_main]

use nearmiss_api::{
    Secret,
    rooms::{self, Course, FromRoom, Hello, Order, Plan, ToRoom},
};
use nearmiss_games::replays;
use nearmiss_room::{Change, Door, Ledger, Mail, Room};
use nearmiss_sim::replay::Replay;

const HOST: u64 = 0;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _: Option<FromRoom> = rooms::from_bytes(bytes);
    let secret = |link: u64| Secret(link.to_string().repeat(32));
    let course =
        Course { game: "blocks".into(), mode: "deluxe".into(), revision: 2, level: Vec::new() };
    let door = Door {
        host: secret(HOST).player().unwrap(),
        plan: Plan { courses: vec![course], minutes: 1 },
        ..Door::default()
    };
    let mut room =
        Room::new(Ledger { door, ..Ledger::default() }, Box::new(|it| replays::start(it).ok()), 0);
    for link in 0..3 {
        let hello = Hello {
            version: rooms::VERSION,
            player: secret(link),
            host: Some(secret(link)),
            claim: 1,
            seen: 0,
        };
        room.connect(link, 0);
        room.hear(link, Some(ToRoom::Hello(hello)), 0);
    }
    room.hear(1, Some(ToRoom::Join { name: "Ada".into() }), 0);
    room.hear(HOST, Some(ToRoom::Order(Order::Start { round: 1, afresh: false })), 0);

    let (mut rest, mut now) = (bytes, 10_000);
    while let [turn, length, after @ ..] = rest {
        let (message, link) = (&after[..after.len().min((*length).into())], u64::from(turn % 3));
        (rest, now) = (&after[message.len()..], now + u64::from(turn / 3) * 100);
        let Ledger { door, seats, rounds, .. } = room.ledger().clone();
        room.hear(link, rooms::from_bytes(message), now);
        let after = room.ledger();
        let is_as_it_was = (&after.door.plan, after.door.is_locked, &after.rounds)
            == (&door.plan, door.is_locked, &rounds);
        assert!(link == HOST || (is_as_it_was && after.seats.starts_with(&seats)));

        let beat = room.beat(now);
        for change in beat.changes {
            if let Change::Effort { effort, replay: Some(replay), round, .. } = change {
                assert_eq!(
                    replays::verify(&Replay::from_bytes(&replay).unwrap()).unwrap().status().score,
                    effort.best
                );
                assert!(
                    effort.played
                        <= rooms::ticks_in(
                            now + 500 - room.ledger().rounds[usize::from(round) - 1].start
                        )
                );
            }
        }
        for (_, mail) in beat.mail {
            if let Mail::Send(message) = mail {
                assert_eq!(rooms::from_bytes(&rooms::to_bytes(&message)), Some(message));
            }
        }
    }
});
