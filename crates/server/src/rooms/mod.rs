//! The rooms that are in use. Each is read from the database when its first page comes, and is
//! dropped once it has been at rest for a while.
//!
//! A page arrives by `socket` or by `parcels`, and either gives it a `connection` to a `live` room.

mod backlog;
mod connection;
mod limits;
mod live;
pub mod parcels;
mod results;
pub mod socket;

pub use results::write_results;

use crate::{Server, error::HttpError, names, store};
use limits::AddressLimits;
use live::LiveRoom;
use nearmiss_api::rooms::{self, Code, Milliseconds};
use nearmiss_games::replays;
use nearmiss_room::{Room, RoomState, Services, Time};
use nearmiss_sim::replay::Header;
use std::{
    collections::HashMap,
    io,
    panic::catch_unwind,
    sync::{Arc, LazyLock, Mutex, MutexGuard},
    thread,
    time::{Duration, Instant, SystemTime},
};
use tokio::{
    runtime::{self, Handle, Runtime},
    sync::{Semaphore, watch},
    task::spawn_blocking,
    time::sleep,
};

pub const MOST_SOCKETS: usize = 16_384;
const CHECK_EVERY: Duration = Duration::from_secs(1);
/// Waking a thread costs more than a message does. So one that has run out of work lets messages
/// gather for this long, which is a tenth of a beat.
const GATHER: Duration = Duration::from_millis(10);
/// Long enough for the last messages to leave.
const LAST_MESSAGES_WAIT: Duration = Duration::from_millis(100);

pub struct Rooms {
    pub limits: Arc<AddressLimits>,
    /// They run the sockets and the beats.
    threads: Handle,
    /// Until the rooms stop.
    runtime: Mutex<Option<Runtime>>,
    /// A permit for each page, from any address.
    sockets: Arc<Semaphore>,
    live: Mutex<HashMap<Code, Arc<LiveRoom>>>,
    /// Held while a room is read, so that a class that arrives at once reads it once.
    loading: tokio::sync::Mutex<()>,
    polling_pages: parcels::PollingPages,
    /// Each live room holds a receiver until it has stopped.
    is_stopping: watch::Sender<bool>,
}

pub fn now() -> Time {
    static STARTED: LazyLock<Instant> = LazyLock::new(Instant::now);
    let date = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    Time {
        steady: STARTED.elapsed().as_millis() as Milliseconds,
        date: date.as_millis() as Milliseconds,
    }
}

impl Rooms {
    pub fn start(is_limited: bool) -> io::Result<Self> {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let runtime = runtime::Builder::new_multi_thread()
            .worker_threads(cores.div_ceil(2))
            .on_thread_park(|| thread::sleep(GATHER))
            .enable_all()
            .build()?;
        Ok(Self {
            threads: runtime.handle().clone(),
            runtime: Mutex::new(Some(runtime)),
            limits: Arc::new(AddressLimits::new(is_limited)),
            sockets: Arc::new(Semaphore::new(MOST_SOCKETS)),
            live: Mutex::default(),
            loading: tokio::sync::Mutex::default(),
            polling_pages: parcels::PollingPages::default(),
            is_stopping: watch::Sender::new(false),
        })
    }

    /// Sends away whoever is in a room that has been deleted.
    pub fn evict(&self, code: Code) {
        let live = self.live().remove(&code);
        if let Some(live) = live {
            live.end(rooms::Refusal::NoSuchRoom);
        }
    }

    /// Reads a room whose latest changes the database lacks, as when the disk is full. `read` also
    /// gets the replays that wait to be written.
    pub fn read_unsaved<T>(
        &self,
        code: Code,
        read: impl FnOnce(&RoomState, &backlog::Backlog) -> T,
    ) -> Option<T> {
        self.get(code)?.read_unsaved(read)
    }

    pub fn is_any_round_going(&self) -> bool {
        let all: Vec<_> = self.live().values().cloned().collect();
        all.iter().any(|live| live.is_in_round())
    }

