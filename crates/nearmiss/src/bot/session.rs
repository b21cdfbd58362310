//! The thread that talks to the bot: it writes each observation, and plays the answer.

use super::{
    observation::{self, PerkNames},
    plan::BotPlan,
    polling::PollingReader,
};
use crate::inputs;
use nearmiss_sim::{Input, Run};
use std::{
    io::{self, BufRead, BufReader, Read, Write},
    process::{ChildStdin, ChildStdout},
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
        mpsc::{self, Receiver, SyncSender},
    },
    thread,
};

/// In bytes.
const LONGEST_ANSWER: u64 = 1024;
/// Of an answer that cannot be read, this many characters are shown.
const QUOTED: usize = 80;
/// How many runs may have ended without being printed.
const BACKLOG: usize = 16;
const TOO_MANY_ANSWERS: &str = r#"the bot has given too many answers, so they were played late. Answer each line once, and give no answer to one with "over":true"#;

#[derive(Clone)]
pub struct SeededRun {
    pub seed: u64,
    pub run: Run,
}

pub enum Progress {
    Ended(Box<SeededRun>),
    Failed(Fault),
}

pub enum Fault {
    Gone,
    BadAnswer(String),
    /// An answer came after the session had been given up.
    Late,
}

pub struct Session {
    plan: BotPlan,
    perk_names: PerkNames,
    /// It is never locked while the program is waited for.
    current: Mutex<SeededRun>,
    stdin: Mutex<Option<ChildStdin>>,
    lines: AtomicU64,
    is_over: AtomicBool,
    is_output_open: AtomicBool,
}

impl Session {
    pub fn start(
        plan: &BotPlan,
        input: ChildStdin,
        output: ChildStdout,
    ) -> (Arc<Self>, Receiver<Progress>) {
        let seed = plan.header.setup.seed;
        let run = plan.start(seed);
        let session = Arc::new(Self {
            plan: plan.clone(),
            perk_names: PerkNames::of(plan.entry, &run),
            current: Mutex::new(SeededRun { seed, run }),
            stdin: Mutex::new(Some(input)),
            lines: 0.into(),
            is_over: false.into(),
            is_output_open: true.into(),
        });
        let (sender, progress) = mpsc::sync_channel(BACKLOG);
        let shared = session.clone();
        thread::spawn(move || {
            let mut output = BufReader::new(PollingReader(output));
            if let Err(fault) = shared.play(&mut output, &sender) {
                let _ = sender.send(Progress::Failed(fault));
            }
            drop(sender);
            shared.close_input();
            // Otherwise the next thing that the program prints would fail, and might end it.
            let _ = io::copy(&mut output, &mut io::sink());
            shared.is_output_open.store(false, Relaxed);
        });
        (session, progress)
    }

    /// How many lines the program has been asked to read.
    pub fn lines(&self) -> u64 {
        self.lines.load(Relaxed)
    }

    pub fn run_so_far(&self) -> SeededRun {
        self.current().clone()
    }

    pub fn is_output_open(&self) -> bool {
        self.is_output_open.load(Relaxed)
    }

    /// Plays no more answers, and tells the program that its run is over.
    pub fn give_up(self: &Arc<Self>) {
        self.is_over.store(true, Relaxed);
        let mut line = Vec::new();
        observation::write(&self.perk_names, &self.current().run, true, &mut line);
        let session = self.clone();
        // Writing to a program that does not read may take for ever.
        thread::spawn(move || session.write(&line));
    }

    /// Whether the program has left any line unread, as far as this system can tell.
    pub fn has_unread_input(&self) -> bool {
        match self.stdin.try_lock() {
            Ok(stdin) => stdin.as_ref().is_some_and(holds_bytes),
            // A line is stuck on its way there.
            Err(_) => true,
        }
    }

    /// Closes the program's input, unless a line is stuck on its way there.
    pub fn close_input(&self) {
        self.is_over.store(true, Relaxed);
        if let Ok(mut stdin) = self.stdin.try_lock() {
            *stdin = None;
        }
    }

    fn current(&self) -> MutexGuard<'_, SeededRun> {
        self.current.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn play(
        &self,
        output: &mut BufReader<PollingReader>,
        progress: &SyncSender<Progress>,
    ) -> Result<(), Fault> {
        for seed in self.plan.seeds() {
            *self.current() = SeededRun { seed, run: self.plan.start(seed) };
            self.play_run(output)?;
            let ended = Box::new(self.run_so_far());
            progress.send(Progress::Ended(ended)).or(Err(Fault::Gone))?;
        }
        // An answer to the very last line has changed nothing.
        if count_answers(output.take(LONGEST_ANSWER)) > 1 {
            Err(Fault::BadAnswer(TOO_MANY_ANSWERS.into()))
        } else {
            Ok(())
        }
    }

    fn play_run(&self, output: &mut BufReader<PollingReader>) -> Result<(), Fault> {
        let BotPlan { every, until, .. } = self.plan;
        let mut line = Vec::new();
        loop {
            let is_last = self.plan.has_ended(&self.current().run);
            if is_last && count_answers(output.buffer()) > 0 {
                return Err(Fault::BadAnswer(TOO_MANY_ANSWERS.into()));
            }
            observation::write(&self.perk_names, &self.current().run, is_last, &mut line);
            self.lines.fetch_add(1, Relaxed);
            let sent = self.write(&line);
            if is_last {
                return Ok(());
            }
            // A program that has ended may still have said why, so its output is read first.
            let input = self.read_answer(output, &mut line)?;
            sent?;
            let run = &mut self.current().run;
            for _ in 0..every.min(until - run.tick()) {
                run.step(input);
            }
        }
    }

    fn write(&self, line: &[u8]) -> Result<(), Fault> {
        let mut stdin = self.stdin.lock().expect("nothing panics here");
        let Some(stdin) = stdin.as_mut() else { return Err(Fault::Gone) };
        stdin.write_all(line).or(Err(Fault::Gone))
    }

    fn read_answer(&self, output: &mut impl BufRead, line: &mut Vec<u8>) -> Result<Input, Fault> {
        line.clear();
        let read = output.take(LONGEST_ANSWER).read_until(b'\n', line);
        if matches!(read, Ok(0) | Err(_)) {
            return Err(Fault::Gone);
        }
        let text = String::from_utf8_lossy(line);
        let input = inputs::held(text.trim_start_matches('\u{feff}')).map_err(|cause| {
            let start: String = text.trim_end().chars().take(QUOTED).collect();
            Fault::BadAnswer(format!("the bot answered {start:?}: {cause}"))
        })?;
        if self.is_over.load(Relaxed) { Err(Fault::Late) } else { Ok(input) }
    }
}

#[cfg(unix)]
fn holds_bytes(pipe: &ChildStdin) -> bool {
    rustix::io::ioctl_fionread(pipe).is_ok_and(|bytes| bytes > 0)
}

#[cfg(not(unix))]
fn holds_bytes(_: &ChildStdin) -> bool {
    false
}

fn count_answers(output: impl BufRead) -> usize {
    output.lines().map_while(Result::ok).filter(|line| inputs::held(line).is_ok()).count()
}
