//! `nearmiss serve`.

mod addresses;

use crate::{data::Data, site, stopping, web_address};
use addresses::{invitation, listen, urls};
use anyhow::{Context, Result, ensure};
use nearmiss_api::rooms::Code;
use nearmiss_server::{Config, Server, Site};
use std::{
    io::{self, Write},
    net::{IpAddr, SocketAddr},
    time::Duration,
};
use tracing_appender::non_blocking::{NonBlockingBuilder, WorkerGuard};

#[derive(clap::Args)]
pub struct Options {
    /// The address and port to listen on; 0.0.0.0:8080 lets others join, and port 0 picks a free one
    #[arg(long, value_name = "ADDR", default_value = "127.0.0.1:8080")]
    bind: String,
    #[command(flatten)]
    data: Data,
    /// Open the arcade in a browser
    #[arg(long)]
    open: bool,
    /// The address that players use, for QR codes and link previews
    #[arg(long, value_name = "URL", value_parser = web_address::folder)]
    public_url: Option<String>,
    /// Let a static copy at this origin use the boards and rooms; may be repeated
    #[arg(long, value_name = "ORIGIN", value_parser = web_address::origin)]
    allow_origin: Vec<String>,
    /// Believe X-Forwarded-For from the proxy at this address; may be repeated
    #[arg(long, value_name = "IP")]
    proxy: Vec<IpAddr>,
    /// Writes a second from one address, and ten times as many reads; 0 is no limit
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = clap::value_parser!(u32).range(..=100_000))]
    rate_limit: u32,
    /// Seconds that a client has to send its headers; a body has twice as long
    #[arg(long, value_name = "S", default_value_t = 10, value_parser = clap::value_parser!(u16).range(1..))]
    timeout: u16,
}

pub fn run(options: &Options) -> Result<()> {
    site::warn_if_outdated();
    let _log = start_log();
    serve(options)
}

#[tokio::main]
async fn serve(options: &Options) -> Result<()> {
    let bind = &options.bind;
    let folder = options.data.folder()?;
    let stop = stopping::signal()?;
    let listener = listen(bind)
        .with_context(|| format!("cannot listen on {bind} (choose another address with --bind)"))?;
    let bound = listener.local_addr()?;
    let url = urls(bound).own;
    let config = config(options, bound)?;
    let invitation = invitation(&(config.join_urls)());
    let server = Server::open(&folder, Site::new(site::files()), config)
        .with_context(|| Data::failure(&folder))?;

    let greeting = format!(
        "Nearmiss is at {url}\nThe big screen is at {url}screen\nScores are kept in {}\n{invitation}",
        folder.display(),
    );
    // The arcade is still wanted when nobody reads the output.
    let _ = io::stdout().write_all(greeting.as_bytes());
    if options.open
        && let Err(error) = open::that_detached(&url)
    {
        eprintln!("nearmiss: cannot open a browser: {error}");
    }
    let stop = async {
        stop.await;
    };
    let unsaved: Vec<_> = server.serve(listener, stop).await.iter().map(Code::to_string).collect();
    ensure!(
        unsaved.is_empty(),
        "the database could not be written, so these rooms have lost their latest results, and any \
         pupil who was removed meanwhile is back: {}",
        unsaved.join(", ")
    );
    Ok(())
}

fn config(options: &Options, bound: SocketAddr) -> Result<Config> {
    let public_url = options.public_url.clone();
    // Asked each time, since a laptop may join the school's network after it has started.
    let join_urls = move || match &public_url {
        Some(url) => vec![url.clone()],
        None => urls(bound).join,
    };
    let origins = options.allow_origin.iter().map(|origin| origin.parse());
    Ok(Config {
        join_urls: Box::new(join_urls),
        origins: origins.collect::<Result<_, _>>()?,
        proxies: options.proxy.iter().map(IpAddr::to_canonical).collect(),
        rate_limit: options.rate_limit,
        time_limit: Duration::from_secs(options.timeout.into()),
    })
}

/// JSON lines on standard error. A reader that falls behind loses lines, and never stalls play.
fn start_log() -> WorkerGuard {
    const WAITING_LINES: usize = 4096;
    let (writer, guard) =
        NonBlockingBuilder::default().buffered_lines_limit(WAITING_LINES).finish(io::stderr());
    tracing_subscriber::fmt()
        .json()
        .flatten_event(true)
        .with_target(false)
        .with_writer(writer)
        .init();
    guard
}
