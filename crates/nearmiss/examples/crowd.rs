//! Fills a room of your own with pilots, to see or measure a class without one. It stops when it is
//! sent away, or after ten minutes.
//!
//! `cargo run --release --example crowd -- http://127.0.0.1:8080/ CODE 30`

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/hosting/pupils.rs"]
mod pupils;

use anyhow::{Context, Result, bail};
use nearmiss_api::rooms::{Code, ticks_in};
use nearmiss_client::together::{Games, RoomPhase};
use pupils::{Flight, PILOTS, Pupil, fly, now};
use std::{thread, time::Duration};

const NAMES: [&str; 12] = [
    "Otter", "熊猫", "Heron", "Lynx", "海豚", "Wombat", "Gecko", "Puffin", "狐狸", "Ibex",
    "Marten", "Koala",
];
const LONGEST_MILLISECONDS: f64 = 600_000.0;

fn main() -> Result<()> {
    let [_, url, code, count] = &std::env::args().collect::<Vec<_>>()[..] else {
        bail!("usage: crowd URL CODE COUNT")
    };
    let url = &format!("{}/", url.trim_end_matches('/'));
    let code: Code = code.parse().ok().context("that is no room's code")?;
    let names = NAMES.iter().cycle().take(count.parse()?);
    let mut pupils: Vec<_> = names.map(|name| (Pupil::joining(code, name), 0)).collect();
    let (games, end) =
        (Games(nearmiss_games::every_game().collect()), now() + LONGEST_MILLISECONDS);
    let (mut flown, mut flights) = (0, Vec::<Flight>::new());
    while now() < end && !pupils.is_empty() {
        for (index, (pupil, played)) in pupils.iter_mut().enumerate() {
            pupil.step(url);
            let Some(round) = pupil.room.client.round().filter(|round| !round.is_over).cloned()
            else {
                *played = 0;
                continue;
            };
            if std::mem::replace(&mut flown, round.number) != round.number {
                flights.clear();
            }
            // One pilot flies on each pass, so that the sockets are not left waiting.
            if index == 0 && flights.len() < PILOTS {
                flights.push(fly(
                    &games.set_up(&round).context("no such game")?,
                    flights.len(),
                    ticks_in(round.length),
                ));
            }
            let ahead = flights
                .get(index % PILOTS)
                .and_then(|flight| flight.get(*played..))
                .unwrap_or_default();
            for &(input, ends_try) in
                ahead.iter().take(pupil.room.client.ticks_allowed(now()) as usize)
            {
                pupil.room.client.record(input, ends_try);
                *played += 1;
            }
        }
        pupils.retain(|(pupil, _)| !matches!(pupil.room.client.phase(now()), RoomPhase::Ended(_)));
        thread::sleep(Duration::from_millis(50));
    }
    Ok(())
}
