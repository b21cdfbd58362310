//! A room and its pages, joined by a network that loses, delays and repeats messages.

mod network;
mod page;
mod server;

pub use page::{Page, passes};
pub use server::Server;

use crate::support::Laptop;
use nearmiss_api::rooms::{Code, Order, Row, SeatId, ToRoom, View};
use nearmiss_client::together::{Choices, Games, HostAction, RoomClient, RoomPage, RoomPhase};
use nearmiss_games::{CATALOGUE, replays};
use nearmiss_room::{RoomSettings, RoomState};
use nearmiss_save::Memory;
use nearmiss_sim::{Random, replay::Replay};

const FRAME: u64 = 50;

pub fn games() -> Games {
    Games(CATALOGUE.to_vec())
}

pub struct Classroom {
    pub server: Server,
    /// The host's is first.
    pub pages: Vec<Page>,
    /// On every page's stopwatch.
    pub now: u64,
    /// The share of messages that are lost, and of those that come twice.
    pub trouble: f32,
    pub bytes_down: usize,
    pub code: Code,
    wire: Vec<network::Packet>,
    random: Random,
}

impl Classroom {
    /// A host, and `players` who have joined.
    pub fn new(players: usize, seed: u64) -> Self {
        let device = Laptop::default();
        let (code, secret) = passes(&device).draw_room(&device.tab()).unwrap();
        let settings = RoomSettings {
            host: secret.public_id().unwrap(),
            plan: games().plan(Some("asteroids"), "deluxe", &[], 1),
            active: device.now.get(),
            ..RoomSettings::default()
        };
        let mut class = Self {
            server: Server::new(RoomState { settings, ..RoomState::default() }, seed),
            pages: Vec::new(),
            now: 0,
            trouble: 0.1,
            bytes_down: 0,
            code,
            wire: Vec::new(),
            random: Random::new(seed, 0),
        };
        class.open(device);
        for number in 1..=players {
            class.arrive(&format!("Pupil {number}"));
        }
        class.until(|class| class.pages.iter().all(|it| class.phase(it) == RoomPhase::Lobby));
        class
    }

    /// The same, on a network that loses nothing from here on.
    pub fn calm(players: usize) -> Self {
        let mut class = Self::new(players, 1);
        class.trouble = 0.0;
        class.wait(2.0);
        class
    }

    /// A new tab. Returns its place in `pages`.
    pub fn open(&mut self, device: Laptop) -> usize {
        self.pages.push(Page::new(device, self.code, self.now));
        self.pages.len() - 1
    }

    pub fn arrive(&mut self, name: &str) -> usize {
        let page = self.open(self.pages[0].device.another());
        self.client(page).join(name);
        page
    }

    /// "Switch player", "New player" and a name.
    pub fn hand_tablet_to(&mut self, page: usize, name: &str) {
        let tab = self.pages[page].device.tab();
        self.pages[page].room.switch_seat(&tab, None);
        self.client(page).join(name);
        self.until(|class| class.pages[page].room.client.name() == name);
    }

    pub fn reload(&mut self, page: usize) {
        self.hang_up(page);
        self.pages[page].reload(self.code);
    }

    /// As `kill -9` does: whatever the room had not handed over is gone.
    pub fn kill_server(&mut self) {
        self.server.kill();
        self.drop_sockets();
    }

    /// As Ctrl-C does.
    pub fn stop_server(&mut self) {
        self.server.save_everything();
        self.kill_server();
    }

    /// Every device sleeps this long. Their stopwatches stand still, and their dates do not.
    pub fn sleep(&mut self, milliseconds: u64) {
        self.server.date += milliseconds;
        let date = &self.pages[0].device.now;
        date.set(date.get() + milliseconds);
    }

    pub fn stored(&self) -> &RoomState {
        &self.server.stored
    }

    pub fn client(&mut self, page: usize) -> &mut RoomClient {
        &mut self.pages[page].room.client
    }

