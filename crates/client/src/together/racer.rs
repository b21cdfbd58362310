//! Playing a seat: one try after another, with no pause and no result between them.

use super::{RoomClient, RoundSetup};
use crate::{InputSource, Phase, RunView, Runner, clock, devices::Controls};
use nearmiss_sim::{Input, Run, Tick, Vec2};

/// A try that was interrupted stands still for this long, so that the player can find their place.
const RETURN_SECONDS: f32 = 1.5;
const BEATS: f32 = 3.0;

pub struct Racer {
    pub setup: RoundSetup,
    pub runner: Runner,
    pub controls: Controls,
    bests: Bests,
    /// The seconds until an interrupted try goes on.
    rest: f32,
    is_moving: bool,
    tape_version: u32,
}

/// Each time that the seat's best score has risen.
#[derive(Default)]
struct Bests {
    rises: Vec<Rise>,
}

struct Rise {
    /// On the seat's tape.
    tick: Tick,
    score: u32,
}

impl Bests {
    fn note(&mut self, tick: Tick, score: u32) {
        if self.rises.last().is_none_or(|best| score > best.score) {
            self.rises.push(Rise { tick, score });
        }
    }

    fn as_of(&self, last_tick: Tick) -> u32 {
        self.rises.iter().rfind(|rise| rise.tick <= last_tick).map_or(0, |rise| rise.score)
    }
}

/// Passes on the player's input for as many ticks as the room allows, and writes it on the tape.
struct Recorder<'a> {
    player: &'a mut dyn InputSource,
    ticks_allowed: Tick,
    client: &'a mut RoomClient,
    bests: &'a mut Bests,
}

impl InputSource for Recorder<'_> {
    fn input_for(&mut self, run: &Run) -> Option<Input> {
        self.ticks_allowed = self.ticks_allowed.checked_sub(1)?;
        self.player.input_for(run)
    }

    fn played(&mut self, input: Input, run: &Run, moved: Vec2) {
        self.player.played(input, run, moved);
        self.client.record(input, run.is_over());
        self.bests.note(self.client.tape_length(), run.status().score);
    }
}

impl Racer {
    pub fn new(setup: RoundSetup, client: &mut RoomClient) -> Self {
        let mut racer = Self {
            runner: Runner::new(setup.entry, setup.beginning.clone()),
            controls: Controls::new(setup.mode.touch),
            setup,
            bests: Bests::default(),
            rest: 0.0,
            is_moving: false,
            tape_version: client.tape_version(),
        };
        racer.take_up_try(client);
        racer
    }

    pub fn run_view(&self, seed: u64) -> RunView<'_> {
        let has_begun = self.is_moving || self.runner.run.tick() > 0;
        self.runner.run_view(seed, if has_begun { Phase::Playing } else { Phase::Ready })
    }

    /// What the room will count. That leaves out play past an end that this page heard of late.
    pub fn best(&self, client: &RoomClient) -> u32 {
        let confirmed = client.view.as_ref().map_or(0, |view| view.pulse.best);
        confirmed.max(self.bests.as_of(client.last_tick()))
    }

    /// The count before an interrupted try goes on.
    pub fn count(&self) -> Option<u8> {
        if self.rest > 0.0 && !self.runner.run.is_over() {
            Some((self.rest / RETURN_SECONDS * BEATS).ceil() as u8)
        } else {
            None
        }
    }

    pub fn frame(&mut self, client: &mut RoomClient, seconds: f32, now: f64) {
        self.frame_with(client, seconds, now, None);
    }

    /// The same, with any `held` input in place of the controls.
    pub fn frame_with(
        &mut self,
        client: &mut RoomClient,
        seconds: f32,
        now: f64,
        mut held: Option<Input>,
    ) {
        if self.tape_version != client.tape_version() {
            self.tape_version = client.tape_version();
            self.bests = Bests::default();
            self.take_up_try(client);
        }
        if seconds > clock::STALL_SECONDS && self.is_moving {
            self.rest = RETURN_SECONDS;
        }
        self.rest = (self.rest - seconds.min(clock::LONGEST_FRAME)).max(0.0);
        let ticks_allowed = client.ticks_allowed(now);
        if self.runner.run.is_over() && self.runner.has_settled() && ticks_allowed > 0 {
            self.take_up_try(client);
            self.controls.forget_run();
        }
        if !self.is_moving {
            self.controls.forget_taps();
        }
        let is_wreck = self.runner.run.is_over();
        if is_wreck || self.rest > 0.0 || ticks_allowed == 0 {
            self.is_moving = false;
            self.runner.stop();
            self.runner.animate(seconds, if is_wreck { 1.0 } else { 0.0 });
            return;
        }
        let player: &mut dyn InputSource = match &mut held {
            Some(input) => input,
            None => &mut self.controls,
        };
        let mut recorder = Recorder { player, ticks_allowed, client, bests: &mut self.bests };
        self.runner.play(&mut recorder, seconds, 1.0);
        self.is_moving = !self.runner.run.is_over();
    }

    /// Plays the seat's tape from the last try that is known to have begun.
    fn take_up_try(&mut self, client: &mut RoomClient) {
        let tape = client.current_try();
        let mut tick = client.tape_length() - tape.ticks();
        let mut run = self.new_run(client);
        for (input, length) in tape.spans() {
            for _ in 0..length {
                run.step(input);
                tick += 1;
                self.bests.note(tick, run.status().score);
                if run.is_over() {
                    client.begin_try_at(tick);
                    run = self.new_run(client);
                }
            }
        }
        self.rest = if run.tick() > 0 { RETURN_SECONDS } else { 0.0 };
        self.runner.jump_to(run);
    }

    fn new_run(&self, client: &RoomClient) -> Run {
        let mut run = self.setup.beginning.clone();
        run.outfit = client.outfit;
        run
    }
}
