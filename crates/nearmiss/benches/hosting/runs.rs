//! Checking runs: how many a second, and what a flood of long ones does to everyone else.

use crate::{
    Times, UNLIMITED, peak_memory, processor_seconds,
    support::{BOARD, Player, Server, play},
};
use nearmiss_games::{
    Entry, Mode,
    pilot::{PlayStyle, Skill},
};
use nearmiss_sim::{Input, MAX_TICKS, Outcome, Random, Tape, Tick, replay::Replay, seconds, ticks};
use serde_json::json;
use std::{
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
    thread,
    time::{Duration, Instant},
};

const CAUTIOUS_ACE: PlayStyle = PlayStyle { skill: Skill::Ace, bold: false };
const MINUTE: Tick = ticks(60.0);
const RUNS_OF_A_MODE: usize = 24;
const ROUNDS: usize = 12;
const CLIENTS: usize = 32;
const FLOOD_LASTS: Duration = Duration::from_secs(10);

struct Recorded {
    player: Player,
    replay: Replay,
    body: String,
}

/// A new player's run, which the ace flies for `length` and then lets end. `None` if it is shorter.
fn record(entry: &Entry, mode: &Mode, number: u64, length: Tick) -> Option<Recorded> {
    let player = Player::new(&format!("{:.3}{:.1}{number}", entry.id, mode.id));
    let replay = play(entry, mode, player.seed(0), |run| {
        (entry.pilot)(CAUTIOUS_ACE, number).fly(run, length)
    });
    let body = player.sending(&replay, Some(0)).to_string();
    (replay.tape.ticks() >= length).then_some(Recorded { player, replay, body })
}

pub fn throughput() {
    let mut all = Vec::new();
    for (entry, mode) in nearmiss_games::modes() {
        let tries =
            (0..4 * RUNS_OF_A_MODE as u64).filter_map(|number| record(entry, mode, number, MINUTE));
        all.push((format!("{} {}", entry.id, mode.id), Vec::from_iter(tries.take(RUNS_OF_A_MODE))));
    }
    let data = tempfile::tempdir().unwrap();
    let server = Server::start(data.path(), UNLIMITED);
    for (name, runs) in &all {
        submit_in_rounds(&server, name, &Vec::from_iter(runs));
    }
    let mixed = (0..RUNS_OF_A_MODE)
        .flat_map(|index| all.iter().filter_map(move |(_, runs)| runs.get(index)));
    submit_in_rounds(&server, "all modes mixed", &Vec::from_iter(mixed));
    println!("peak memory {}", peak_memory(&server));
}

/// Recording is far slower than checking, so the players delete their runs and send them again.
/// Only the sending is timed, and every run is simulated and committed each time.
fn submit_in_rounds(server: &Server, name: &str, runs: &[&Recorded]) {
    if runs.is_empty() {
        return println!("{name:<18} the pilot never lasts a minute");
    }
    let for_each = |work: &(dyn Fn(&Recorded) + Sync)| {
        let next = AtomicUsize::new(0);
        thread::scope(|scope| {
            for _ in 0..CLIENTS {
                scope.spawn(|| {
                    std::iter::from_fn(|| runs.get(next.fetch_add(1, Relaxed)))
                        .for_each(|run| work(run))
                });
            }
        });
    };
    let (mut elapsed, mut processor) = (0.0, 0.0);
    for _ in 0..ROUNDS {
        let (used, start) = (processor_seconds(server), Instant::now());
        for_each(&|run| assert_eq!(server.try_post("api/runs", &run.body).unwrap().status, 201));
        elapsed += start.elapsed().as_secs_f64();
        processor += processor_seconds(server) - used;
        for_each(&|run| {
            drop(server.post("api/player/delete", &json!({ "secret": run.player.secret })))
        });
    }
    let mean =
        |of: fn(&Recorded) -> f32| runs.iter().map(|run| of(run)).sum::<f32>() / runs.len() as f32;
    let count = (ROUNDS * runs.len()) as f64;
    println!(
        "{name:<18}{:>6.0} runs a second,{:>6.2} ms of processor each; {} runs of {:.0} s and {:.0} bytes",
        count / elapsed,
        processor * 1000.0 / count,
        runs.len(),
        mean(|run| seconds(run.replay.tape.ticks())),
        mean(|run| run.replay.to_bytes().len() as f32),
    );
}

