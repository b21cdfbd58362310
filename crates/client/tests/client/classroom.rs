//! A room and its pages, joined by a network that loses, delays and repeats messages.

use crate::support::Laptop;
use nearmiss_api::rooms::{self, Code, FromRoom, Order, SeatId, ToRoom};
use nearmiss_client::together::{Call, Gallery, Games, Guest, Passes, Racer, Stage};
use nearmiss_games::{CATALOGUE, replays};
use nearmiss_room::{BEAT, Change, Door, Ledger, LinkId, Mail, Room};
use nearmiss_sim::{Input, Random, replay::Replay};
use std::collections::BTreeMap;

const FRAME: u64 = 50;

pub fn games() -> Games {
    Games(CATALOGUE.to_vec())
}

pub struct Page {
    pub device: Laptop,
    pub guest: Guest,
    pub racer: Option<Racer>,
    pub gallery: Option<Gallery>,
    pub link: Option<LinkId>,
    /// As on a locked phone, nothing runs.
    pub is_asleep: bool,
    /// It talks, and has no frames.
    pub is_hidden: bool,
    pub is_offline: bool,
    /// What the player saw: the highest score, the closest call, and how many tries ended.
    pub best: u32,
    pub closest: f32,
    pub deaths: u32,
    held: Input,
    last_frame: u64,
}

enum Packet {
    Up(Vec<u8>),
    Down(Vec<u8>),
    Close,
}

pub struct Classroom {
    /// `None` while the server is down.
    pub room: Option<Room>,
    pub stored: Ledger,
    /// The host's is first.
    pub pages: Vec<Page>,
    pub now: u64,
    /// The share of messages that are lost, and of those that come twice.
    pub trouble: f32,
    pub bytes_down: usize,
    code: Code,
    best_tries: BTreeMap<(u16, SeatId), Vec<u8>>,
    wire: Vec<(u64, LinkId, Packet)>,
    links: LinkId,
    random: Random,
}

impl Classroom {
    /// A host, and `players` who have joined.
    pub fn new(players: usize, seed: u64) -> Self {
        let device = Laptop::default();
        let (code, secret) = passes(&device).draw_room(&device.tab()).unwrap();
        let plan = games().plan(Some("asteroids"), "deluxe", &[], 1);
        let door = Door { host: secret.player().unwrap(), plan, ..Door::default() };
        let mut class = Self {
            room: None,
            stored: Ledger { door, ..Ledger::default() },
            pages: Vec::new(),
            now: 1000 * seed,
            trouble: 0.1,
            bytes_down: 0,
            code,
            best_tries: BTreeMap::new(),
            wire: Vec::new(),
            links: 0,
            random: Random::new(seed, 0),
        };
        class.start_server();
        class.open(device);
        (1..=players).for_each(|number| _ = class.arrive(&format!("Pupil {number}")));
        class.until(|class| class.pages.iter().all(|it| class.stage(it) == Stage::Lobby));
        class
    }

    /// A new tab. Returns its place in `pages`.
    pub fn open(&mut self, device: Laptop) -> usize {
        self.pages.push(Page {
            guest: Guest::new(&mut device.tab(), self.code, passes(&device)),
            device,
            racer: None,
            gallery: None,
            link: None,
            is_asleep: false,
            is_hidden: false,
            is_offline: false,
            closest: 1.0,
            best: 0,
            deaths: 0,
            held: Input::NONE,
            last_frame: self.now,
        });
        self.pages.len() - 1
    }

    pub fn arrive(&mut self, name: &str) -> usize {
        let page = self.open(self.pages[0].device.another());
        self.pages[page].guest.join(name);
        page
    }

    pub fn reload(&mut self, index: usize) {
        let page = &mut self.pages[index];
        page.guest.keep();
        page.guest = Guest::new(&mut page.device.tab(), self.code, passes(&page.device));
        (page.racer, page.gallery, page.link) = (None, None, None);
    }

    /// As `kill -9` does: whatever the room had not handed over is gone.
    pub fn kill_server(&mut self) {
        self.room = None;
        self.pages.iter_mut().for_each(|page| page.link = None);
    }

    pub fn start_server(&mut self) {
        self.room =
            Some(Room::new(self.stored.clone(), Box::new(|it| replays::start(it).ok()), self.now));
    }

    pub fn stage(&self, page: &Page) -> Stage {
        page.guest.stage(self.now as f64)
    }

    pub fn seat(&self, page: usize) -> SeatId {
        self.pages[page].guest.view.as_ref().unwrap().seat.unwrap()
    }

    /// The host presses a button until it has worked.
    pub fn order(&mut self, order: Order, is_done: impl Fn(&Ledger) -> bool) {
        for _ in 0..30 {
            if is_done(&self.stored) {
                return;
            }
            self.pages[0].guest.order(order.clone());
            self.wait(1.0);
        }
        panic!("{order:?} was not obeyed");
    }

    /// Returns when play begins.
    pub fn start_round(&mut self) {
        let round = self.stored.rounds.len() as u16 + 1;
        self.pages.iter_mut().for_each(|page| (page.best, page.deaths) = (0, 0));
        self.order(Order::Start { round, afresh: false }, |it| {
            it.rounds.len() == usize::from(round)
        });
        self.until(|class| class.now >= class.stored.rounds.last().unwrap().start);
    }

