//! Playing a seat: one try after another, with no pause and no result between them.

use super::{Guest, Track};
use crate::{
    Phase, Picture, Show,
    clock::{self, Clock},
    devices::Controls,
};
use nearmiss_sim::Input;

/// How long a wreck shows before the next try.
const AFTERMATH_SECONDS: f32 = 0.8;
/// A try that was interrupted stands still for this long, so that the player can find their place.
const RETURN_SECONDS: f32 = 1.5;
const BEATS: f32 = 3.0;

pub struct Racer {
    pub track: Track,
    pub show: Show,
    pub controls: Controls,
    /// The best of its own tries, which the room will come to agree with.
    best: u32,
    clock: Clock,
    /// The seconds until play goes on.
    rest: f32,
    is_moving: bool,
    resumptions: u32,
}

impl Racer {
    pub fn new(track: Track, guest: &Guest) -> Self {
        let mut racer = Self {
            show: Show::new(track.entry, track.beginning.clone()),
            controls: Controls::new(track.mode.touch),
            track,
            best: 0,
            clock: Clock::default(),
            rest: 0.0,
            is_moving: false,
            resumptions: 0,
        };
        racer.take_up_try(guest);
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

    pub fn best(&self, guest: &Guest) -> u32 {
        self.best.max(guest.view.as_ref().map_or(0, |view| view.pulse.best))
    }

    /// The count before an interrupted try goes on.
    pub fn count(&self) -> Option<u8> {
        (self.rest > 0.0 && !self.show.run.is_over())
            .then(|| (self.rest / RETURN_SECONDS * BEATS).ceil() as u8)
    }

    pub fn frame(&mut self, guest: &mut Guest, seconds: f32, now: f64) {
        self.frame_with(guest, seconds, now, |racer| racer.controls.take_input());
    }

    /// The same, with each tick's input from `steer`.
    pub fn frame_with(
        &mut self,
        guest: &mut Guest,
        seconds: f32,
        now: f64,
        mut steer: impl FnMut(&mut Self) -> Input,
    ) {
        if self.resumptions != guest.resumptions {
            self.take_up_try(guest);
        }
        if seconds > clock::STALL_SECONDS && self.is_moving {
            self.rest = RETURN_SECONDS;
        }
        let (seconds, allowed) = (seconds.min(clock::LONGEST_FRAME), guest.ticks_allowed(now));
        self.rest = (self.rest - seconds).max(0.0);
        let may_move = self.rest == 0.0 && allowed > 0;
        if may_move && self.show.run.is_over() {
            self.take_up_try(guest);
            self.controls.forget_run();
        }
        if !std::mem::replace(&mut self.is_moving, may_move) {
            self.controls.forget_taps();
        }
        if may_move && !self.show.scene.is_frozen() {
            for _ in 0..self.clock.ticks(seconds).min(allowed) {
                let (was, input) = (self.show.run.player(), steer(self));
                self.show.step(input);
                self.controls.settle(self.show.run.player() - was);
                self.best = self.best.max(self.show.run.status().score);
                guest.record(input, self.show.run.is_over());
                if self.show.run.is_over() {
                    (self.rest, self.is_moving) = (AFTERMATH_SECONDS, false);
                    break;
                }
            }
        }
        self.show.advance(seconds, if may_move || self.show.run.is_over() { 1.0 } else { 0.0 });
    }

    fn take_up_try(&mut self, guest: &Guest) {
        let mut run = self.track.beginning.clone();
        run.outfit = guest.outfit;
        for (input, length) in guest.current_try().spans() {
            (0..length).for_each(|_| run.step(input));
        }
        self.rest = if run.tick() > 0 { RETURN_SECONDS } else { 0.0 };
        (self.show, self.resumptions) = (Show::new(self.track.entry, run), guest.resumptions);
    }
}
