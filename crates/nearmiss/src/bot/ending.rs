//! Letting the bot end. It may be saving what it has learned, so it is hurried only if it is stuck
//! or if this command must stop.

use super::{program::Program, session::Session};
use crate::stopping::{self, Stop};
use anyhow::Result;
use std::{
    io::{self, Write},
    pin::Pin,
    process::{self, ExitStatus},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::SeqCst},
    },
    thread,
    time::Duration,
};
use tokio::{
    runtime::{Builder, Runtime},
    time::sleep,
};

/// A program that is not waited for has this long to end by itself.
pub const GRACE: Duration = Duration::from_secs(2);
pub const FOR_EVER: Duration = Duration::MAX;
/// A wait that is shorter than this is not worth a message.
const QUIET_WAIT: Duration = Duration::from_secs(1);

/// Set once a signal has come. From then on, only the thread that handles it ends the command.
static IS_STOPPING: AtomicBool = AtomicBool::new(false);

/// Waits for at most `limit`, with this `notice` unless that is brief. Returns how the bot ended,
/// if it has.
pub fn wait(program: &Program, limit: Duration, notice: &str) -> Option<ExitStatus> {
    let mut status = program.wait(QUIET_WAIT);
    if status.is_none() {
        block_if_signalled();
        say(notice);
        status = program.wait(limit.saturating_sub(QUIET_WAIT));
    }
    block_if_signalled();
    status
}

/// Never returns if a signal has come. A bot that it has stopped has not failed, and its half-played
/// run must not replace the best one.
pub fn block_if_signalled() {
    while IS_STOPPING.load(SeqCst) {
        thread::park();
    }
}

pub fn say(message: &str) {
    let _ = writeln!(io::stderr(), "nearmiss: {message}");
}

/// Ctrl-C and the like. They are caught from before the bot starts, so that none can leave it behind.
pub struct Signals {
    runtime: Runtime,
    first: Pin<Box<dyn Future<Output = Stop> + Send>>,
}

impl Signals {
    pub fn catch() -> Result<Self> {
        let runtime = Builder::new_current_thread().enable_all().build()?;
        let first = Box::pin(runtime.block_on(async { stopping::signal() })?);
        Ok(Self { runtime, first })
    }

    /// At the first signal, stops the bot and then this command.
    pub fn handle(self, program: Arc<Program>, session: Arc<Session>) {
        thread::spawn(move || {
            let stop = self.runtime.block_on(self.first);
            IS_STOPPING.store(true, SeqCst);
            self.runtime.block_on(let_it_end(stop, &program, &session));
            program.kill();
            // As a shell reports a command that the signal has ended.
            process::exit(match stop {
                Stop::CtrlC => 130,
                Stop::Terminate => 143,
            });
        });
    }
}

async fn let_it_end(stop: Stop, program: &Program, session: &Session) {
    let Ok(second_signal) = stopping::signal() else { return };
    program.pass_on(stop);
    session.close_input();
    let ended = async {
        // A start script may end before the bot behind it, which still holds the output.
        while program.status().is_none() || session.is_output_open() {
            sleep(Duration::from_millis(10)).await;
        }
    };
    let deadline = async {
        match stop {
            Stop::Terminate => sleep(GRACE).await,
            Stop::CtrlC => {
                sleep(QUIET_WAIT).await;
                say("waiting for the bot to end; Ctrl-C again kills it");
                std::future::pending().await
            }
        }
    };
    tokio::select! {
        () = ended => {}
        () = deadline => {}
        _ = second_signal => {}
    }
}
