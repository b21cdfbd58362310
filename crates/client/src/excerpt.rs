//! A stretch of a replay, played again for a picture or a clip. It works a little at a time.

use crate::{CloseCall, Runner, close_call::Search};
use nearmiss_games::Entry;
use nearmiss_sim::{
    DT, Input, Run, Tick,
    replay::{Replay, ReplayError},
    ticks,
};
use std::{ops::Range, rc::Rc};

pub const CLIP: Tick = ticks(5.0);
/// How much of a clip comes after its moment, and after the end of a run.
const AFTER_MOMENT: Tick = ticks(1.7);
const AFTER_END: Tick = ticks(0.9);
/// A picture of a run with no close call is of this long before its end.
const LAST_MOMENT: Tick = ticks(0.3);
/// Effects are played for this long before the start, so that it opens in mid-flight.
const RUN_UP: Tick = ticks(1.0);
const TICKS_AT_A_TIME: Tick = 60;
/// A film has this many frames, which take as long as a [`CLIP`] to watch.
pub const FRAMES: Tick = 100;
/// In a close call's film these frames are a tick apart, and the others three. The call is at the
/// middle of them.
const SLOWEST: Range<Tick> = 30..76;
const TICKS_A_SLOWED_FRAME: Tick = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shot {
    Picture,
    Clip,
    /// A clip for a file. That of a close call is slowed.
    Film,
}

pub struct Excerpt {
    pub runner: Runner,
    replay: Rc<Replay>,
    beginning: Run,
    shot: Shot,
    /// The tick that it starts at, once that is known.
    start: Option<Tick>,
    search: Search,
}

impl Excerpt {
    /// It is about `moment`, or else the closest call, or else the end.
    pub fn new(
        entry: &Entry,
        replay: Rc<Replay>,
        shot: Shot,
        moment: Option<Tick>,
    ) -> Result<Self, ReplayError> {
        let (_, beginning) = entry.start_as(&replay.header)?;
        let runner = Runner::new(entry, beginning.clone());
        let mut excerpt =
            Self { runner, replay, beginning, shot, start: None, search: Search::default() };
        if moment.is_some() {
            excerpt.start = Some(excerpt.start_for(moment));
        }
        Ok(excerpt)
    }

    /// Returns whether it has come to its start.
    pub fn prepare_a_little(&mut self) -> bool {
        for _ in 0..TICKS_AT_A_TIME {
            let Some(start) = self.start else {
                self.search_a_tick();
                continue;
            };
            let tick = self.runner.run.tick();
            if tick >= start {
                return true;
            }
            let Some(input) = self.next_input() else { return true };
            if tick + RUN_UP >= start {
                self.play(1);
                continue;
            }
            // Before the run-up the scene is not needed.
            self.runner.run.step(input);
            if tick + 1 + RUN_UP == start {
                self.runner.renew_scene();
            }
        }
        false
    }

    /// What it is about, once it is prepared, unless that is a given moment or the end.
    pub fn close_call(&self) -> Option<CloseCall> {
        self.search.closest
    }

    /// The ticks from this frame of a film to the next.
    pub fn ticks_after_frame(&self, frame: Tick) -> Tick {
        match self.close_call() {
            None => CLIP / FRAMES,
            Some(_) if SLOWEST.contains(&frame) => 1,
            Some(_) => TICKS_A_SLOWED_FRAME,
        }
    }

    /// It must then be prepared again.
    pub fn rewind(&mut self) {
        self.runner.jump_to(self.beginning.clone());
    }

    /// Plays on for a clip, whose frames are whole ticks. Past the end of the run the wreck flies.
    pub fn play(&mut self, ticks: Tick) {
        self.runner.hush();
        for _ in 0..ticks {
            self.runner.step(&mut &self.replay.tape);
            self.runner.animate(DT, 1.0);
        }
    }

    /// Plays on for a screen.
    pub fn play_frame(&mut self, seconds: f32, speed: f32) {
        self.runner.hush();
        self.runner.play(&mut &self.replay.tape, seconds, speed);
    }

    fn next_input(&self) -> Option<Input> {
        let run = &self.runner.run;
        if run.is_over() { None } else { self.replay.tape.after(run.tick()) }
    }

    /// Looks for the closest call. At the end of the run, that settles where to start.
    fn search_a_tick(&mut self) {
        let Some(input) = self.next_input() else {
            self.start = Some(self.start_for(self.close_call().map(|call| call.tick)));
            self.rewind();
            return;
        };
        self.runner.run.step(input);
        self.search.look(&self.runner.run, &self.runner.scene);
    }

    fn start_for(&self, moment: Option<Tick>) -> Tick {
        let end = self.replay.tape.ticks();
        match self.shot {
            Shot::Picture => moment.unwrap_or(end.saturating_sub(LAST_MOMENT)),
            Shot::Film if let Some(call) = self.close_call() => {
                let frames_before = 0..SLOWEST.start.midpoint(SLOWEST.end);
                let lead_in = frames_before.map(|frame| self.ticks_after_frame(frame)).sum();
                call.tick.saturating_sub(lead_in)
            }
            Shot::Clip | Shot::Film => {
                (moment.unwrap_or(end) + AFTER_MOMENT).min(end + AFTER_END).saturating_sub(CLIP)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use nearmiss_games::pilot::Skill;
    use nearmiss_sim::Setup;

    fn prepared(mode: &str, shot: Shot, moment: Option<Tick>) -> Excerpt {
        let entry = nearmiss_games::find("blocks").unwrap();
        let mode = entry.mode(mode).unwrap();
        let mut run = entry.start_seeded(mode, 1);
        (entry.pilot)(Skill::Ace.play_style(), 1).fly(&mut run, ticks(30.0));
        let replay = Replay::of(entry.header(mode, Setup::seeded(1)), &run);
        let mut excerpt = Excerpt::new(entry, replay.into(), shot, moment).unwrap();
        while !excerpt.prepare_a_little() {}
        excerpt
    }

    #[test]
    fn a_clip_leads_up_to_its_moment_or_to_the_end() {
        let starts = [Some(100), Some(ticks(20.0)), None];
        let starts = starts.map(|moment| prepared("classic", Shot::Clip, moment).runner.run.tick());
        assert_eq!(starts, [0, ticks(16.7), ticks(25.9)]);
    }

    #[test]
    fn a_picture_is_of_the_very_tick_at_which_the_gap_was_least() {
        let gap_at = |tick| {
            let Runner { run, scene, .. } = prepared("deluxe", Shot::Picture, Some(tick)).runner;
            scene.danger(&run).unwrap().gap
        };
        let picture = prepared("deluxe", Shot::Picture, None);
        let call = picture.close_call().unwrap();
        assert_eq!((picture.runner.run.tick(), gap_at(call.tick)), (call.tick, call.gap));
        assert!(gap_at(call.tick - 1) >= call.gap && gap_at(call.tick + 1) >= call.gap);
    }

    #[test]
    fn a_film_is_slowest_as_it_passes_the_closest_call() {
        let mut film = prepared("deluxe", Shot::Film, None);
        let call = film.close_call().unwrap();
        for frame in 0..53 {
            film.play(film.ticks_after_frame(frame));
        }
        assert_eq!((film.runner.run.tick(), film.ticks_after_frame(53)), (call.tick, 1));
        assert_eq!(prepared("classic", Shot::Film, None).ticks_after_frame(53), 6);
    }
}
