//! Accepting connections, and making sure that none can be held for ever.

use crate::rooms::MOST_SOCKETS;
use axum::{Router, extract::ConnectInfo};
use hyper::server::conn::http1;
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use std::{
    net::SocketAddr,
    pin::pin,
    sync::{Arc, Mutex},
    time::Duration,
};
use tokio::{
    net::{TcpListener, TcpStream},
    sync::{OwnedSemaphorePermit, Semaphore, watch},
    time::{sleep, timeout},
};
use tower_http::add_extension::AddExtension;

/// One that carries a room's messages counts among the sockets instead.
const MOST_CONNECTIONS: u32 = 2048;
const LARGEST_HEAD: usize = 32 << 10;
/// A connection takes no new request after this many times the time limit, and is dropped after as
/// long again. That ends a client that reads its answer slowly.
const LIFETIME: u32 = 6;

/// What a connection is counted against.
#[derive(Clone)]
pub struct ConnectionPermit(Arc<Mutex<OwnedSemaphorePermit>>);

impl ConnectionPermit {
    /// Counts the connection against `others` from now on, if they have room.
    pub fn move_to(&self, others: &Arc<Semaphore>) {
        let mut permit = self.0.lock().expect("nothing panics here");
        if !Arc::ptr_eq(permit.semaphore(), others)
            && let Ok(other) = others.clone().try_acquire_owned()
        {
            *permit = other;
        }
    }
}

/// Returns whether every connection had closed in time, once it is stopped.
pub async fn serve(
    listener: TcpListener,
    app: Router,
    time_limit: Duration,
    stop: impl Future<Output = ()>,
) -> bool {
    allow_many_files();
    let permits = Arc::new(Semaphore::new(MOST_CONNECTIONS as usize));
    let (stopping, _) = watch::channel(());
    let accept = async {
        while let Ok(permit) = permits.clone().acquire_owned().await {
            let (stream, peer) = match listener.accept().await {
                Ok(accepted) => accepted,
                Err(error) => {
                    tracing::warn!(%error, "cannot accept a connection");
                    sleep(Duration::from_millis(100)).await;
                    continue;
                }
            };
            let stopping = stopping.subscribe();
            tokio::spawn(serve_connection(stream, peer, permit, app.clone(), time_limit, stopping));
        }
    };
    tokio::select! {
        () = accept => {}
        () = stop => {}
    }
    drop(listener);
    stopping.send_replace(());
    timeout(time_limit / 2, permits.acquire_many(MOST_CONNECTIONS)).await.is_ok()
}

async fn serve_connection(
    stream: TcpStream,
    peer: SocketAddr,
    permit: OwnedSemaphorePermit,
    app: Router,
    time_limit: Duration,
    mut stopping: watch::Receiver<()>,
) {
    let _ = stream.set_nodelay(true);
    let service = AddExtension::new(app, ConnectInfo(peer));
    let service = AddExtension::new(service, ConnectionPermit(Arc::new(Mutex::new(permit))));
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(time_limit)
        .max_buf_size(LARGEST_HEAD)
        .serve_connection(TokioIo::new(stream), TowerToHyperService::new(service))
        .with_upgrades();
    let mut connection = pin!(connection);
    tokio::select! {
        _ = &mut connection => return,
        _ = stopping.changed() => {}
        () = sleep(time_limit * LIFETIME) => {}
    }
    connection.as_mut().graceful_shutdown();
    let _ = timeout(time_limit * LIFETIME, connection).await;
}

/// The usual limit of 256 or 1,024 open files is far below our own.
fn allow_many_files() {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, getrlimit, setrlimit};
        let mut limit = getrlimit(Resource::Nofile);
        let wanted = 2 * u64::from(MOST_CONNECTIONS) + MOST_SOCKETS as u64;
        // `None` is no limit.
        let allowed = wanted.min(limit.maximum.unwrap_or(wanted));
        limit.current = limit.current.map(|current| current.max(allowed));
        let _ = setrlimit(Resource::Nofile, limit);
    }
}
