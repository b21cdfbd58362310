//! A room that is in use. One task keeps its beat and stores it, and the checker's threads do its
//! simulation, so a room with much to catch up on holds up no message and no other room.

use super::{backlog::Backlog, now};
use crate::{
    Server,
    checker::RoomPool,
    store::{self, rooms::WholeRoom},
};
use nearmiss_api::rooms::{Code, FromRoom, Refusal, ToRoom};
use nearmiss_room::{BEAT, Change, ConnectionId, Mail, Room, RoomState, Work};
use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard},
    time::{Duration, Instant},
};
use tokio::{
    sync::{mpsc, watch},
    time::{MissedTickBehavior, interval_at},
};

/// A page that is this many messages behind is cut off, and connects again.
const MAILBOX_SIZE: usize = 64;
/// A room that has been at rest for this long is dropped from memory.
const IDLE_LIMIT: Duration = Duration::from_secs(30);
/// After a write has failed, the next waits this long.
const RETRY: Duration = Duration::from_secs(5);

pub struct LiveRoom {
    pub code: Code,
    inner: Mutex<Inner>,
}

struct Inner {
    room: Room,
    mailboxes: HashMap<ConnectionId, mpsc::Sender<FromRoom>>,
    last_id: ConnectionId,
    /// Set while the room cannot be written.
    unsaved: Option<Unsaved>,
    /// Why it takes no more pages.
    ended: Option<Refusal>,
}

struct Unsaved {
    backlog: Backlog,
    retry_at: Instant,
}

impl LiveRoom {
    pub fn new(code: Code, room: Room) -> Self {
        let inner =
            Inner { room, mailboxes: HashMap::new(), last_id: 0, unsaved: None, ended: None };
        Self { code, inner: Mutex::new(inner) }
    }

    pub fn knows(&self, hash: &str) -> bool {
        self.lock().room.state().knows(hash)
    }

    pub fn is_in_round(&self) -> bool {
        self.lock().room.state().unfinished_round().is_some()
    }

    pub fn connect(&self) -> Result<(ConnectionId, mpsc::Receiver<FromRoom>), Refusal> {
        let inner = &mut *self.lock();
        if let Some(cause) = inner.ended {
            return Err(cause);
        }
        let (sender, mailbox) = mpsc::channel(MAILBOX_SIZE);
        inner.last_id += 1;
        inner.mailboxes.insert(inner.last_id, sender);
        inner.room.connect(inner.last_id, now());
        Ok((inner.last_id, mailbox))
    }

    pub fn receive(&self, from: ConnectionId, message: ToRoom) {
        self.lock().room.receive(from, message, now());
    }

    pub fn receive_ping(&self, from: ConnectionId) {
        self.lock().room.receive_ping(from, now());
    }

    pub fn disconnect(&self, id: ConnectionId) {
        self.lock().disconnect(id);
    }

    pub fn set_addresses(&self, addresses: &[String]) {
        self.lock().room.set_addresses(addresses);
    }

    pub fn is_unsaved(&self) -> bool {
        self.lock().unsaved.is_some()
    }

    pub fn read_unsaved<T>(&self, read: impl FnOnce(&RoomState, &Backlog) -> T) -> Option<T> {
        let inner = self.lock();
        let unsaved = inner.unsaved.as_ref()?;
        Some(read(inner.room.state(), &unsaved.backlog))
    }

    /// Sends every page away, and takes no more.
    pub fn end(&self, cause: Refusal) {
        let mut inner = self.lock();
        inner.ended = Some(cause);
        let refusal = |&to| Mail { to, message: FromRoom::Refused(cause) };
        let mail = inner.mailboxes.keys().map(refusal).collect();
        inner.deliver(mail);
    }

