//! The threads that simulate runs. Long runs queue apart, so that a flood of them delays nobody
//! who has played for a minute, and so do rooms.

use crate::error::HttpError;
use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{Arc, Mutex, mpsc},
    thread,
};
use tokio::sync::oneshot;

/// How many runs may wait for each thread.
const WAITING_SHORT: usize = 1024;
const WAITING_LONG: usize = 64;

type Job = Box<dyn FnOnce() + Send>;

pub struct Checker {
    pub short: RunPool,
    pub long: RunPool,
    pub rooms: RoomPool,
}

/// Threads for rooms. It never refuses, since a room has only one job at a time.
#[derive(Clone)]
pub struct RoomPool(mpsc::Sender<Job>);

/// Threads for submitted runs, behind a queue of limited length.
pub struct RunPool(mpsc::SyncSender<Job>);

impl Checker {
    pub fn start() -> Self {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        Self {
            short: RunPool::start(cores, WAITING_SHORT),
            long: RunPool::start(cores.div_ceil(2), WAITING_LONG),
            rooms: RoomPool::start(cores),
        }
    }
}

impl RunPool {
    fn start(threads: usize, waiting_for_each: usize) -> Self {
        let (sender, receiver) = mpsc::sync_channel::<Job>(threads * waiting_for_each);
        start_threads(threads, receiver);
        Self(sender)
    }

    /// Queues `work` at once, or refuses if the queue is full.
    pub fn run<T, F>(&self, work: F) -> impl Future<Output = Result<T, HttpError>> + use<T, F>
    where
        T: Send + 'static,
        F: FnOnce() -> Result<T, HttpError> + Send + 'static,
    {
        let (answer, answered) = oneshot::channel();
        let queued = self.0.try_send(Box::new(move || {
            if !answer.is_closed() {
                let _ = answer.send(work());
            }
        }));
        let is_queued = queued.is_ok();
        async move {
            if !is_queued {
                return Err(HttpError::Busy);
            }
            match answered.await {
                Ok(outcome) => outcome,
                Err(_) => Err(HttpError::Internal("a simulation panicked".into())),
            }
        }
    }
}

impl RoomPool {
    fn start(threads: usize) -> Self {
        let (sender, receiver) = mpsc::channel();
        start_threads(threads, receiver);
        Self(sender)
    }

    pub fn run(&self, job: impl FnOnce() + Send + 'static) {
        self.0.send(Box::new(job)).expect("its threads last as long as it does");
    }
}

fn start_threads(threads: usize, jobs: mpsc::Receiver<Job>) {
    let jobs = Arc::new(Mutex::new(jobs));
    for _ in 0..threads {
        let jobs = jobs.clone();
        thread::spawn(move || {
            lower_priority();
            let next = || jobs.lock().ok()?.recv().ok();
            while let Some(job) = next() {
                // A bug in one game's rules fails that job, and no other.
                let _ = catch_unwind(AssertUnwindSafe(job));
            }
        });
    }
}

/// Lets pages and boards go first. Only Linux has a priority for each thread.
fn lower_priority() {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(5);
}

#[cfg(test)]
mod tests {
    use super::*;
    use axum::response::IntoResponse;

    #[tokio::test]
    async fn a_full_pool_says_when_to_retry_and_then_takes_work_again() {
        let pool = RunPool::start(1, 1);
        let (begin, begun) = mpsc::channel();
        let (release, released) = mpsc::channel::<()>();
        let running = pool.run(move || Ok(begin.send(()).is_ok() && released.recv().is_err()));
        begun.recv().unwrap();
        let waiting = pool.run(|| Ok(true));
        let refused = pool.run(|| Ok(true)).await.unwrap_err().into_response();
        assert_eq!(refused.status(), 503);
        assert_eq!(refused.headers()["retry-after"], "2");
        drop(release);
        assert_eq!((running.await, waiting.await), (Ok(true), Ok(true)));
        assert_eq!(pool.run(|| Ok(true)).await, Ok(true));
    }

    #[tokio::test]
    async fn a_panic_fails_one_run_only() {
        let pool = RunPool::start(1, 1);
        assert!(matches!(pool.run::<(), _>(|| panic!("a bug")).await, Err(HttpError::Internal(_))));
        assert_eq!(pool.run(|| Ok(1)).await, Ok(1));
    }
}
