//! Reading a quick program's answer without going to sleep for it. Waking a core takes longer than
//! a small bot takes to decide, so this more than doubles its decisions a second.

use std::{
    io::{self, Read},
    process::ChildStdout,
    thread,
    time::{Duration, Instant},
};

/// A slower answer is slept for as usual.
const WATCH: Duration = Duration::from_micros(300);

pub struct PollingReader(pub ChildStdout);

impl PollingReader {
    #[cfg(unix)]
    fn would_sleep(&self) -> bool {
        rustix::io::ioctl_fionread(&self.0) == Ok(0)
    }

    #[cfg(not(unix))]
    fn would_sleep(&self) -> bool {
        false
    }
}

impl Read for PollingReader {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let began = Instant::now();
        while self.would_sleep() && began.elapsed() < WATCH {
            thread::yield_now();
        }
        self.0.read(buffer)
    }
}
