//! `cargo xtask dev`: serves the arcade, and rebuilds and reloads it on every change.
//!
//! `changes` wakes `page`, which builds the site into memory for `http` to serve. Only then does
//! `boards` rebuild the real server, so that it never delays play. They meet in one [`State`].

mod boards;
mod cargo;
mod changes;
mod http;
mod page;

use anyhow::{Context, Result};
use std::{io, net::Ipv4Addr, time::Instant};
use tokio::{net::TcpListener, signal, sync::watch};
use xshell::Shell;

/// All that this job writes, but for Cargo's own output.
const FOLDER: &str = "target/dev";

#[derive(clap::Args)]
pub struct Options {
    /// Not the port of `cargo run`, whose service worker would go on showing its own site there
    #[arg(long, default_value_t = 8090)]
    port: u16,
}

#[derive(Default)]
struct State {
    /// The last one that built. It stays while the sources are broken.
    page: page::Page,
    /// How many pages have been built.
    builds: u64,
    boards: Boards,
    /// Why the latest sources did not build.
    error: Option<String>,
}

/// The server for the rules that the page has.
#[derive(Default)]
enum Boards {
    #[default]
    Building,
    /// Its address, ending in `/`.
    At(String),
    Failed,
}

type Shared = watch::Sender<State>;

#[tokio::main(worker_threads = 1)]
pub async fn run(shell: &Shell, Options { port }: &Options) -> Result<()> {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, *port)).await.with_context(|| {
        format!("cannot listen on port {port}: stop what is using it, or choose one with --port")
    })?;
    let origin = format!("http://{}", listener.local_addr()?);
    println!("Nearmiss is at {origin}/ and reloads when you save. Ctrl-C stops it.");
    let state = Shared::default();
    let serving = tokio::spawn(axum::serve(listener, http::routes(state.clone())).into_future());
    // When one of these ends the others are dropped, and that kills their child processes.
    tokio::select! {
        biased;
        stopped = stop_signal() => Ok(stopped?),
        ended = serving => Ok(ended??),
        ended = rebuild_pages(shell, &state) => ended,
        ended = boards::follow(shell, &state, &origin) => ended,
    }
}

async fn rebuild_pages(shell: &Shell, state: &Shared) -> Result<()> {
    let mut changes = changes::Changes::watch(shell.current_dir())?;
    loop {
        let started = Instant::now();
        match page::build(shell).await {
            Ok(page) => {
                println!("Built the page in {:.1} s", started.elapsed().as_secs_f32());
                // The old server would refuse a run under new rules, and for good.
                state.send_modify(|state| {
                    let builds = state.builds + 1;
                    *state = State { page, builds, boards: Boards::Building, error: None };
                });
            }
            Err(error) => report(state, &error),
        }
        changes.next().await;
    }
}

/// Shows `error` on the page and in the terminal.
fn report(state: &Shared, error: &anyhow::Error) {
    // The compiler's messages have been printed as they came.
    if !error.is::<cargo::Messages>() {
        eprintln!("{error:#}");
    }
    state.send_modify(|state| state.error = Some(format!("{error:#}")));
}

#[cfg(unix)]
async fn stop_signal() -> io::Result<()> {
    use signal::unix::{SignalKind, signal};
    let mut terminate = signal(SignalKind::terminate())?;
    let mut hangup = signal(SignalKind::hangup())?;
    tokio::select! {
        interrupted = signal::ctrl_c() => interrupted,
        _ = terminate.recv() => Ok(()),
        _ = hangup.recv() => Ok(()),
    }
}

#[cfg(not(unix))]
async fn stop_signal() -> io::Result<()> {
    signal::ctrl_c().await
}
