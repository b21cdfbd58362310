//! One tab, with a player who presses at random.

use super::games;
use crate::support::Laptop;
use nearmiss_api::rooms::Code;
use nearmiss_client::together::{
    Announcement, Announcer, Passes, Racer, RemoteRoom, RoomPage, Spectator,
};
use nearmiss_room::ConnectionId;
use nearmiss_sim::{Input, Random};

pub struct Page {
    pub device: Laptop,
    pub room: RemoteRoom,
    pub racer: Option<Racer>,
    pub spectator: Option<Spectator>,
    /// As on a locked phone, nothing runs.
    pub is_asleep: bool,
    /// It talks, and has no frames.
    pub is_hidden: bool,
    pub is_offline: bool,
    /// It is behind a proxy that lets only plain requests through.
    pub blocks_sockets: bool,
    /// What the player saw: their best, the closest call, and how many tries ended.
    pub best: u32,
    pub closest: f32,
    pub deaths: u32,
    /// What a screen reader was told.
    pub heard: Vec<Announcement>,
    pub socket: Option<ConnectionId>,
    pub(super) opens_at: Option<u64>,
    /// How long its browser waits before the next socket.
    pub(super) penalty: u64,
    announcer: Announcer,
    layout: RoomPage,
    held: Input,
    last_frame: u64,
}

pub fn passes(device: &Laptop) -> Passes {
    Passes::new(&device.tab(), Box::new(device.store.clone()))
}

impl Page {
    pub(super) fn new(device: Laptop, code: Code, now: u64) -> Self {
        Self {
            room: RemoteRoom::new(&mut device.tab(), code, passes(&device)),
            device,
            racer: None,
            spectator: None,
            is_asleep: false,
            is_hidden: false,
            is_offline: false,
            blocks_sockets: false,
            best: 0,
            closest: 1.0,
            deaths: 0,
            heard: Vec::new(),
            socket: None,
            opens_at: None,
            penalty: 0,
            announcer: Announcer::default(),
            layout: RoomPage::Connecting,
            held: Input::NONE,
            last_frame: now,
        }
    }

    pub(super) fn reload(&mut self, code: Code) {
        self.room.client.keep();
        self.room = RemoteRoom::new(&mut self.device.tab(), code, passes(&self.device));
        self.announcer = Announcer::default();
    }

    pub fn forget_round(&mut self) {
        self.best = 0;
        self.deaths = 0;
        self.heard.clear();
    }

    pub(super) fn frame(&mut self, now: u64, random: &mut Random) {
        let seconds = (now - self.last_frame) as f32 / 1000.0;
        self.last_frame = now;
        self.room.client.note_date(self.device.now.get());
        let layout = self.room.layout(now as f64);
        if self.layout != layout {
            self.layout = layout;
            self.racer = None;
            self.spectator = None;
        }
        let client = &mut self.room.client;
        self.heard.extend(self.announcer.next(client, now as f64));
        let round = client.round().cloned();
        let setup = || games().set_up(&round.unwrap()).unwrap();
        match layout {
            RoomPage::BigScreen(_) if !self.is_hidden => {
                self.spectator
                    .get_or_insert_with(|| Spectator::new(setup()))
                    .frame(client, seconds);
            }
            RoomPage::Racing(_) if !self.is_hidden => {
                let racer = self.racer.get_or_insert_with(|| Racer::new(setup(), client));
                let was_over = racer.runner.run.is_over();
                if random.chance(0.25) {
                    self.held = *random.pick(&Input::MOVES);
                }
                racer.frame_with(client, seconds, now as f64, Some(self.held));
                let status = racer.runner.run.status();
                self.best = self.best.max(status.score);
                self.closest = self.closest.min(status.streak.map_or(1.0, |it| it.closest));
                self.deaths += u32::from(racer.runner.run.is_over() && !was_over);
            }
            _ => {}
        }
    }
}
