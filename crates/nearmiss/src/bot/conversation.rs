//! Showing a program each moment, and playing what it answers.

use super::{eager::Eager, sight};
use crate::inputs;
use nearmiss_games::{Entry, Mode};
use nearmiss_sim::{Input, Run, Tick};
use std::{
    io::{self, BufRead, BufReader, Read, Write},
    process::{Child, ChildStdin},
    sync::{
        Arc, Mutex, PoisonError,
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
const SURPLUS: &str = r#"the bot has given too many answers, so they were played late. Answer each line once, and give no answer to one with "over":true"#;

#[derive(Clone, Copy)]
pub struct Rules {
    pub entry: &'static Entry,
    pub mode: &'static Mode,
    /// The first, and how many.
    pub seeds: (u64, u32),
    pub every: Tick,
    pub until: Tick,
}

impl Rules {
    pub fn seeds(self) -> impl Iterator<Item = u64> {
        (0..self.seeds.1).map(move |later| self.seeds.0.wrapping_add(later.into()))
    }
}

pub enum Progress {
    /// With its seed.
    Ended(u64, Box<Run>),
    Failed(Fault),
}

pub enum Fault {
    Gone,
    Nonsense(String),
    /// An answer came after the conversation had been given up.
    Late,
}

pub struct Conversation {
    /// With its seed. It is never locked while the program is waited for.
    run: Mutex<(u64, Run)>,
    input: Mutex<Option<ChildStdin>>,
    lines: AtomicU64,
    is_over: AtomicBool,
}

impl Conversation {
    pub fn start(rules: Rules, program: &mut Child) -> (Arc<Self>, Receiver<Progress>) {
        let run = Mutex::new((rules.seeds.0, rules.entry.start_seeded(rules.mode, rules.seeds.0)));
        let conversation = Arc::new(Self {
            run,
            input: program.stdin.take().into(),
            lines: 0.into(),
            is_over: false.into(),
        });
        let (output, (sender, progress)) =
            (program.stdout.take().expect("it is piped"), mpsc::sync_channel(BACKLOG));
        let talker = conversation.clone();
        thread::spawn(move || {
            let mut output = BufReader::new(Eager(output));
            if let Err(fault) = talker.play(rules, &mut output, &sender) {
                let _ = sender.send(Progress::Failed(fault));
                // Otherwise the program's next line would fail, and it would blame that one.
                let _ = io::copy(&mut output, &mut io::sink());
            }
        });
        (conversation, progress)
    }

    /// How many lines the program has been sent.
    pub fn lines(&self) -> u64 {
        self.lines.load(Relaxed)
    }

    pub fn run_so_far(&self) -> (u64, Run) {
        self.run.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    /// Closes the program's input, unless a line is stuck on its way there.
    pub fn hang_up(&self) {
        self.is_over.store(true, Relaxed);
        self.input.try_lock().map(|mut input| input.take()).ok();
    }

    fn play(
        &self,
        rules: Rules,
        output: &mut BufReader<Eager>,
        progress: &SyncSender<Progress>,
    ) -> Result<(), Fault> {
        let (state, mut line) = (|| self.run.lock().expect("a game does not panic"), Vec::new());
        for seed in rules.seeds() {
            *state() = (seed, rules.entry.start_seeded(rules.mode, seed));
            loop {
                let is_over = sight::write(rules, &state().1, &mut line);
                if is_over && count_answers(output.buffer()) > 0 {
                    return Err(Fault::Nonsense(SURPLUS.into()));
                }
                let sent = self.send(&line);
                if is_over {
                    break;
                }
                // A program that has ended may still have said why.
                let input = self.hear(output, &mut line).and_then(|input| sent.and(Ok(input)))?;
                let (_, run) = &mut *state();
                (0..rules.every.min(rules.until - run.tick())).for_each(|_| run.step(input));
            }
            progress
                .send(Progress::Ended(seed, self.run_so_far().1.into()))
                .or(Err(Fault::Gone))?;
        }
        // An answer to the very last line has changed nothing.
        if count_answers(output.take(LONGEST_ANSWER)) > 1 {
            Err(Fault::Nonsense(SURPLUS.into()))
        } else {
            Ok(())
        }
    }

    fn send(&self, line: &[u8]) -> Result<(), Fault> {
        self.lines.fetch_add(1, Relaxed);
        let mut input = self.input.lock().expect("nothing panics here");
        input.as_mut().and_then(|input| input.write_all(line).ok()).ok_or(Fault::Gone)
    }

    fn hear(&self, output: &mut impl BufRead, line: &mut Vec<u8>) -> Result<Input, Fault> {
        line.clear();
        output
            .take(LONGEST_ANSWER)
            .read_until(b'\n', line)
            .ok()
            .filter(|&length| length > 0)
            .ok_or(Fault::Gone)?;
        if self.is_over.load(Relaxed) {
            return Err(Fault::Late);
        }
        let text = String::from_utf8_lossy(line);
        inputs::held(text.trim_start_matches('\u{feff}')).map_err(|cause| {
            let start: String = text.trim_end().chars().take(QUOTED).collect();
            Fault::Nonsense(format!("the bot answered {start:?}: {cause}"))
        })
    }
}

fn count_answers(output: impl BufRead) -> usize {
    output.lines().map_while(Result::ok).filter(|line| inputs::held(line).is_ok()).count()
}