/// A true run of 60 minutes. No pilot lasts that long, so this rat sits still, and whenever it is
/// caught goes back in time and tries some other way.
fn longest_run(player: &Player) -> Replay {
    let (entry, mut random) = (nearmiss_games::find("ratman").unwrap(), Random::new(1, 0));
    play(entry, entry.mode("classic").unwrap(), player.seed(0), |run| {
        let (lives, mut earlier, mut furthest, mut catches) =
            (run.status().lives, Vec::new(), 0, 0_u32);
        while run.tick() < MAX_TICKS {
            earlier.push(run.clone());
            let input = if catches == 0 { Input::NONE } else { *random.pick(&Input::MOVES) };
            (0..ticks(0.5)).for_each(|_| run.step(input));
            if run.status().lives < lives || run.status().outcome != Outcome::Unfinished {
                // The more often it is caught at one spot, the further back it goes.
                catches += 1;
                assert!(catches < 1 << 20, "no way on from tick {furthest}");
                earlier.truncate(
                    earlier.len().saturating_sub(2 * catches.trailing_zeros() as usize).max(1),
                );
                *run = earlier.pop().unwrap();
            } else if run.tick() > furthest {
                (furthest, catches) = (run.tick(), 0);
            }
        }
    })
}

pub fn flood() {
    let player = Player::new("Flood");
    let hour = longest_run(&player);
    // The largest replay that fits: an hour with a new input on almost every tick. It is untrue,
    // but all of it must be read to find that out.
    let mut largest = Replay { tape: Tape::default(), ..hour.clone() };
    (0..MAX_TICKS as usize)
        .for_each(|tick| largest.tape.push(Input::MOVES[tick % 9 * usize::from(tick > 50_000)]));
    let bodies = [&hour, &largest].map(|replay| player.sending(replay, Some(0)).to_string());
    let header = &hour.header;
    println!(
        "{CLIENTS} clients send a true hour of {} {}, and {CLIENTS} a false one of {} kB",
        header.game,
        header.mode,
        bodies[1].len() / 1000
    );

    let data = tempfile::tempdir().unwrap();
    let server = Server::start(data.path(), UNLIMITED);
    visit(&server, "before", FLOOD_LASTS / 5);
    let (checked, busy, end) =
        (AtomicUsize::new(0), AtomicUsize::new(0), Instant::now() + FLOOD_LASTS);
    thread::scope(|scope| {
        for body in bodies.iter().cycle().take(2 * CLIENTS) {
            scope.spawn(|| {
                while Instant::now() < end {
                    let status = server.try_post("api/runs", body).expect("an answer").status;
                    assert!(matches!(status, 200 | 201 | 422 | 503), "{status}");
                    if status == 503 { &busy } else { &checked }.fetch_add(1, Relaxed);
                    thread::sleep(Duration::from_millis(100));
                }
            });
        }
        visit(&server, "during", FLOOD_LASTS);
    });
    println!(
        "{checked:?} checked and {busy:?} told to retry; peak memory {}",
        peak_memory(&server)
    );
}

/// What an ordinary player meets meanwhile.
fn visit(server: &Server, when: &str, length: Duration) {
    let (player, end) = (Player::new(when), Instant::now() + length);
    let [mut page, mut board, mut submission] = <[Times; 3]>::default();
    for nonce in (0..).take_while(|_| Instant::now() < end) {
        let run = player.run(nonce, 0);
        let statuses = [
            page.of(|| server.get("")),
            board.of(|| server.get(BOARD)),
            submission.of(|| server.submit(&run)),
        ];
        assert_eq!(statuses.map(|answer| answer.status), [200, 200, 201]);
        thread::sleep(Duration::from_millis(10));
    }
    println!("{when}: the page {page}; a board {board}; a short run {submission}");
}
