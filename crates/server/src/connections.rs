//! Accepting connections, and making sure that none can be held for ever.

use crate::rooms::MOST_SOCKETS;
use axum::{Router, extract::ConnectInfo};
use hyper::server::conn::http1;
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use std::{pin::pin, sync::Arc, time::Duration};
use tokio::{
    net::TcpListener,
    sync::{Semaphore, watch},
    time::{sleep, timeout},
};
use tower_http::add_extension::AddExtension;

/// One that has become a socket no longer counts, and has no lifetime.
const MOST_CONNECTIONS: u32 = 2048;
const LARGEST_HEAD: usize = 32 << 10;
/// A connection takes no new request after this many times the patience, and is dropped after as
/// long again. That ends a client that reads its answer slowly.
const LIFETIME: u32 = 6;

pub async fn serve(
    listener: TcpListener,
    app: Router,
    patience: Duration,
    stop: impl Future<Output = ()>,
) {
    allow_many_files();
    let places = Arc::new(Semaphore::new(MOST_CONNECTIONS as usize));
    let (stopping, _) = watch::channel(());
    let accept = async {
        while let Ok(place) = places.clone().acquire_owned().await {
            let (stream, peer) = match listener.accept().await {
                Ok(accepted) => accepted,
                Err(error) => {
                    tracing::warn!(%error, "cannot accept a connection");
                    sleep(Duration::from_millis(100)).await;
                    continue;
                }
            };
            let _ = stream.set_nodelay(true);
            let service =
                TowerToHyperService::new(AddExtension::new(app.clone(), ConnectInfo(peer)));
            let connection = http1::Builder::new()
                .timer(TokioTimer::new())
                .header_read_timeout(patience)
                .max_buf_size(LARGEST_HEAD)
                .serve_connection(TokioIo::new(stream), service)
                .with_upgrades();
            let mut stopping = stopping.subscribe();
            tokio::spawn(async move {
                let (mut connection, _place) = (pin!(connection), place);
                tokio::select! {
                    _ = &mut connection => return,
                    _ = stopping.changed() => {}
                    () = sleep(patience * LIFETIME) => {}
                }
                connection.as_mut().graceful_shutdown();
                let _ = timeout(patience * LIFETIME, connection).await;
            });
        }
    };
    tokio::select! {
        () = accept => {}
        () = stop => {}
    }
    drop(listener);
    stopping.send_replace(());
    let all_closed = timeout(patience / 2, places.acquire_many(MOST_CONNECTIONS)).await.is_ok();
    tracing::info!(all_closed, "stopped");
}

/// The usual limit of 256 or 1,024 open files is far below our own.
fn allow_many_files() {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, getrlimit, setrlimit};
        let (mut limit, wanted) =
            (getrlimit(Resource::Nofile), 2 * u64::from(MOST_CONNECTIONS) + MOST_SOCKETS as u64);
        limit.current =
            limit.current.map(|now| now.max(wanted.min(limit.maximum.unwrap_or(wanted))));
        let _ = setrlimit(Resource::Nofile, limit);
    }
}
