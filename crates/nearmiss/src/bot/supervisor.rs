//! Keeping the time and the results while the session goes on.

use super::{
    Options,
    ending::{self, FOR_EVER, GRACE, Signals},
    plan::BotPlan,
    program::Program,
    session::{Fault, Progress, SeededRun, Session},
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

pub struct Supervisor<'a> {
    options: &'a Options,
    plan: &'a BotPlan,
    program: Arc<Program>,
    session: Arc<Session>,
    progress: Receiver<Progress>,
    is_bot_stuck: bool,
}

impl<'a> Supervisor<'a> {
    /// Starts the bot, and its first run.
    pub fn start(options: &'a Options, plan: &'a BotPlan) -> Result<Self> {
        let signals = Signals::catch()?;
        let (program, input, output) = Program::start(&options.command)?;
        let program = Arc::new(program);
        let (session, progress) = Session::start(plan, input, output);
        signals.handle(program.clone(), session.clone());
        Ok(Self { options, plan, program, session, progress, is_bot_stuck: false })
    }

    /// Returns the score of each run, once the bot has ended.
    pub fn finish(mut self) -> Result<Vec<u32>> {
        let played = self.follow_runs();
        self.session.close_input();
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
            let SeededRun { seed, run } = match self.next_run() {
                Ok(ended) => ended,
                Err(cause) => {
                    ending::block_if_signalled();
                    let SeededRun { seed, run } = self.session.run_so_far();
                    self.report(seed, &run, true)?;
                    let line = self.session.lines();
                    bail!("at line {line} (tick {} of seed {seed}), {cause}", run.tick());
                }
            };
            let score = run.status().score;
            let is_best = best.is_none_or(|best| score > best);
            if is_best {
                best = Some(score);
            }
            self.report(seed, &run, is_best)?;
            scores.push(score);
        }
        Ok(scores)
    }

    /// The next run to end, or else how the bot has failed.
    fn next_run(&mut self) -> Result<SeededRun, String> {
        let mut line = self.session.lines();
        let mut asked = Instant::now();
        loop {
            match self.progress.recv_timeout(LOOK_EVERY) {
                Ok(Progress::Ended(ended)) => return Ok(*ended),
                Ok(Progress::Failed(Fault::BadAnswer(cause))) => return Err(cause),
                Ok(Progress::Failed(Fault::Gone | Fault::Late)) => return Err(self.how_it_left()),
                Err(RecvTimeoutError::Disconnected) => return Err("the game has panicked".into()),
                Err(RecvTimeoutError::Timeout) => {}
            }
            if self.session.lines() != line {
                line = self.session.lines();
                asked = Instant::now();
            }
            let is_overdue = asked.elapsed() > self.answer_time_limit();
            // Something that it started may hold its output open after it has ended.
            if (is_overdue || asked.elapsed() > GRACE) && self.program.status().is_some() {
                return Err(self.how_it_left());
            }
            if is_overdue {
                self.is_bot_stuck = true;
                let cause = silence::cause(&self.session, &self.progress);
                return Err(format!(
                    "the bot gave no answer in {} s: {cause}",
                    self.options.timeout
                ));
            }
        }
    }

    fn answer_time_limit(&self) -> Duration {
        match self.options.timeout {
            0 => FOR_EVER,
            seconds => Duration::from_secs(seconds.into()),
        }
    }

    fn how_it_left(&self) -> String {
        match self.program.wait(GRACE) {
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
        if let Ok(Progress::Failed(Fault::BadAnswer(cause))) = self.progress.recv_timeout(GRACE) {
            bail!("by line {}, {cause}", self.session.lines());
        }
        if let Some(status) = status
            && !status.success()
        {
            bail!("after its last run, the bot ended badly ({status})");
        }
        Ok(())
    }

    /// After a failure, it has as long as for an answer. A stuck one has had that already.
    fn dismiss_bot(&self, error: &Error) {
        // The cause is told now too, since Ctrl-C may end the wait.
        let notice = format!("{error:#}\nnearmiss: {WAITING}");
        if self.is_bot_stuck {
            self.program.wait(GRACE);
        } else if ending::wait(&self.program, self.answer_time_limit(), &notice).is_none() {
            ending::say("the bot has not ended, so it is killed");
        }
        self.program.kill();
    }
}
