//! The rooms that are in use. Each is read from the database when its first socket comes, has one
//! task that keeps its beat, and is dropped once it has been at rest for a while.

mod allowances;
mod results;
pub mod socket;

pub use results::write_results;

use crate::{Server, error::Refusal, store};
use allowances::Allowances;
use nearmiss_api::rooms::{self, Code, Milliseconds};
use nearmiss_room::{BEAT, LinkId, Mail, Room};
use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard},
    time::{Duration, Instant, SystemTime},
};
use tokio::{
    sync::{self, Semaphore, mpsc},
    time::{MissedTickBehavior, interval},
};

pub const MOST_SOCKETS: usize = 16_384;
/// A page that is this many messages behind is cut off, and dials again.
const BACKLOG: usize = 64;
const REST: Duration = Duration::from_secs(30);
/// After a write has failed, the next waits this long.
const RETRY: Duration = Duration::from_secs(5);

pub struct Rooms {
    pub allowances: Allowances,
    sockets: Arc<Semaphore>,
    live: sync::Mutex<HashMap<Code, Arc<Live>>>,
}

pub struct Live {
    state: Mutex<State>,
    /// A room's clock is the calendar's when it was read, and from then on only goes forward.
    read_at: (Milliseconds, Instant),
}

struct State {
    room: Room,
    links: HashMap<LinkId, mpsc::Sender<Vec<u8>>>,
    next_link: LinkId,
}

pub fn now() -> Milliseconds {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_millis() as Milliseconds)
}

impl Rooms {
    pub fn new(is_limited: bool) -> Self {
        let sockets = Arc::new(Semaphore::new(MOST_SOCKETS));
        Self { allowances: Allowances::new(is_limited), sockets, live: Default::default() }
    }

    /// Sends away whoever is in a room that has been deleted.
    pub async fn dissolve(&self, code: Code) {
        self.live.lock().await.remove(&code).inspect(|live| live.state().room.dissolve());
    }
}

async fn find(server: &Arc<Server>, code: Code) -> Result<Option<Arc<Live>>, Refusal> {
    let mut all = server.rooms.live.lock().await;
    if let Some(live) = all.get(&code) {
        return Ok(Some(live.clone()));
    }
    let Some(ledger) = server.database.read(move |db| Ok(store::rooms::ledger(db, code)?)).await?
    else {
        return Ok(None);
    };
    let room =
        Room::new(ledger, Box::new(|header| nearmiss_games::replays::start(header).ok()), now());
    let state = Mutex::new(State { room, links: HashMap::new(), next_link: 0 });
    let live = Arc::new(Live { state, read_at: (now(), Instant::now()) });
    all.insert(code, live.clone());
    tokio::spawn(keep_beat(server.clone(), code, live.clone()));
    Ok(Some(live))
}

async fn keep_beat(server: Arc<Server>, code: Code, live: Arc<Live>) {
    let mut beats = interval(Duration::from_millis(BEAT));
    beats.set_missed_tick_behavior(MissedTickBehavior::Delay);
    let (mut unsaved, mut next_write, mut last_busy) =
        (Arc::new(Vec::new()), Instant::now(), Instant::now());
    loop {
        let time = beats.tick().await.into_std();
        let beat = live.state().room.beat(live.now());
        Arc::make_mut(&mut unsaved).extend(beat.changes);
        if !unsaved.is_empty() && Instant::now() >= next_write {
            let changes = unsaved.clone();
            match server
                .database
                .write(move |db| Ok(store::rooms::change(db, code, &changes)?))
                .await
            {
                Ok(exists) => {
                    unsaved = Arc::default();
                    if !exists {
                        server.rooms.dissolve(code).await;
                    }
                }
                // A class plays on while the disk is full, and all is written once it is not.
                Err(_) => {
                    next_write = time + RETRY;
                    live.state().room.warn_host(rooms::Refusal::NotSaved);
                }
            }
        }
        if !live.deliver(beat.mail) || !unsaved.is_empty() {
            last_busy = time;
        } else if time > last_busy + REST {
            let mut all = server.rooms.live.lock().await;
            // Beside this task and the list, only a socket that is arriving can hold it.
            if Arc::strong_count(&live) <= 2 {
                return all.retain(|_, other| !Arc::ptr_eq(other, &live));
            }
        }
    }
}

impl Live {
    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().expect("a room does not panic")
    }

    fn now(&self) -> Milliseconds {
        self.read_at.0 + self.read_at.1.elapsed().as_millis() as Milliseconds
    }

    fn connect(&self) -> (LinkId, mpsc::Receiver<Vec<u8>>) {
        let (State { room, links, next_link }, (sender, mailbox)) =
            (&mut *self.state(), mpsc::channel(BACKLOG));
        *next_link += 1;
        links.insert(*next_link, sender);
        room.connect(*next_link, self.now());
        (*next_link, mailbox)
    }

    /// Returns whether the room is at rest.
    fn deliver(&self, mail: Vec<(LinkId, Mail)>) -> bool {
        let mut state = self.state();
        for (link, mail) in mail {
            let is_taken = match (mail, state.links.get(&link)) {
                (Mail::Send(message), Some(sender)) => {
                    sender.try_send(rooms::to_bytes(&message)).is_ok()
                }
                _ => false,
            };
            if !is_taken {
                state.disconnect(link);
            }
        }
        state.room.is_at_rest()
    }
}

impl State {
    fn disconnect(&mut self, link: LinkId) {
        self.links.remove(&link);
        self.room.disconnect(link);
    }
}
