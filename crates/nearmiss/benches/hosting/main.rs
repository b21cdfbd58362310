//! The server under load, over loopback: `cargo bench -p nearmiss --bench hosting [-- PART…]`.
//! The clients share the machine with the server. docs/hosting.md has the figures.

mod boards;
mod heavy_room;
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/hosting/pupils.rs"]
mod pupils;
mod rooms;
mod runs;
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/hosting/support.rs"]
mod support;

use std::{
    fmt, fs,
    time::{Duration, Instant},
};
use support::Server;

const PARTS: [(&str, fn()); 8] = [
    ("runs", runs::throughput),
    ("flood", runs::flood),
    ("boards", boards::latency),
    ("kills", kills),
    ("rooms", rooms::load),
    ("relay", rooms::beside_relay),
    ("heavy-room", heavy_room::catching_up),
    ("room-replays", heavy_room::replays),
];
const UNLIMITED: &[&str] = &["--rate-limit", "0"];

fn main() {
    let asked: Vec<String> =
        std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    for word in &asked {
        assert!(
            PARTS.iter().any(|(name, _)| name == word),
            "the parts are {:?}",
            PARTS.map(|part| part.0)
        );
    }
    for (name, part) in PARTS {
        if asked.is_empty() || asked.iter().any(|word| word == name) {
            let load = fs::read_to_string("/proc/loadavg").unwrap_or("unknown".into());
            println!(
                "\n{name} (load average before: {})",
                load.split(' ').next().unwrap_or_default()
            );
            part();
        }
    }
}

fn kills() {
    let (acknowledged, lost) = support::kill_under_load(100);
    println!("100 kills under load: {acknowledged} runs acknowledged, {lost} lost");
    assert_eq!(lost, 0);
}

#[derive(Default)]
struct Times(Vec<Duration>);

impl Times {
    fn of<T>(&mut self, work: impl FnOnce() -> T) -> T {
        let (start, result) = (Instant::now(), work());
        let time = start.elapsed();
        self.0.insert(self.0.partition_point(|&other| other < time), time);
        result
    }

    fn milliseconds(&self, percentile: usize) -> f64 {
        self.0[self.0.len() * percentile / 100].as_secs_f64() * 1000.0
    }
}

impl fmt::Display for Times {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "p50 {:.2} ms, p99 {:.2} ms", self.milliseconds(50), self.milliseconds(99))
    }
}

/// What Linux says of the server's process.
fn about(server: &Server, file: &str) -> Option<String> {
    fs::read_to_string(format!("/proc/{}/{file}", server.process.lock().unwrap().id())).ok()
}

fn peak_memory(server: &Server) -> String {
    let kibibytes = about(server, "status")
        .and_then(|status| status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok());
    kibibytes.map_or("unknown".into(), |size: u64| format!("{} MB", size * 1024 / 1_000_000))
}

/// The processor time that the server has used, which other work on the machine hardly changes.
fn processor_seconds(server: &Server) -> f64 {
    const USER_TIME: usize = 13;
    let hundredths =
        |stat: String| stat.split(' ').skip(USER_TIME).take(2).flat_map(str::parse::<f64>).sum();
    about(server, "stat").map_or(f64::NAN, hundredths) / 100.0
}
