//! The bot's process, together with every process that it starts.
//!
//! A bot is often behind a start script. So it gets a process group of its own, or on Windows a
//! job, and the whole of that is stopped at once.

use crate::stopping::Stop;
use anyhow::{Context, Result};
use process_wrap::std::{ChildWrapper, CommandWrap};
use std::{
    process::{ChildStdin, ChildStdout, ExitStatus, Stdio},
    sync::{Mutex, MutexGuard, PoisonError},
    thread,
    time::{Duration, Instant},
};

pub struct Program(Mutex<Box<dyn ChildWrapper>>);

impl Program {
    /// Returns it with its input and its output.
    pub fn start(words: &[String]) -> Result<(Self, ChildStdin, ChildStdout)> {
        let mut command = CommandWrap::with_new(&words[0], |command| {
            command.args(&words[1..]).stdin(Stdio::piped()).stdout(Stdio::piped());
        });
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        let mut child = command.spawn().with_context(|| format!("cannot start {}", words[0]))?;
        let input = child.stdin().take().expect("it is piped");
        let output = child.stdout().take().expect("it is piped");
        Ok((Self(Mutex::new(child)), input, output))
    }

    /// How the first process ended, if it has.
    pub fn status(&self) -> Option<ExitStatus> {
        self.child().try_wait().ok().flatten()
    }

    /// The same, after waiting for that for at most `limit`.
    pub fn wait(&self, limit: Duration) -> Option<ExitStatus> {
        let began = Instant::now();
        while self.status().is_none() && began.elapsed() < limit {
            thread::sleep(Duration::from_millis(2));
        }
        self.status()
    }

    /// A group of its own does not get the terminal's Ctrl-C, so signals are passed on.
    #[cfg(unix)]
    pub fn pass_on(&self, stop: Stop) {
        use rustix::process::Signal;
        let signal = match stop {
            Stop::CtrlC => Signal::INT,
            Stop::Terminate => Signal::TERM,
        };
        // It fails only if they have all ended.
        let _ = self.child().signal(signal.as_raw());
    }

    /// The console has told every process already.
    #[cfg(not(unix))]
    pub fn pass_on(&self, _: Stop) {}

    pub fn kill(&self) {
        // It fails only if they have all ended.
        let _ = self.child().kill();
    }

    fn child(&self) -> MutexGuard<'_, Box<dyn ChildWrapper>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
