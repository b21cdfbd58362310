//! What the server does with too much, too slow and malformed.

use crate::{
    boards::{arcade, assert_refused},
    support::*,
};
use nearmiss_games::pilot::Skill;
use nearmiss_sim::{Setup, replay::Replay};
use std::{
    io::Write,
    net::TcpStream,
    time::{Duration, Instant},
};

/// Sends these bytes and no more.
fn begin(server: &Server, request: &str) -> TcpStream {
    let mut stream =
        TcpStream::connect(server.url.trim_start_matches("http://").trim_end_matches('/')).unwrap();
    stream.set_read_timeout(Some(Duration::from_secs(30))).unwrap();
    stream.write_all(request.as_bytes()).unwrap();
    stream
}

fn raw(server: &Server, request: &str) -> String {
    std::io::read_to_string(begin(server, request)).expect("the server hangs up")
}

#[test]
fn every_error_is_json_with_a_cause() {
    let (server, _data) = arcade(&[]);
    for path in [
        "api/nothing",
        "api/boards/chess/classic",
        "api/runs/x",
        "../Cargo.toml",
        "screen?game=chess",
    ] {
        assert_refused(server.get(path), 404, "not_found");
    }
    for query in ["page=0", "page=-1", "period=year", "limit=x"] {
        assert_refused(server.get(&format!("{BOARD}?{query}")), 400, "malformed");
    }
    for body in ["", "{", "[]", "{}", &"[".repeat(100_000)] {
        assert_refused(server.try_post("api/runs", body).unwrap(), 400, "malformed");
    }
    for replay in ["", "!", "é", "Tk1S", &"A".repeat(500_000)] {
        let mut run = Player::new("Ada").run(1, 0);
        run["replay"] = replay.into();
        assert_refused(server.submit(&run), 422, "bad_replay");
    }
    assert_refused(server.get("api/runs"), 405, "wrong_method");
    assert_refused(server.request("POST", "api/runs", &[], "{}").unwrap(), 415, "not_json");
}

#[test]
fn a_body_may_be_one_mebibyte_and_no_more() {
    let (server, _data) = arcade(&[]);
    let run = Player::new("Ada").run(1, 0).to_string();
    let padded = |length: usize| " ".repeat(length - run.len()) + &run;
    assert_eq!(server.try_post("api/runs", &padded(1 << 20)).unwrap().status, 201);
    for length in [(1 << 20) + 1, 5 << 20] {
        assert_refused(server.try_post("api/runs", &padded(length)).unwrap(), 413, "too_large");
    }
    let chunked = server.request(
        "POST",
        "api/runs",
        &[("transfer-encoding", "chunked")],
        &padded((1 << 20) + 1),
    );
    assert_refused(chunked.unwrap(), 413, "too_large");
}

#[test]
fn promising_large_bodies_keeps_nobody_else_out() {
    let (server, _data) = arcade(&[]);
    let promise = "POST /api/runs HTTP/1.1\r\nHost: x\r\nContent-Length: 1048576\r\n\r\n{";
    let _idle = [(); 40].map(|()| begin(&server, promise));
    let large = " ".repeat(500_000) + &Player::new("Ada").run(1, 0).to_string();
    assert_eq!(server.try_post("api/runs", &large).unwrap().status, 201);
}

#[test]
fn slow_clients_time_out() {
    let (server, _data) = arcade(&["--timeout", "1"]);
    let started = Instant::now();
    std::thread::scope(|scope| {
        for silence in ["", "GET / HTTP/1.1\r\nHost: x\r\n"] {
            scope.spawn(|| assert_eq!(raw(&server, silence), ""));
        }
        let answer =
            raw(&server, "POST /api/runs HTTP/1.1\r\nHost: x\r\nContent-Length: 9\r\n\r\n{");
        assert!(answer.starts_with("HTTP/1.1 408") && answer.contains("too_slow"), "{answer}");
    });
    // Any connection is dropped after twelve seconds, whatever it is doing.
    assert!((2..10).contains(&started.elapsed().as_secs()), "{:?}", started.elapsed());
}

#[test]
fn a_school_of_a_thousand_behind_one_address_is_never_refused() {
    let (server, _data) = arcade(&[]);
    std::thread::scope(|scope| {
        for class in 0..40 {
            let server = &server;
            scope.spawn(move || {
                for seat in 0..25 {
                    let run = Player::new(&format!("Pupil {class} {seat}")).run(1, 0);
                    // Sending a run twice spends as much of the limit as a second run.
                    let statuses = [server.submit(&run), server.submit(&run), server.get(BOARD)];
                    assert_eq!(statuses.map(|answer| answer.status), [201, 200, 200]);
                }
            });
        }
    });
    assert_eq!(server.get(BOARD).json["players"], 1000);
}

