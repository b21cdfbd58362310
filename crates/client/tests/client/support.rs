//! A device with a clock that tests set, and a player at it.

use nearmiss_client::{
    Machine, Phase, Tab,
    devices::{Focus, PadState, Pads, Pointer, PointerPhase, Press, Zone},
    play::{Panel, Plan, Session},
    route::{Arrival, Recording, Route},
};
use nearmiss_games::Entry;
use nearmiss_save::{Bindings, Memory};
use nearmiss_sim::{Random, Vec2, replay::Replay};
use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

pub const FRAME: f32 = 1.0 / 60.0;
pub const DAY_MILLISECONDS: u64 = 86_400_000;

/// Its clones are the same device.
#[derive(Clone)]
pub struct Laptop {
    pub store: Memory,
    pub now: Rc<Cell<u64>>,
    stopwatch: Rc<Cell<f64>>,
    random: Rc<RefCell<Random>>,
}

impl Default for Laptop {
    fn default() -> Self {
        Self {
            store: Memory::default(),
            now: Rc::new(Cell::new(20_000 * DAY_MILLISECONDS)),
            stopwatch: Rc::default(),
            random: Rc::new(RefCell::new(Random::new(1, 0))),
        }
    }
}

impl Machine for Laptop {
    fn now(&self) -> u64 {
        self.now.replace(self.now.get() + 1)
    }

    /// Every look at it takes 3 ms, so slow work takes several frames.
    fn stopwatch(&self) -> f64 {
        self.stopwatch.replace(self.stopwatch.get() + 3.0)
    }

    fn random(&self) -> u64 {
        let half = || u64::from(self.random.borrow_mut().below(u32::MAX));
        half() << 32 | half()
    }
}

impl Laptop {
    /// A new tab, on a page that has a server.
    pub fn tab(&self) -> Tab {
        Tab::open(Box::new(self.store.clone()), Box::new(self.clone()), true)
    }

    pub fn open(&self, address: &str) -> Player {
        self.arrive(address, Arrival::Fresh)
    }

    pub fn reload(&self, address: &str) -> Player {
        self.arrive(address, Arrival::Return)
    }

    fn arrive(&self, address: &str, arrival: Arrival) -> Player {
        let Ok(Route::Play(contest)) = address.parse() else { panic!("{address} plays nothing") };
        let (mut tab, entry) = (self.tab(), entry(contest.rules().0.id));
        let session = Session::open(&mut tab, Plan::new(contest, entry).unwrap(), arrival).unwrap();
        let pad =
            PadState { is_standard: true, buttons: vec![false; 16], axes: vec![0.0; 2], index: 0 };
        Player { tab, session, pad, pads: Pads::default(), focus: Focus::Page }
    }
}

pub fn entry(game: &str) -> &'static Entry {
    nearmiss_games::find(game).unwrap()
}

pub fn golden(name: &str) -> Recording {
    let path = format!("{}/../games/tests/golden/{name}.nmr", env!("CARGO_MANIFEST_DIR"));
    Recording::of(Replay::from_bytes(&std::fs::read(path).unwrap()).unwrap()).unwrap()
}

/// With the default bindings.
pub fn down(code: &str, focus: Focus) -> Press {
    Press { focus, ..Press::new(code, true, &Bindings::default()) }
}

/// One tab's play screen, wired as the page wires it.
pub struct Player {
    pub tab: Tab,
    pub session: Session,
    pub pad: PadState,
    pub focus: Focus,
    pads: Pads,
}

impl Player {
    /// Returns whether the page used the key.
    pub fn key(&mut self, code: &str, down: bool) -> bool {
        let press = Press::new(code, down, &self.tab.settings().bindings);
        self.session.press(&mut self.tab, &Press { focus: self.focus, ..press })
    }

    pub fn tap(&mut self, code: &str) -> bool {
        let is_used = self.key(code, true);
        self.key(code, false);
        is_used
    }

    pub fn land(&mut self, id: i32, at: Vec2, zone: Zone) {
        self.finger(id, PointerPhase::Down(zone), at);
    }

    pub fn slide(&mut self, id: i32, to: Vec2) {
        self.finger(id, PointerPhase::Move, to);
    }

    pub fn lift(&mut self, id: i32) {
        self.finger(id, PointerPhase::Up, Vec2::ZERO);
    }

    /// The field is shown at half its size.
    fn finger(&mut self, id: i32, phase: PointerPhase, at: Vec2) {
        self.session.pointer(&Pointer { id, phase, at, is_secondary: false }, 0.5);
    }

    pub fn frame(&mut self, seconds: f32) -> bool {
        for press in self.pads.poll(std::slice::from_ref(&self.pad), &self.tab.settings().bindings)
        {
            self.session.press(&mut self.tab, &Press { focus: self.focus, ..press });
        }
        self.session.controls.stick = self.pads.stick;
        self.session.frame(&mut self.tab, seconds)
    }

    pub fn wait(&mut self, seconds: f32) {
        for _ in 0..(seconds / FRAME).round() as u32 {
            self.frame(FRAME);
        }
    }

    pub fn wait_until(&mut self, is_there: impl Fn(&Session) -> bool) {
        for _ in 0..100_000 {
            if is_there(&self.session) {
                return;
            }
            self.frame(FRAME);
        }
        panic!("it stays at {:?}", self.session.panel());
    }

    pub fn die(&mut self) {
        self.wait_until(|session| session.phase() == Phase::Over);
    }

    /// Starts the run, lets it end, and returns its id once the result takes presses.
    pub fn play_out(&mut self) -> String {
        self.tap("Enter");
        self.wait_until(|session| session.panel() == Panel::Result { is_guarded: false });
        self.session.summary().unwrap().record.id()
    }

    pub fn tick(&self) -> u32 {
        self.session.show.run.tick()
    }

    pub fn place(&self) -> Vec2 {
        self.session.show.run.player()
    }
}