    pub async fn keep_beat(
        self: Arc<Self>,
        server: Arc<Server>,
        is_stopping: watch::Receiver<bool>,
    ) {
        // All rooms beat together, so that they share each waking of a thread and each commit.
        let first = Instant::now() + Duration::from_millis(BEAT - now().steady % BEAT);
        let mut beats = interval_at(first.into(), Duration::from_millis(BEAT));
        beats.set_missed_tick_behavior(MissedTickBehavior::Skip);
        let mut last_busy = Instant::now();
        while !*is_stopping.borrow() {
            beats.tick().await;
            if self.lock().ended.is_some() {
                return;
            }
            let beat = self.lock().room.beat(now());
            let work = self.lock().room.take_work();
            if let Some(work) = work {
                self.clone().simulate(work, &server.checker.rooms);
            }
            self.save(&server, beat.changes).await;
            self.lock().deliver(beat.mail);
            if self.is_busy() {
                last_busy = Instant::now();
            } else if last_busy.elapsed() > IDLE_LIMIT && server.rooms.retire(&self) {
                return;
            }
        }
        self.stop(&server).await;
    }

    async fn stop(&self, server: &Server) {
        self.end(Refusal::Stopping);
        let changes = self.lock().room.take_changes(now());
        if let Some(unsaved) = &mut self.lock().unsaved {
            unsaved.retry_at = Instant::now();
        }
        self.save(server, changes).await;
    }

    /// Each portion goes to the back of the queue, so rooms take turns.
    fn simulate(self: Arc<Self>, mut work: Work, pool: &RoomPool) {
        let same_pool = pool.clone();
        pool.run(move || {
            work.run();
            let mut inner = self.lock();
            inner.room.finish_work(work);
            let feeds = inner.room.take_feeds();
            inner.deliver(feeds);
            let next = if inner.ended.is_none() { inner.room.take_work() } else { None };
            drop(inner);
            if let Some(next) = next {
                self.simulate(next, &same_pool);
            }
        });
    }

    async fn save(&self, server: &Server, changes: Vec<Change>) {
        if self.is_unsaved() {
            self.lock().hold_back(&changes);
            return self.retry_saving(server).await;
        }
        if changes.is_empty() {
            return;
        }
        let code = self.code;
        let changes = Arc::new(changes);
        let to_write = changes.clone();
        let write = move |db: &_| Ok(store::rooms::change(db, code, &to_write)?);
        let written = if changes.iter().any(|it| matches!(it, Change::EraseSeat { .. })) {
            server.database.erase(write).await
        } else {
            server.database.write(write).await
        };
        if written.is_err() {
            self.lock().hold_back(&changes);
        }
    }

    async fn retry_saving(&self, server: &Server) {
        let Some(whole) = self.lock().whole_room_if_due() else { return };
        let code = self.code;
        let write = move |db: &_| Ok(store::rooms::rewrite(db, code, &whole)?);
        if server.database.erase(write).await.is_ok() {
            let mut inner = self.lock();
            inner.unsaved = None;
            inner.room.set_unsaved(false);
        }
    }

    fn is_busy(&self) -> bool {
        let inner = self.lock();
        !inner.room.is_at_rest() || inner.unsaved.is_some()
    }

    fn lock(&self) -> MutexGuard<'_, Inner> {
        self.inner.lock().expect("a game's rules never run under this lock")
    }
}

impl Inner {
    fn deliver(&mut self, mail: Vec<Mail>) {
        for Mail { to, message } in mail {
            let is_last = matches!(message, FromRoom::Refused(it) if it.closes_connection());
            let is_taken = match self.mailboxes.get(&to) {
                Some(mailbox) => mailbox.try_send(message).is_ok(),
                None => false,
            };
            if is_last || !is_taken {
                self.disconnect(to);
            }
        }
    }

    fn disconnect(&mut self, id: ConnectionId) {
        self.mailboxes.remove(&id);
        self.room.disconnect(id);
    }

    fn hold_back(&mut self, changes: &[Change]) {
        let unsaved = self.unsaved.get_or_insert_with(|| Unsaved {
            backlog: Backlog::default(),
            retry_at: Instant::now() + RETRY,
        });
        if !changes.is_empty() {
            unsaved.backlog.add(changes, self.room.state());
        }
        self.room.set_unsaved(true);
    }

    fn whole_room_if_due(&mut self) -> Option<WholeRoom> {
        let unsaved = self.unsaved.as_mut()?;
        if Instant::now() < unsaved.retry_at {
            return None;
        }
        unsaved.retry_at = Instant::now() + RETRY;
        Some(unsaved.backlog.whole_room(self.room.state()))
    }
}
