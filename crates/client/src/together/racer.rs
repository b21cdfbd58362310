//! Playing a seat: one try after another, with no pause and no result between them.

use super::{RoomClient, Track};
use crate::{
    Phase, Picture, Show,
    clock::{self, Clock},
    devices::Controls,
};
use nearmiss_sim::{Input, Run, Tick};

/// How long a wreck shows before the next try.
const AFTERMATH_SECONDS: f32 = 0.8;
/// A try that was interrupted stands still for this long, so that the player can find their place.
const RETURN_SECONDS: f32 = 1.5;
const BEATS: f32 = 3.0;

pub struct Racer {
    pub track: Track,
    pub show: Show,
    pub controls: Controls,
    /// Each time that its best has risen: where on the seat's tape, and to what.
    bests: Vec<(Tick, u32)>,
    clock: Clock,
    /// The seconds until play goes on.
    rest: f32,
    is_moving: bool,
    tape_version: u32,
}

impl Racer {
    pub fn new(track: Track, client: &mut RoomClient) -> Self {
        let mut racer = Self {
            show: Show::new(track.entry, track.beginning.clone()),
            controls: Controls::new(track.mode.touch),
            track,
            bests: Vec::new(),
            clock: Clock::default(),
            rest: 0.0,
            is_moving: false,
            tape_version: client.tape_version(),
        };
        racer.take_up_try(client);
        racer
    }

    pub fn picture(&self, seed: u64) -> Picture<'_> {
        let has_begun = self.is_moving || self.show.run.tick() > 0;
        Picture {
            show: &self.show,
            seed,
            phase: if has_begun { Phase::Playing } else { Phase::Ready },
            ghost: None,
            rival: None,
            toward_next: if self.is_moving { self.clock.toward_next() } else { 1.0 },
        }
    }

    /// What the room will count. That leaves out play past an end that this page heard of late.
    pub fn best(&self, client: &RoomClient) -> u32 {
        let counted = self.bests.iter().rfind(|&&(tick, _)| tick <= client.last_tick());
        let confirmed = client.view.as_ref().map_or(0, |view| view.pulse.best);
        confirmed.max(counted.map_or(0, |&(_, best)| best))
    }

    /// The count before an interrupted try goes on.
    pub fn count(&self) -> Option<u8> {
        (self.rest > 0.0 && !self.show.run.is_over())
            .then(|| (self.rest / RETURN_SECONDS * BEATS).ceil() as u8)
    }

    pub fn frame(&mut self, client: &mut RoomClient, seconds: f32, now: f64) {
        self.frame_with(client, seconds, now, |racer| racer.controls.take_input());
    }

    /// The same, with each tick's input from `steer`.
    pub fn frame_with(
        &mut self,
        client: &mut RoomClient,
        seconds: f32,
        now: f64,
        mut steer: impl FnMut(&mut Self) -> Input,
    ) {
        if self.tape_version != client.tape_version() {
            self.tape_version = client.tape_version();
            self.bests.clear();
            self.take_up_try(client);
        }
        if seconds > clock::STALL_SECONDS && self.is_moving {
            self.rest = RETURN_SECONDS;
        }
        let seconds = seconds.min(clock::LONGEST_FRAME);
        let allowed = client.ticks_allowed(now);
        self.rest = (self.rest - seconds).max(0.0);
        let may_move = self.rest == 0.0 && allowed > 0;
        if may_move && self.show.run.is_over() {
            self.take_up_try(client);
            self.controls.forget_run();
        }
        if !self.is_moving {
            self.controls.forget_taps();
        }
        self.is_moving = may_move;
        if may_move && !self.show.scene.is_frozen() {
            for _ in 0..self.clock.ticks(seconds).min(allowed) {
                let was = self.show.run.player();
                let input = steer(self);
                self.show.step(input);
                self.controls.settle(self.show.run.player() - was);
                client.record(input, self.show.run.is_over());
                self.note_score(client.tape_length(), self.show.run.status().score);
                if self.show.run.is_over() {
                    self.rest = AFTERMATH_SECONDS;
                    self.is_moving = false;
                    break;
                }
            }
        }
        self.show.advance(seconds, if may_move || self.show.run.is_over() { 1.0 } else { 0.0 });
    }

    fn note_score(&mut self, tick: Tick, score: u32) {
        if self.bests.last().is_none_or(|&(_, best)| score > best) {
            self.bests.push((tick, score));
        }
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
                self.note_score(tick, run.status().score);
                if run.is_over() {
                    client.begin_try_at(tick);
                    run = self.new_run(client);
                }
            }
        }
        self.rest = if run.tick() > 0 { RETURN_SECONDS } else { 0.0 };
        self.show = Show::new(self.track.entry, run);
    }

    fn new_run(&self, client: &RoomClient) -> Run {
        let mut run = self.track.beginning.clone();
        run.outfit = client.outfit;
        run
    }
}
