//! The arcade's HTTP server.

mod site;

pub use site::Site;

use axum::Router;
use std::{io, sync::Arc};
use tokio::net::TcpListener;

/// Serves until Ctrl-C.
pub async fn serve(listener: TcpListener, site: Site) -> io::Result<()> {
    let app = Router::new().fallback(axum::routing::get(site::respond).with_state(Arc::new(site)));
    let stop = async { tokio::signal::ctrl_c().await.unwrap_or_default() };
    axum::serve(listener, app).with_graceful_shutdown(stop).await
}
