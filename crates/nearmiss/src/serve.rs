//! `nearmiss serve`.

use anyhow::{Context, Result};
use nearmiss_server::Site;
use std::io::{self, Write};
use tokio::net::TcpListener;

#[derive(clap::Args)]
pub struct Options {
    /// The address and port to listen on; port 0 picks a free one
    #[arg(long, value_name = "ADDR", default_value = "127.0.0.1:8080")]
    bind: String,
    /// Open the arcade in a browser
    #[arg(long)]
    open: bool,
}

#[tokio::main]
pub async fn run(Options { bind, open }: &Options) -> Result<()> {
    let listener = (TcpListener::bind(bind).await)
        .with_context(|| format!("cannot listen on {bind} (choose another address with --bind)"))?;
    let url = format!("http://{}/", listener.local_addr()?);
    // The arcade is still wanted when nobody reads the output.
    let _ = writeln!(io::stdout(), "Nearmiss is at {url}");
    if *open && let Err(error) = open::that_detached(&url) {
        eprintln!("nearmiss: cannot open a browser: {error}");
    }
    Ok(nearmiss_server::serve(listener, Site::new(crate::site::files())).await?)
}
