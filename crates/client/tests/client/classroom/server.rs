//! A room's owner, with a disk, two clocks and a limit on its simulation.

use nearmiss_api::rooms::{FromRoom, SeatId, ToRoom};
use nearmiss_games::replays;
use nearmiss_room::{BEAT, Change, ConnectionId, Mail, Room, RoomState, Services, Time};
use nearmiss_sim::{Run, replay::Header};
use std::collections::BTreeMap;

pub struct Server {
    pub stored: RoomState,
    pub best_tries: BTreeMap<(u16, SeatId), Vec<u8>>,
    /// `None` while it is down.
    pub room: Option<Room>,
    pub date: u64,
    /// Its machine sleeps: nothing runs, and only the date goes on.
    pub is_asleep: bool,
    /// How many portions of simulation fit in a beat.
    pub speed: usize,
    pub start_run: fn(&Header) -> Option<Run>,
    /// For each connection by plain requests, its id and what waits for its next request.
    mailboxes: BTreeMap<[u8; 16], (ConnectionId, Vec<FromRoom>)>,
    steady: u64,
    last_id: ConnectionId,
}

impl Server {
    pub fn new(stored: RoomState, seed: u64) -> Self {
        let mut server = Self {
            date: stored.settings.active,
            stored,
            best_tries: BTreeMap::new(),
            room: None,
            is_asleep: false,
            speed: usize::MAX,
            start_run: |header| replays::start(header).ok(),
            mailboxes: BTreeMap::new(),
            steady: 1000 * seed,
            last_id: 0,
        };
        server.start();
        server
    }

    pub fn start(&mut self) {
        let look_of = |name: &str| name.to_lowercase().replace(' ', "");
        let services = Services { start_run: Box::new(self.start_run), look_of };
        self.room = Some(Room::new(self.stored.clone(), services, self.time()));
    }

    pub(super) fn kill(&mut self) {
        self.room = None;
        self.mailboxes.clear();
        // The next process has a stopwatch of its own.
        self.steady = 0;
    }

    pub(super) fn save_everything(&mut self) {
        let now = self.time();
        let changes = self.room.as_mut().unwrap().take_changes(now);
        self.store(changes);
    }

    pub(super) fn is_up(&self) -> bool {
        self.room.is_some() && !self.is_asleep
    }

    pub(super) fn connect(&mut self) -> ConnectionId {
        self.last_id += 1;
        let now = self.time();
        self.room.as_mut().unwrap().connect(self.last_id, now);
        self.last_id
    }

    pub(super) fn receive(&mut self, from: ConnectionId, message: ToRoom) {
        let now = self.time();
        if let Some(room) = &mut self.room {
            room.receive(from, message, now);
        }
    }

    /// `None` for a connection that it does not know.
    pub(super) fn exchange(
        &mut self,
        name: [u8; 16],
        messages: Vec<ToRoom>,
    ) -> Option<Vec<FromRoom>> {
        if !self.mailboxes.contains_key(&name) && matches!(messages.first(), Some(ToRoom::Hello(_)))
        {
            let id = self.connect();
            self.mailboxes.insert(name, (id, Vec::new()));
        }
        let (id, waiting) = self.mailboxes.get_mut(&name)?;
        let (id, answer) = (*id, std::mem::take(waiting));
        messages.into_iter().for_each(|message| self.receive(id, message));
        Some(answer)
    }

    /// Gives the mail for sockets.
    pub(super) fn step(&mut self, milliseconds: u64) -> Vec<Mail> {
        self.date += milliseconds;
        if !self.is_up() {
            return Vec::new();
        }
        self.steady += milliseconds;
        if !self.steady.is_multiple_of(BEAT) {
            return Vec::new();
        }
        let now = self.time();
        let room = self.room.as_mut().unwrap();
        let beat = room.beat(now);
        for _ in 0..self.speed {
            let Some(mut work) = room.take_work() else { break };
            work.run();
            room.finish_work(work);
        }
        self.store(beat.changes);
        let mut for_sockets = Vec::new();
        for mail in beat.mail {
            match self.mailboxes.values_mut().find(|(id, _)| *id == mail.to) {
                Some((_, waiting)) => waiting.push(mail.message),
                None => for_sockets.push(mail),
            }
        }
        for_sockets
    }

    fn store(&mut self, changes: Vec<Change>) {
        for change in changes {
            self.stored.apply(&change);
            if let Change::Score { round, seat, replay: Some(replay), .. } = change {
                self.best_tries.insert((round, seat), replay);
            }
        }
    }

    fn time(&self) -> Time {
        Time { steady: self.steady, date: self.date }
    }
}
