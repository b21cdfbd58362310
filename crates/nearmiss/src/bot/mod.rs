//! `nearmiss bot`: another program plays, a line of JSON each way for each decision.
//!
//! One thread talks to the program, and may wait on it for ever. The first only watches the time, so
//! that it can still save the run and say what went wrong.

mod conversation;
mod eager;
mod sight;
mod summary;

use crate::{files, report, sim};
use anyhow::{Context, Result, anyhow};
use conversation::{Conversation, Fault, Progress, Rules};
use nearmiss_sim::{
    MAX_TICKS, Run, Setup, Tick,
    replay::{Header, Replay},
};
use std::{
    path::PathBuf,
    process::{Child, Command, Stdio},
    sync::mpsc::{Receiver, RecvTimeoutError},
    thread,
    time::{Duration, Instant},
};

/// A program has this long to end by itself once its input is closed.
const FAREWELL: Duration = Duration::from_secs(2);
const LOOK_EVERY: Duration = Duration::from_millis(50);

#[derive(clap::Args)]
pub struct Options {
    #[arg(help = format!("One of: {}", sim::game_names()))]
    game: String,
    /// classic or deluxe
    #[arg(long, default_value = "classic")]
    mode: String,
    /// The first run's seed; each later run has the next
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Play this many runs with the one program, and end with a summary
    #[arg(long, value_name = "K", value_parser = clap::value_parser!(u32).range(1..))]
    runs: Option<u32>,
    /// Ticks between two decisions; there are 120 in a second
    #[arg(long, value_name = "TICKS", default_value_t = 8, value_parser = clap::value_parser!(u32).range(1..=i64::from(MAX_TICKS)))]
    every: Tick,
    /// Stop each run after this long; a run ends at 3600 in any case
    #[arg(long, value_name = "S", value_parser = sim::length)]
    seconds: Option<Tick>,
    /// Seconds that the program may take over one answer
    #[arg(long, value_name = "S", default_value_t = 10, value_parser = clap::value_parser!(u32).range(1..))]
    timeout: u32,
    /// Save the replay of the best run, or of the one in which the program failed
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// The program and its arguments, after --
    #[arg(last = true, required = true, value_name = "COMMAND")]
    command: Vec<String>,
}

pub fn run(options: &Options) -> Result<()> {
    let (entry, mode) = sim::rules(&options.game, &options.mode)?;
    let seeds = (options.seed, options.runs.unwrap_or(1));
    let rules = Rules {
        entry,
        mode,
        seeds,
        every: options.every,
        until: options.seconds.unwrap_or(MAX_TICKS),
    };
    let mut program = Command::new(&options.command[0])
        .args(&options.command[1..])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .with_context(|| format!("cannot start {}", options.command[0]))?;
    let (conversation, progress) = Conversation::start(rules, &mut program);
    let played = follow(options, rules, (&conversation, &progress), &mut program);
    conversation.hang_up();
    if wait_for(&mut program).is_none() {
        let _ = program.kill().and_then(|()| program.wait());
    }
    let scores = played?;
    if options.runs.is_some() { summary::print(rules, &scores) } else { Ok(()) }
}

/// Reports each run as it ends, and returns their scores.
fn follow(
    options: &Options,
    rules: Rules,
    (conversation, progress): (&Conversation, &Receiver<Progress>),
    program: &mut Child,
) -> Result<Vec<u32>> {
    let report = |seed: u64, run: &Run, is_kept: bool| {
        let replay = Replay::of(
            Header { piloted: true, ..rules.entry.header(rules.mode, Setup::seeded(seed)) },
            run,
        );
        options
            .out
            .iter()
            .filter(|_| is_kept)
            .try_for_each(|path| files::write(path, &replay.to_bytes()))?;
        report::print(&replay, run, false)
    };
    let (mut scores, mut best, mut waiting) = (Vec::new(), None, (0, Instant::now()));
    let patience = Duration::from_secs(options.timeout.into());
    let cause = loop {
        match progress.recv_timeout(LOOK_EVERY) {
            Ok(Progress::Ended(seed, run)) => {
                let score = Some(run.status().score);
                report(seed, &run, score > best)?;
                best = best.max(score);
                scores.extend(score);
                if scores.len() == rules.seeds.1 as usize {
                    conversation.hang_up();
                    return match progress.recv_timeout(FAREWELL) {
                        Ok(Progress::Failed(Fault::Nonsense(cause))) => {
                            Err(anyhow!("by line {}, {cause}", conversation.lines()))
                        }
                        _ => Ok(scores),
                    };
                }
            }
            Ok(Progress::Failed(Fault::Nonsense(cause))) => break cause,
            Ok(Progress::Failed(_)) => {
                let ending = wait_for(program)
                    .map_or("closed its input or output".into(), |status| {
                        format!("ended ({status})")
                    });
                break format!("the bot {ending} with no answer");
            }
            Err(RecvTimeoutError::Disconnected) => break "the game has panicked".into(),
            Err(RecvTimeoutError::Timeout) if conversation.lines() != waiting.0 => {
                waiting = (conversation.lines(), Instant::now())
            }
            Err(RecvTimeoutError::Timeout) if waiting.1.elapsed() > patience => {
                break silence(options, conversation, progress);
            }
            Err(RecvTimeoutError::Timeout) => {}
        }
    };
    let (seed, run) = conversation.run_so_far();
    report(seed, &run, true)?;
    Err(anyhow!("at line {} (tick {} of seed {seed}), {cause}", conversation.lines(), run.tick()))
}

/// A program that has only forgotten to flush gives its answer as it ends.
fn silence(
    options: &Options,
    conversation: &Conversation,
    progress: &Receiver<Progress>,
) -> String {
    conversation.hang_up();
    let cause = match progress.recv_timeout(FAREWELL) {
        Ok(Progress::Failed(Fault::Late)) => {
            "its answer came only as it ended, so it must flush its output after each line, as print(…, flush=True) does"
        }
        _ => "it may hang, or not flush its output; --timeout allows longer",
    };
    format!("the bot gave no answer in {} s: {cause}", options.timeout)
}

fn wait_for(program: &mut Child) -> Option<std::process::ExitStatus> {
    let began = Instant::now();
    loop {
        match program.try_wait() {
            Ok(None) if began.elapsed() < FAREWELL => thread::sleep(Duration::from_millis(2)),
            status => return status.ok()?,
        }
    }
}