    pub fn view(&self, page: usize) -> &View {
        self.pages[page].room.client.view.as_ref().unwrap()
    }

    pub fn phase(&self, page: &Page) -> RoomPhase {
        page.room.client.phase(self.now as f64)
    }

    pub fn layout(&self, page: usize) -> RoomPage {
        self.pages[page].room.layout(self.now as f64)
    }

    pub fn seat(&self, page: usize) -> SeatId {
        self.view(page).seat.unwrap()
    }

    /// A page's row, as the host has it.
    pub fn row(&self, page: usize) -> &Row {
        self.view(0).row(self.seat(page)).unwrap()
    }

    /// A seat's score, as the big screen has it.
    pub fn shown_score(&self, seat: SeatId) -> u32 {
        self.pages[0].room.client.live.iter().find(|it| it.seat == seat).unwrap().score
    }

    /// The host presses a button until it has worked.
    pub fn order(&mut self, order: Order, is_done: impl Fn(&RoomState) -> bool) {
        for _ in 0..30 {
            if is_done(self.stored()) {
                return;
            }
            self.client(0).order(order.clone());
            self.wait(1.0);
        }
        panic!("{order:?} was not obeyed");
    }

    /// The host uses a control once, and no time passes.
    pub fn press(&mut self, action: HostAction, value: &str) {
        let choices = Choices::new(&mut self.pages[0].device.tab(), games(), &Memory::default());
        self.client(0).host(action, value, &choices).unwrap();
    }

    /// Returns when play begins.
    pub fn start_round(&mut self) {
        let round = self.stored().round_count() + 1;
        self.pages.iter_mut().for_each(Page::forget_round);
        self.order(Order::Start { round, afresh: false }, |it| it.round_count() == round);
        self.until(|class| class.server.date >= class.stored().rounds.last().unwrap().start);
    }

    /// Of every page that can hear them.
    pub fn await_results(&mut self) {
        self.until(|class| {
            let mut listening = class.pages.iter().filter(|it| !it.is_asleep && !it.is_offline);
            class.stored().rounds.last().unwrap().is_over
                && listening.all(|it| it.room.client.round().is_none_or(|round| round.is_over))
        });
    }

    /// A round that the host ends after ten seconds.
    pub fn play_short_round(&mut self) {
        self.start_round();
        self.wait(10.0);
        let round = self.stored().round_count();
        self.order(Order::End { round }, |it| it.rounds.last().unwrap().length < 60_000);
        self.await_results();
    }

    /// Says something on a page's connection that the page itself would not.
    pub fn forge(&mut self, page: usize, message: ToRoom) {
        if let Some(socket) = self.pages[page].socket {
            self.server.receive(socket, message);
        }
    }

    /// The score that simulating a seat's stored replay of the latest round gives.
    pub fn replayed(&self, seat: SeatId) -> u32 {
        let bytes = &self.server.best_tries[&(self.stored().round_count(), seat)];
        replays::verify(&Replay::from_bytes(bytes).unwrap()).unwrap().status().score
    }

    pub fn wait(&mut self, seconds: f32) {
        (0..(seconds * 1000.0) as u64 / FRAME).for_each(|_| self.step());
    }

    pub fn until(&mut self, is_done: impl Fn(&Self) -> bool) {
        for _ in 0..400_000 / FRAME {
            if is_done(self) {
                return;
            }
            self.step();
        }
        let stages: Vec<_> = self.pages.iter().map(|page| self.phase(page)).collect();
        panic!("it never came: {stages:?}");
    }

    fn step(&mut self) {
        self.now += FRAME;
        let date = &self.pages[0].device.now;
        date.set(date.get() + FRAME);
        self.deliver_packets();
        for index in 0..self.pages.len() {
            if !self.pages[index].is_asleep {
                self.pages[index].frame(self.now, &mut self.random);
                self.make_calls(index);
            }
        }
        for mail in self.server.step(FRAME) {
            self.send_down(mail);
        }
    }
}
