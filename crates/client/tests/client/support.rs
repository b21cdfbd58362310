//! A device with a clock that tests set, and a player at it.

use nearmiss_client::{
    Machine, Phase, Tab,
    devices::{Focus, PadState, Pads, Pointer, PointerPhase, Press, Zone},
    play::{Panel, RunPlan, Session, contest_of_kept},
    route::{Recording, Route},
};
use nearmiss_games::{Entry, pilot::Skill};
use nearmiss_save::{Bindings, Imported, Memory, Record};
use nearmiss_sim::{DT, Random, Vec2, replay::Replay, ticks};
use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

pub const FRAME: f32 = 1.0 / 60.0;
pub const HOUR_MILLISECONDS: u64 = 3_600_000;
pub const DAY_MILLISECONDS: u64 = 24 * HOUR_MILLISECONDS;
pub const BLOCKS: &str = "#/play/blocks/classic";
pub const SCHOOL: &str = "https://school.example/";

/// Its clones are the same device.
#[derive(Clone)]
pub struct Laptop {
    pub store: Memory,
    pub now: Rc<Cell<u64>>,
    /// Hours ahead of UTC.
    pub zone: i64,
    /// The server that its page names.
    pub server: &'static str,
    pub stopwatch: Rc<Cell<f64>>,
    pub random: Rc<RefCell<Random>>,
}

impl Default for Laptop {
    fn default() -> Self {
        Self {
            store: Memory::default(),
            now: Rc::new(Cell::new(20_000 * DAY_MILLISECONDS)),
            zone: 0,
            server: SCHOOL,
            stopwatch: Rc::default(),
            random: Rc::new(RefCell::new(Random::new(1, 0))),
        }
    }
}

impl Machine for Laptop {
    fn now(&self) -> u64 {
        self.now.replace(self.now.get() + 1)
    }

    fn zone(&self) -> i64 {
        self.zone * 3600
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
    /// A device with a save of its own, at the same time and place.
    pub fn another(&self) -> Self {
        Self { store: Memory::default(), ..self.clone() }
    }

    /// A new tab, on a page that has a server.
    pub fn tab(&self) -> Tab {
        let (store, machine) = (Box::new(self.store.clone()), Box::new(self.clone()));
        let mut tab = Tab::open(store, machine, Some(self.server.into()));
        tab.remember();
        if tab.needs_upgrade() {
            tab.upgrade();
        }
        tab
    }

    /// Makes the player of this name the one playing.
    pub fn seat(&self, name: &str) {
        let mut tab = self.tab();
        let player = tab.player_named(name).unwrap();
        tab.switch_to(player);
    }

    pub fn import(&self, other: &Self) -> Imported {
        self.tab().import(&other.tab().save().export()).unwrap()
    }

    /// Every run that has ended, oldest first, after its player's name.
    pub fn runs(&self) -> Vec<(String, Record)> {
        let mut tab = self.tab();
        let runs = tab.save().runs().to_vec();
        runs.into_iter().map(|run| (tab.player(run.player).name, run)).collect()
    }

    pub fn names_of_runs(&self) -> Vec<String> {
        self.runs().into_iter().map(|(name, _)| name).collect()
    }

    /// A run that has been going for `seconds`.
    pub fn playing(&self, address: &str, seconds: f32) -> Player {
        let mut player = self.open(address);
        player.tap("ArrowLeft");
        player.wait(seconds);
        player
    }

    pub fn open(&self, address: &str) -> Player {
        let mut tab = self.tab();
        let (contest, kept_run) = match address.parse() {
            Ok(Route::Play(contest)) => (contest, None),
            Ok(Route::Continue(_, run)) => (contest_of_kept(&mut tab, run).unwrap(), Some(run)),
            _ => panic!("{address} plays nothing"),
        };
        let entry = entry(contest.rules().0.id);
        let session =
            Session::open(&mut tab, RunPlan::new(contest, entry).unwrap(), kept_run).unwrap();
        let pad = PadState {
            is_standard: true,
            buttons: vec![false; 16],
            axes: vec![0.0; 2],
            ..PadState::default()
        };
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
        self.session.pointer(&mut self.tab, &Pointer { id, phase, at, is_secondary: false }, 0.5);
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

    /// Presses action as the ace would, and then lets go.
    pub fn fly(&mut self, seconds: f32) {
        self.fly_until(|player| player.tick() >= ticks(seconds));
    }

    pub fn fly_until(&mut self, is_there: impl Fn(&mut Self) -> bool) {
        let mut pilot = (self.session.plan.entry.pilot)(Skill::Ace.play_style(), 0);
        self.tap("Enter");
        while !is_there(self) && self.session.phase() != Phase::Over {
            self.key("Space", pilot.input(&self.session.runner.run).action);
            self.frame(DT);
        }
        self.key("Space", false);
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

    /// Waits for a kept run to come back.
    pub fn restored(mut self) -> Self {
        self.wait_until(|session| session.panel() != Panel::Restoring);
        self
    }

    pub fn leave(&mut self) {
        self.session.interrupt(&mut self.tab);
    }

    pub fn hear_of_other_tabs(&mut self) {
        self.tab.note_other_tab();
        self.session.note_other_tab(&mut self.tab);
    }

    /// As "Switch player" does.
    pub fn switch_to(&mut self, name: &str) {
        let player = self.tab.player_named(name).unwrap();
        self.session.switch_to(&mut self.tab, player);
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
        self.session.runner.run.tick()
    }

    pub fn place(&self) -> Vec2 {
        self.session.runner.run.player()
    }
}
