//! Keeping the time and the results while the conversation goes on.

use super::{
    Options,
    conversation::{Conversation, Fault, Progress},
    ending::{self, FAREWELL, FOR_EVER, Signals},
    plan::BotPlan,
    program::Program,
    silence,
};
use crate::{files, report};
use anyhow::{Error, Result, bail};
use nearmiss_sim::{Run, replay::Replay};
use std::{
    sync::{
        Arc,
        mpsc::{Receiver, RecvTimeoutError},
    },
    time::{Duration, Instant},
};

const LOOK_EVERY: Duration = Duration::from_millis(50);
const WAITING: &str = "waiting for the bot to end; Ctrl-C stops it";

pub struct Referee<'a> {
    options: &'a Options,
    plan: &'a BotPlan,
    program: Arc<Program>,
    conversation: Arc<Conversation>,
    progress: Receiver<Progress>,
    is_bot_stuck: bool,
}

impl<'a> Referee<'a> {
    /// Starts the bot, and its first run.
    pub fn start(options: &'a Options, plan: &'a BotPlan) -> Result<Self> {
        let signals = Signals::catch()?;
        let (program, input, output) = Program::start(&options.command)?;
        let program = Arc::new(program);
        let (conversation, progress) = Conversation::start(plan, input, output);
        signals.handle(program.clone(), conversation.clone());
        Ok(Self { options, plan, program, conversation, progress, is_bot_stuck: false })
    }

    /// Returns the score of each run, once the bot has ended.
    pub fn finish(mut self) -> Result<Vec<u32>> {
        let played = self.follow_runs();
        self.conversation.hang_up();
        match &played {
            Ok(_) => self.wait_for_bot()?,
            Err(error) => self.dismiss_bot(error),
        }
        played
    }

    /// Reports each run as it ends, and returns their scores.
    fn follow_runs(&mut self) -> Result<Vec<u32>> {
        let mut scores = Vec::new();
        let mut best = None;
        for _ in 0..self.plan.runs {
            let (seed, run) = match self.next_run() {
                Ok(ended) => ended,
                Err(cause) => {
                    ending::give_way_to_signal();
                    let (seed, run) = self.conversation.run_so_far();
                    self.report(seed, &run, true)?;
                    let line = self.conversation.lines();
                    bail!("at line {line} (tick {} of seed {seed}), {cause}", run.tick());
                }
            };
            let score = run.status().score;
            self.report(seed, &run, Some(score) > best)?;
            best = best.max(Some(score));
            scores.push(score);
        }
        Ok(scores)
    }

    /// The next run to end, with its seed, or else how the bot has failed.
    fn next_run(&mut self) -> Result<(u64, Box<Run>), String> {
        let mut line = self.conversation.lines();
        let mut asked = Instant::now();
        loop {
            match self.progress.recv_timeout(LOOK_EVERY) {
                Ok(Progress::Ended(seed, run)) => return Ok((seed, run)),
                Ok(Progress::Failed(Fault::Nonsense(cause))) => return Err(cause),
                Ok(Progress::Failed(Fault::Gone | Fault::Late)) => return Err(self.how_it_left()),
                Err(RecvTimeoutError::Disconnected) => return Err("the game has panicked".into()),
                Err(RecvTimeoutError::Timeout) => {}
            }
            if self.conversation.lines() != line {
                line = self.conversation.lines();
                asked = Instant::now();
            }
            let is_overdue = asked.elapsed() > self.patience();
            // Something that it started may hold its output open after it has ended.
            if (is_overdue || asked.elapsed() > FAREWELL) && self.program.status().is_some() {
                return Err(self.how_it_left());
            }
            if is_overdue {
                self.is_bot_stuck = true;
                let cause = silence::cause(&self.conversation, &self.progress);
                return Err(format!(
                    "the bot gave no answer in {} s: {cause}",
                    self.options.timeout
                ));
            }
        }
    }

    fn patience(&self) -> Duration {
        match self.options.timeout {
            0 => FOR_EVER,
            seconds => Duration::from_secs(seconds.into()),
        }
    }

    fn how_it_left(&self) -> String {
        match self.program.wait(FAREWELL) {
            Some(status) => format!("the bot ended ({status}) with no answer"),
            None => "the bot closed its input or output with no answer".into(),
        }
    }

    fn report(&self, seed: u64, run: &Run, is_kept: bool) -> Result<()> {
        let replay = Replay::of(self.plan.header(seed), run);
        if is_kept && let Some(path) = &self.options.out {
            files::write(path, &replay.to_bytes())?;
        }
        report::print(&replay, run, false)
    }

    /// After its last run, a bot may take as long as it likes.
    fn wait_for_bot(&self) -> Result<()> {
        let status = ending::wait(&self.program, FOR_EVER, WAITING);
        if let Ok(Progress::Failed(Fault::Nonsense(cause))) = self.progress.recv_timeout(FAREWELL) {
            bail!("by line {}, {cause}", self.conversation.lines());
        }
        if let Some(status) = status.filter(|status| !status.success()) {
            bail!("after its last run, the bot ended badly ({status})");
        }
        Ok(())
    }

    /// After a failure, it has as long as for an answer. A stuck one has had that already.
    fn dismiss_bot(&self, error: &Error) {
        // The cause is told now too, since Ctrl-C may end the wait.
        let notice = format!("{error:#}\nnearmiss: {WAITING}");
        if self.is_bot_stuck {
            self.program.wait(FAREWELL);
        } else if ending::wait(&self.program, self.patience(), &notice).is_none() {
            ending::say("the bot has not ended, so it is killed");
        }
        self.program.kill();
    }
}