    /// Stores all that the rooms have, and tells their pages. Returns those that it could not store.
    pub async fn stop(&self) -> Vec<Code> {
        let mut codes: Vec<_> = self.live().keys().copied().collect();
        if !codes.is_empty() {
            self.is_stopping.send_replace(true);
            self.is_stopping.closed().await;
            sleep(LAST_MESSAGES_WAIT).await;
        }
        codes.retain(|&code| self.get(code).is_some_and(|live| live.is_unsaved()));
        // Its tasks hold the server, whose database closes only once they are gone.
        let runtime = self.runtime.lock().expect("nothing panics here").take();
        let _ = spawn_blocking(move || drop(runtime)).await;
        codes
    }

    fn live(&self) -> MutexGuard<'_, HashMap<Code, Arc<LiveRoom>>> {
        self.live.lock().expect("nothing panics here")
    }

    fn get(&self, code: Code) -> Option<Arc<LiveRoom>> {
        self.live().get(&code).cloned()
    }

    /// Drops a room that is at rest, unless a page is just arriving. Returns whether it did.
    fn retire(&self, live: &Arc<LiveRoom>) -> bool {
        let mut all = self.live();
        // The list holds it, and so does the task that asks.
        let is_unused = Arc::strong_count(live) <= 2;
        if is_unused {
            all.retain(|_, other| !Arc::ptr_eq(other, live));
        }
        is_unused
    }
}

/// The live room with this code. One that is not live yet is read from the database and started.
async fn find_or_load(
    server: &Arc<Server>,
    code: Code,
) -> Result<Option<Arc<LiveRoom>>, HttpError> {
    if let Some(live) = server.rooms.get(code) {
        return Ok(Some(live));
    }
    let _loading = server.rooms.loading.lock().await;
    if let Some(live) = server.rooms.get(code) {
        return Ok(Some(live));
    }
    let load = move |db: &_| Ok(store::rooms::state(db, code)?.map(new_room));
    let Some(mut room) = server.database.read(load).await? else { return Ok(None) };
    room.set_addresses(&(server.config.join_urls)());
    let live = Arc::new(LiveRoom::new(code, room));
    server.rooms.live().insert(code, live.clone());
    let is_stopping = server.rooms.is_stopping.subscribe();
    server.rooms.threads.spawn(live.clone().keep_beat(server.clone(), is_stopping));
    Ok(Some(live))
}

fn new_room(state: RoomState) -> Room {
    let start_run = |header: &Header| match catch_unwind(|| replays::start(header)) {
        Ok(Ok(run)) => Some(run),
        Ok(Err(_)) | Err(_) => None,
    };
    Room::new(state, Services { start_run: Box::new(start_run), look_of: names::look_of }, now())
}

/// Tells the live rooms of what happens outside them, for as long as the server runs.
pub async fn maintain(server: Arc<Server>) {
    // A round must reach its results, even if nobody comes back to it.
    let going = server.database.read(|db| Ok(store::rooms::in_mid_round(db)?)).await;
    for code in going.unwrap_or_default() {
        let _ = find_or_load(&server, code).await;
    }
    loop {
        sleep(CHECK_EVERY).await;
        server.rooms.polling_pages.drop_silent();
        let all: Vec<_> = server.rooms.live().values().cloned().collect();
        if all.is_empty() {
            continue;
        }
        // The laptop may have joined another network.
        let addresses = (server.config.join_urls)();
        for live in all.iter() {
            live.set_addresses(&addresses);
        }
        evict_deleted(&server, all.iter().map(|live| live.code).collect()).await;
    }
}

/// `nearmiss rooms delete` is another process, which can only change the database.
async fn evict_deleted(server: &Server, mut codes: Vec<Code>) {
    let deleted = move |db: &_| {
        codes.retain(|&code| store::rooms::host(db, code) == Ok(None));
        Ok(codes)
    };
    for code in server.database.read(deleted).await.unwrap_or_default() {
        server.rooms.evict(code);
    }
}