    pub fn await_results(&mut self) {
        let has_them =
            |class: &Self, page: &Page| page.is_asleep || class.stage(page) == Stage::Results;
        self.until(|class| class.pages.iter().all(|page| has_them(class, page)));
    }

    /// Says something on a page's link that the page itself would not.
    pub fn forge(&mut self, page: usize, message: Option<ToRoom>) {
        if let (Some(room), Some(link)) = (&mut self.room, self.pages[page].link) {
            room.hear(link, message, self.now);
        }
    }

    /// The score that simulating a seat's stored replay gives.
    pub fn replayed(&self, seat: SeatId) -> u32 {
        let bytes = &self.best_tries[&(self.stored.rounds.len() as u16, seat)];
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
        panic!(
            "it never came: {:?}",
            self.pages.iter().map(|it| self.stage(it)).collect::<Vec<_>>()
        );
    }

    fn post(&mut self, link: LinkId, packet: impl Fn() -> Packet) {
        let copies = u32::from(!self.random.chance(self.trouble))
            + u32::from(self.random.chance(self.trouble));
        for _ in 0..copies {
            let delay = self.random.unit().powi(3) * 4000.0 * self.trouble;
            self.wire.push((self.now + delay as u64, link, packet()));
        }
    }

    fn step(&mut self) {
        self.now += FRAME;
        let now = self.now;
        for (_, link, packet) in self.wire.extract_if(.., |it| it.0 <= now).collect::<Vec<_>>() {
            let Some(page) =
                self.pages.iter_mut().find(|it| it.link == Some(link) && !it.is_offline)
            else {
                continue;
            };
            match (packet, &mut self.room) {
                (Packet::Up(bytes), Some(room)) => room.hear(link, rooms::from_bytes(&bytes), now),
                (Packet::Down(bytes), _) if !page.is_asleep => {
                    page.guest.hear(rooms::from_bytes::<FromRoom>(&bytes), now as f64)
                }
                (Packet::Close, _) => page.guest.note_closed(now as f64),
                _ => {}
            }
        }
        for index in 0..self.pages.len() {
            if !self.pages[index].is_asleep {
                self.pages[index].frame(now, &mut self.random);
                self.speak(index);
            }
        }
        let Some(beat) =
            self.room.as_mut().filter(|_| now.is_multiple_of(BEAT)).map(|it| it.beat(now))
        else {
            return;
        };
        for change in beat.changes {
            self.stored.apply(&change);
            if let Change::Effort { round, seat, replay: Some(replay), .. } = change {
                self.best_tries.insert((round, seat), replay);
            }
        }
        for (link, mail) in beat.mail {
            let Mail::Send(message) = mail else {
                self.wire.push((now + 500, link, Packet::Close));
                continue;
            };
            let bytes = rooms::to_bytes(&message);
            self.bytes_down += bytes.len();
            self.post(link, || Packet::Down(bytes.clone()));
        }
    }

    fn speak(&mut self, index: usize) {
        for call in self.pages[index].guest.poll(self.now as f64) {
            let page = &mut self.pages[index];
            match (call, self.room.as_mut().filter(|_| !page.is_offline), page.link) {
                (Call::Dial, Some(room), _) => {
                    self.links += 1;
                    page.link = Some(self.links);
                    room.connect(self.links, self.now);
                    page.guest.note_opened(self.now as f64);
                }
                (Call::Dial, None, _) => page.guest.note_closed(self.now as f64),
                (Call::Send(message), Some(_), Some(link)) => {
                    let bytes = rooms::to_bytes(&message);
                    assert!(bytes.len() <= rooms::LARGEST_MESSAGE);
                    self.post(link, || Packet::Up(bytes.clone()));
                }
                (Call::Send(_), ..) => {}
            }
        }
    }
}

fn passes(device: &Laptop) -> Passes {
    Passes::new(&device.tab(), Box::new(device.store.clone()))
}

impl Page {
    /// Its player presses at random.
    fn frame(&mut self, now: u64, random: &mut Random) {
        let seconds = (now - std::mem::replace(&mut self.last_frame, now)) as f32 / 1000.0;
        let Some(round) = self.guest.round().filter(|round| !round.is_over).cloned() else {
            return (self.racer, self.gallery) = (None, None);
        };
        let track = || games().track(&round).unwrap();
        if self.guest.view.as_ref().unwrap().is_host {
            self.gallery
                .get_or_insert_with(|| Gallery::new(track()))
                .frame(&mut self.guest, seconds);
        } else if self.guest.plays() && !self.is_hidden {
            let racer = self.racer.get_or_insert_with(|| Racer::new(track(), &self.guest));
            let was_over = racer.show.run.is_over();
            if random.chance(0.25) {
                self.held = *random.pick(&Input::MOVES);
            }
            racer.frame_with(&mut self.guest, seconds, now as f64, |_| self.held);
            self.best = self.best.max(racer.show.run.status().score);
            self.closest =
                self.closest.min(racer.show.run.status().streak.map_or(1.0, |it| it.closest));
            self.deaths += u32::from(racer.show.run.is_over() && !was_over);
        }
    }
}
