//! How fast replays are checked: the code that the command and the server run.

use anyhow::{Result, anyhow};
use nearmiss_games::replays;
use nearmiss_sim::{TICKS_PER_SECOND, replay::Replay};
use std::{fs, time::Instant};

pub fn run() -> Result<()> {
    println!("| Checking the ace's golden run | Ticks a second | Times real time |\n|---|--:|--:|");
    for (entry, mode) in nearmiss_games::modes() {
        let path =
            format!("{}/{}-{}-{}-ace.nmr", crate::golden::FOLDER, entry.id, mode.id, mode.revision);
        let bytes = fs::read(path)?;
        let started = Instant::now();
        let mut ticks = 0;
        while started.elapsed().as_secs_f64() < 0.5 {
            let run = Replay::from_bytes(&bytes).and_then(|replay| replays::verify(&replay));
            ticks += run.map_err(|error| anyhow!("{error:?}"))?.tick();
        }
        let rate = f64::from(ticks) / started.elapsed().as_secs_f64();
        println!(
            "| {} {} | {rate:.0} | {:.0} |",
            entry.id,
            mode.id,
            rate / f64::from(TICKS_PER_SECOND)
        );
    }
    Ok(())
}
