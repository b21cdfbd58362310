//! The arcade's HTTP server: the site, leaderboards that simulate every run again, and rooms.
//!
//! A request passes `connections` (time limits), `guard` (rate and size limits) and a handler in
//! `api` or `pages`. A submitted run is then played by `checker`, held to the rules in `judge`,
//! and handed to `database`, which answers once `store` has committed it. A page in a room goes
//! on from `guard` to `rooms`.

mod api;
mod checker;
mod connections;
mod database;
mod error;
mod guard;
mod health;
mod judge;
pub mod names;
mod pages;
mod rooms;
mod site;
pub mod spreadsheet;
pub mod store;

pub use nearmiss_api::calendar;
pub use rooms::write_results;
pub use site::{CONTENT_POLICY, Files, Site, boards_tag, with_tags};

use axum::{
    Router,
    http::{HeaderValue, Method, header},
    middleware,
    routing::get,
};
use nearmiss_api::rooms::Code;
use std::{
    net::IpAddr,
    path::Path,
    sync::Arc,
    time::{Duration, Instant},
};
use tokio::net::TcpListener;
use tower_http::cors::CorsLayer;

pub struct Config {
    /// The addresses that others can join at just now, the likeliest first, each ending in `/`.
    pub join_urls: Box<dyn Fn() -> Vec<String> + Send + Sync>,
    /// Origins whose pages may use the boards and the rooms.
    pub origins: Vec<HeaderValue>,
    /// Proxies whose `X-Forwarded-For` is believed.
    pub proxies: Vec<IpAddr>,
    /// Writes a second from one address; 0 is no limit.
    pub rate_limit: u32,
    /// How long a client may take over a request's headers.
    pub time_limit: Duration,
}

pub struct Server {
    config: Config,
    site: Site,
    database: database::Database,
    checker: checker::Checker,
    limits: guard::RequestLimits,
    rooms: rooms::Rooms,
}

type Shared = axum::extract::State<Arc<Server>>;

impl Server {
    /// Opens the database in the folder `data`, and makes or migrates it if need be.
    pub fn open(data: &Path, site: Site, config: Config) -> Result<Self, store::OpenError> {
        let database = database::Database::open(data)?;
        let checker = checker::Checker::start();
        let limits = guard::RequestLimits::new(config.rate_limit);
        let rooms = rooms::Rooms::start(config.rate_limit > 0)?;
        Ok(Self { config, site, database, checker, limits, rooms })
    }

    /// Serves until `stop`. Then it finishes the requests that have begun, and stores its rooms.
    /// Returns those that it could not store.
    pub async fn serve(self, listener: TcpListener, stop: impl Future<Output = ()>) -> Vec<Code> {
        let server = Arc::new(self);
        tokio::spawn(rooms::maintain(server.clone()));
        tokio::spawn(server.clone().finish_erasing());
        let time_limit = server.config.time_limit;
        let all_closed = connections::serve(listener, server.router(), time_limit, stop).await;
        let unsaved = server.rooms.stop().await;
        tracing::info!(all_closed, "stopped");
        unsaved
    }

    /// Rebuilding a large database holds up every write. So that waits, for up to an hour, until no
    /// round is going, and takes a hundredth of the server's time at most.
    async fn finish_erasing(self: Arc<Self>) {
        const LONGEST_WAIT: Duration = Duration::from_secs(3600);
        const CHECK_EVERY: Duration = Duration::from_secs(2);
        let mut last_thorough = Instant::now();
        loop {
            let started = Instant::now();
            if self.rooms.is_any_round_going() && last_thorough.elapsed() < LONGEST_WAIT {
                self.database.scrub(store::Erasure::Quick).await;
            } else {
                self.database.scrub(store::Erasure::Thorough).await;
                last_thorough = started;
            }
            // A quick one takes up to a quarter of a second, if a reader is in its way.
            let took = started.elapsed().saturating_sub(Duration::from_millis(500));
            tokio::time::sleep(CHECK_EVERY + 100 * took).await;
        }
    }

    fn router(self: &Arc<Self>) -> Router {
        let cors = CorsLayer::new()
            .allow_origin(self.config.origins.clone())
            .allow_methods([Method::GET, Method::POST])
            .allow_headers([header::CONTENT_TYPE])
            .expose_headers([header::RETRY_AFTER])
            .max_age(Duration::from_secs(3600));
        let server = self.clone();
        api::routes()
            .merge(pages::routes())
            .method_not_allowed_fallback(async || error::HttpError::WrongMethod)
            .layer(middleware::from_fn_with_state(server.clone(), guard::admit))
            .layer(cors)
            .merge(pages::assets())
            .fallback(
                get(site::respond)
                    .fallback(async || error::HttpError::NotFound)
                    .with_state(server.clone()),
            )
            .layer(middleware::from_fn_with_state(server.clone(), pages::explain_errors))
            .layer(middleware::from_fn(guard::finish))
            .with_state(server)
    }
}
