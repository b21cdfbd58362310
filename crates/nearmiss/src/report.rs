//! The JSON lines that `sim`, `replay` and `bot` print.

use nearmiss_sim::{Outcome, Run, Tick, replay::Replay};
use serde::Serialize;
use std::io::{self, BufWriter, StdoutLock, Write};

#[derive(Serialize)]
struct TraceLine {
    tick: Tick,
    score: u32,
    lives: u32,
    player: [f32; 2],
    hazards: Vec<[f32; 2]>,
}

#[derive(Serialize)]
struct Summary<'a> {
    game: &'a str,
    mode: &'a str,
    revision: u16,
    seed: u64,
    ticks: Tick,
    score: u32,
    outcome: Outcome,
    cleared: bool,
    fevers: u32,
    reached: u8,
    digest: String,
    link: String,
}

/// Prints the result of a replay, which has `ended` as this run, after each of its ticks if `trace`.
pub fn print(replay: &Replay, ended: &Run, trace: bool) -> anyhow::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    if trace {
        let mut run =
            nearmiss_games::replays::start(&replay.header).map_err(crate::replay::refusal)?;
        write_line(&mut out, &trace_line(&run))?;
        while let Some(input) = replay.tape.after(run.tick()) {
            run.step(input);
            write_line(&mut out, &trace_line(&run))?;
        }
    }
    let Replay { header, claim, tape } = replay;
    let summary = Summary {
        game: &header.game,
        mode: &header.mode,
        revision: header.revision,
        seed: header.setup.seed,
        ticks: tape.ticks(),
        score: claim.score,
        outcome: claim.outcome,
        cleared: ended.status().is_cleared(),
        fevers: ended.status().fevers(),
        reached: ended.status().reached(),
        digest: format!("{:016x}", claim.digest),
        link: replay.to_link(),
    };
    write_line(&mut out, &summary)?;
    Ok(out.flush()?)
}

fn trace_line(run: &Run) -> TraceLine {
    TraceLine {
        tick: run.tick(),
        score: run.status().score,
        lives: run.status().lives,
        player: run.player().to_array(),
        hazards: run.hazards().into_iter().map(|at| at.to_array()).collect(),
    }
}

fn write_line(out: &mut BufWriter<StdoutLock>, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    out.write_all(b"\n")
}
