//! Sockets, and the plain requests that stand in for them.

use super::class::Class;
use crate::{
    boards::{arcade, assert_refused},
    pupils::{Pupil, dial, post},
};
use nearmiss_api::rooms::{self, FromRoom, Hello, Parcel, Refusal, ToRoom};
use nearmiss_client::together::{PostReply, RoomPhase};
use serde_json::json;
use tungstenite::Message;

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
        (Pupil::host(&server.url).code().to_string(), nearmiss_api::Secret("a".repeat(32)));
    let hello = |version| {
        rooms::to_bytes(&ToRoom::Hello(Hello { version, ..Hello::new(player.clone()) }.into()))
    };
    let here = rooms::to_bytes(&ToRoom::Here { is_asking: false });
    let after_hello = |more: Vec<Vec<u8>>| [vec![hello(rooms::VERSION)], more].concat();
    for (code, messages, cause, number) in [
        ("CDF347", vec![hello(rooms::VERSION)], Refusal::NoSuchRoom, 4001),
        ("nonsense", vec![hello(rooms::VERSION)], Refusal::NoSuchRoom, 4001),
        (&code, vec![hello(rooms::VERSION + 1)], Refusal::Stale, 4000),
        (&code, vec![vec![0xff; 100]], Refusal::Stale, 4000),
        (&code, after_hello(vec![vec![0xff; 100]]), Refusal::Unreadable, 4004),
        (&code, after_hello(vec![here; 300]), Refusal::TooFast, 4005),
    ] {
        let mut socket = dial(&url(code), None).unwrap();
        messages.into_iter().for_each(|message| socket.write(message.into()).unwrap());
        socket.flush().unwrap();
        let mut last = None;
        let closing = loop {
            match socket.read().unwrap() {
                Message::Close(closing) => break closing.unwrap(),
                message => last = rooms::from_bytes(&message.into_data()),
            }
        };
        assert_eq!(last, Some(FromRoom::Refused(cause)));
        assert_eq!((closing.code.into(), &*closing.reason), (number, &*format!("{cause:?}")));
    }
    let mut socket = dial(&url(&code), None).unwrap();
    socket.send(vec![0; rooms::LARGEST_MESSAGE + 1].into()).unwrap();
    let answer = rooms::from_bytes(&socket.read().unwrap().into_data());
    assert_eq!(answer, Some(FromRoom::Refused(Refusal::Unreadable)));
}

#[test]
fn a_proxys_ping_does_not_answer_for_a_tablet_that_is_asking_who_is_there() {
    let (server, _data) = arcade(&[]);
    let secret = nearmiss_api::Secret("a".repeat(32));
    assert_eq!(server.post("api/rooms/CDF347", &json!({ "secret": secret })).status, 200);
    let mut socket = dial(&format!("{}api/rooms/CDF347/socket", server.url), None).unwrap();
    // One socket is both the host and a player, so it hears what the big screen would show.
    let hello = Hello { host: Some(secret.clone()), claim: 1, ..Hello::new(secret) };
    let join = ToRoom::Join { name: "Ada".into() };
    for message in [ToRoom::Hello(hello.into()), join, ToRoom::Here { is_asking: true }] {
        socket.write(rooms::to_bytes(&message).into()).unwrap();
    }
    socket.send(Message::Ping(Default::default())).unwrap();
    while !socket.read().unwrap().is_pong() {}

    let mut next_scores = || loop {
        let message = rooms::from_bytes(&socket.read().unwrap().into_data());
        if let Some(FromRoom::Scores { seats, .. }) = message {
            return seats.iter().map(|seat| seat.is_connected).collect::<Vec<_>>();
        }
    };
    next_scores();
    assert_eq!(next_scores(), [false]);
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
    let hello = ToRoom::Hello(Hello::new(player).into());
    let codes = [(); 3].map(|()| Pupil::host(&server.url).code());
    let open = |index: usize| {
        let mut socket =
            dial(&format!("{}api/rooms/{}/socket", server.url, codes[index % 3]), None).unwrap();
        socket.send(rooms::to_bytes(&hello).into()).unwrap();
        socket
    };
    let mut sockets: Vec<_> = (0..2100).map(open).collect();
    assert_eq!(server.get("api/health").status, 200);
    for _ in 0..15 {
        sockets[0].send(rooms::to_bytes(&ToRoom::Here { is_asking: false }).into()).unwrap();
        assert!(sockets[0].read().unwrap().is_binary());
    }
}

#[cfg(unix)]
#[test]
fn plain_requests_carry_a_round_past_the_rate_limit_and_stay_out_of_the_log() {
    // Thirty writes at once, and then one a second.
    let (server, _data) = arcade(&["--rate-limit", "1"]);
    let mut class = Class::seated(&server, &[]);
    class.pupils.extend(["Ada", "Bob"].map(|name| Pupil::joining(class.code(), name)));
    class.pupils.iter_mut().for_each(|pupil| pupil.blocks_sockets = true);
    class.reach(&server, RoomPhase::Lobby);
    class.start(&server);
    class.until(&server, |class| class.racers.iter().all(|(_, ended)| ended.len() > 1));
    class.end(&server);
    for ((racer, _), pupil) in class.racers.iter().zip(&class.pupils[1..]) {
        let client = &pupil.room.client;
        let result = client.view.as_ref().unwrap().own_row().unwrap().result.unwrap();
        assert_eq!((result.best, pupil.messages), (racer.best(client), 0));
    }
    let log = server.stop();
    assert_eq!(log.lines().count(), 2, "the room's opening, and the stop: {log}");
}

#[test]
fn a_parcel_is_refused_with_its_cause() {
    let (server, _data) = arcade(&[]);
    let room = format!("{}api/rooms/CDF347", server.url);
    let hello = ToRoom::Hello(Hello::new(nearmiss_api::Secret("a".repeat(32))).into());
    let long = ToRoom::Join { name: "a".repeat(200_000) };
    for (message, cause) in [
        (hello, Refusal::NoSuchRoom),
        (ToRoom::Here { is_asking: false }, Refusal::Silent),
        (long, Refusal::Unreadable),
    ] {
        let answer = post(&room, &Parcel { connection: Some([7; 16]), messages: vec![message] });
        assert!(matches!(answer, PostReply::Messages(it) if it == [FromRoom::Refused(cause)]));
    }
    // A form on another site can send this type without asking.
    let headers = [("content-type", "text/plain")];
    let answer = server.request("POST", "api/rooms/CDF347/messages", &headers, "\0\0").unwrap();
    assert_refused(answer, 400, "malformed");
}

#[test]
fn the_room_past_the_allowance_is_told_the_rest_of_the_hour() {
    let (server, _data) = arcade(&[]);
    let open = || server.post("api/rooms/CDF347", &json!({ "secret": "a".repeat(32) }));
    assert!((0..500).all(|_| open().status == 200));
    let refusal = open();
    let wait: u32 = refusal.headers["retry-after"].to_str().unwrap().parse().unwrap();
    assert!((3000..=3600).contains(&wait), "{wait}");
    assert_refused(refusal, 429, "too_often");
}