#[test]
fn a_class_of_touch_runs_sent_at_once_is_stored_first_time() {
    let ((server, _data), entry) = (arcade(&[]), nearmiss_games::find("shooter").unwrap());
    // A pilot flies, and the bomb button, which Classic ignores, changes more often than a finger could.
    let long_run = |pupil: Player| {
        let (mode, seed) = (entry.mode("classic").unwrap(), pupil.seed(1));
        let mut flown = entry.start_seeded(mode, seed);
        (entry.pilot)(Skill::Ace.play_style(), seed).fly(&mut flown, nearmiss_sim::ticks(90.0));
        let tape = Replay::of(entry.header(mode, Setup::seeded(seed)), &flown).tape;
        let mut random = nearmiss_sim::Random::new(seed, 0);
        let replay = play(entry, mode, seed, |run| {
            while let Some(input) = tape.after(run.tick()) {
                run.step(input.with_special(random.chance(0.5)));
            }
        });
        pupil.sending(&replay, Some(1))
    };
    let runs = Vec::from_iter((0..35).map(|seat| long_run(Player::new(&seat.to_string()))));
    assert!(runs.iter().filter(|run| run.to_string().len() > 2000).count() > 30);
    std::thread::scope(|scope| {
        for run in &runs {
            scope.spawn(|| assert_eq!(server.submit(run).status, 201));
        }
    });
}

#[test]
fn a_browser_is_led_from_a_mangled_address_or_given_a_way_on() {
    let (server, _data) = arcade(&["--rate-limit", "1"]);
    let visit = |path| server.request("GET", path, &[("accept", "text/html,*/*")], "").unwrap();
    for (path, meant) in [
        ("%23/play/blocks/classic?seed=4.", "./../../../#/play/blocks/classic?seed=4"),
        ("%23%2Fdaily%2Fblocks", "./#/daily/blocks"),
        ("r/12%E3%80%82", "./../r/12"),
        ("r/12&from=singlemessage", "./../r/12"),
        ("screen?game=blocks)", "./screen?game=blocks"),
        ("/other.example/.", "./../../other.example/"),
    ] {
        assert_eq!(visit(path).headers["location"], meant, "{path}");
    }
    let lost = visit("no/where");
    assert!(lost.status == 404 && lost.text.contains(r#"href="./../">Go to the games"#));
    let limited = (0..5000).map(|_| visit("screen")).find(|answer| answer.status == 429).unwrap();
    assert!(limited.text.contains(r#"<meta http-equiv="refresh" content="1">"#));
    assert_eq!(server.get("pages.css").status, 200);
}

#[test]
fn forwarded_addresses_have_their_own_limits_only_behind_a_configured_proxy() {
    let first_refusal = |options: &[&str], sender: fn(u32) -> u32| {
        let (server, _data) = arcade(&[&["--rate-limit", "1"], options].concat());
        let mut answers = (0..200).map(|index| {
            let forwarded = format!("192.0.2.{}", sender(index));
            server.request("POST", "api/runs", &[("x-forwarded-for", &forwarded)], "").unwrap()
        });
        answers.find(|answer| answer.status == 429)
    };
    let refusal = first_refusal(&[], |index| index).unwrap();
    assert_eq!(refusal.headers["retry-after"], "1");
    assert_refused(refusal, 429, "too_often");
    assert!(first_refusal(&["--proxy", "127.0.0.1"], |index| index).is_none());
    assert!(first_refusal(&["--proxy", "127.0.0.1"], |_| 1).is_some());
}

#[test]
fn every_answer_has_the_policy_and_only_allowed_origins_may_read() {
    let (server, _data) = arcade(&["--allow-origin", "https://Club.example/arcade/"]);
    for path in ["", "screen", "r/1", BOARD, "nothing"] {
        let answer = server.get(path);
        let policy = answer.headers["content-security-policy"].to_str().unwrap();
        assert!(policy.starts_with("default-src 'none'") && !policy.contains("'unsafe-"));
    }
    for (origin, allowed) in [("https://club.example", true), ("https://other.example", false)] {
        for (method, path) in [("GET", BOARD), ("OPTIONS", "api/runs"), ("POST", "api/runs")] {
            let answer = server
                .request(
                    method,
                    path,
                    &[("origin", origin), ("access-control-request-method", "POST")],
                    "",
                )
                .unwrap();
            assert_eq!(
                answer.headers.get("access-control-allow-origin").map(|it| it.to_str().unwrap()),
                allowed.then_some(origin),
                "{method} from {origin}"
            );
        }
    }
}
