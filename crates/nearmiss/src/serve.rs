//! `nearmiss serve`.

use crate::{data::Data, site, web_address};
use anyhow::{Context, Result};
use nearmiss_server::{Config, Server, Site};
use qrcode::{QrCode, render::unicode::Dense1x2};
use std::{
    io::{self, IsTerminal, Write},
    net::{IpAddr, Ipv4Addr, SocketAddr},
    time::Duration,
};
use tokio::net::TcpListener;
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
    /// Let a static copy at this origin use the boards; may be repeated
    #[arg(long, value_name = "ORIGIN", value_parser = web_address::origin)]
    allow_origin: Vec<String>,
    /// Believe X-Forwarded-For from the proxy at this address; may be repeated
    #[arg(long, value_name = "IP")]
    proxy: Vec<IpAddr>,
    /// Writes a second from one address, and ten times as many reads; 0 is no limit
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = clap::value_parser!(u32).range(..=100_000))]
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
    let (bind, folder, stop) = (&options.bind, options.data.folder()?, stop_signal()?);
    let listener = (TcpListener::bind(bind).await)
        .with_context(|| format!("cannot listen on {bind} (choose another address with --bind)"))?;
    let (url, lan_urls) = urls(listener.local_addr()?);
    let join_urls = options.public_url.clone().map_or(lan_urls, |url| vec![url]);
    let config = Config {
        join_url: join_urls.first().cloned(),
        origins: options
            .allow_origin
            .iter()
            .map(|origin| origin.parse())
            .collect::<Result<_, _>>()?,
        proxies: options.proxy.iter().map(IpAddr::to_canonical).collect(),
        rate_limit: options.rate_limit,
        patience: Duration::from_secs(options.timeout.into()),
    };
    let server = Server::open(&folder, Site::new(site::files()), config)
        .with_context(|| Data::failure(&folder))?;

    let greeting = format!(
        "Nearmiss is at {url}\nThe big screen is at {url}screen\nScores are kept in {}\n{}",
        folder.display(),
        invitation(&join_urls),
    );
    // The arcade is still wanted when nobody reads the output.
    let _ = io::stdout().write_all(greeting.as_bytes());
    if options.open
        && let Err(error) = open::that_detached(&url)
    {
        eprintln!("nearmiss: cannot open a browser: {error}");
    }
    server.serve(listener, stop).await;
    Ok(())
}

/// The address for this machine, and those that others can use, the likeliest first.
fn urls(bound: SocketAddr) -> (String, Vec<String>) {
    let url = |ip: IpAddr| format!("http://{}/", SocketAddr::new(ip, bound.port()));
    if !bound.ip().is_unspecified() {
        let own = url(bound.ip());
        return (own.clone(), Vec::from_iter((!bound.ip().is_loopback()).then_some(own)));
    }
    let mut cards = if_addrs::get_if_addrs().unwrap_or_default();
    cards.retain(|card| card.ip().is_ipv4() && !card.is_loopback() && !card.is_link_local());
    // Homes and schools use 192.168 and 10; containers and tunnels mostly use the rest.
    cards.sort_by_key(|card| {
        ["192.168.", "10."].map(|start| !card.ip().to_string().starts_with(start))
    });
    let own = if bound.is_ipv4() {
        Ipv4Addr::LOCALHOST.into()
    } else {
        std::net::Ipv6Addr::LOCALHOST.into()
    };
    (url(own), cards.iter().map(|card| url(card.ip())).collect())
}

fn invitation(urls: &[String]) -> String {
    let Some(Ok(code)) = urls.first().map(QrCode::new) else { return String::new() };
    // Light modules are the ink, as on a dark terminal; the colours are set where they can be.
    let code =
        code.render::<Dense1x2>().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build();
    let (on, off) = if io::stdout().is_terminal() && cfg!(unix) {
        ("\x1b[97;40m", "\x1b[0m")
    } else {
        ("", "")
    };
    let lines: String = code.lines().map(|line| format!("{on}{line}{off}\n")).collect();
    format!("Others can join at {}\n{lines}", urls.join(" or "))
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

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    // SIGXFSZ. Once it is handled, a limit on file size is a failed write and not a crash.
    const FILE_TOO_LARGE: i32 = 25;
    drop(signal(SignalKind::from_raw(FILE_TOO_LARGE))?);
    let (mut interrupt, mut terminate) =
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    Ok(async { tokio::signal::ctrl_c().await.unwrap_or_default() })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_an_address_that_others_can_reach_gets_a_qr_code() {
        let invitation_on = |address: &str| invitation(&urls(address.parse().unwrap()).1);
        assert_eq!(invitation_on("127.0.0.1:8080"), "");
        let lan = invitation_on("192.168.1.5:8080");
        assert!(lan.starts_with("Others can join at http://192.168.1.5:8080/\n█"), "{lan}");
    }
}
