//! A stretch of a replay, played again for a picture or a clip. It works a little at a time.

use crate::Runner;
use nearmiss_games::Entry;
use nearmiss_sim::{
    DT, Input, Run, Tick,
    replay::{Replay, ReplayError},
    ticks,
};
use std::rc::Rc;

pub const CLIP: Tick = ticks(5.0);
/// How much of a clip comes after its moment, and after the end of a run.
const AFTER_MOMENT: Tick = ticks(1.7);
const AFTER_END: Tick = ticks(0.9);
/// A picture waits this long for the sparks, or is this long before the end.
const SPARKS: Tick = ticks(0.08);
const LAST_MOMENT: Tick = ticks(0.3);
/// Effects are played for this long before the start, so that it opens in mid-flight.
const RUN_UP: Tick = ticks(1.0);
const TICKS_AT_A_TIME: Tick = 60;
/// In the choice of a moment, a step of the multiplier is worth this many px of closeness.
const PX_A_STEP: f32 = 1.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shot {
    Picture,
    Clip,
}

pub struct Excerpt {
    pub runner: Runner,
    replay: Rc<Replay>,
    beginning: Run,
    shot: Shot,
    /// The tick that it starts at, once that is known.
    start: Option<Tick>,
    closest: Option<CloseCall>,
}

#[derive(Clone, Copy)]
struct CloseCall {
    tick: Tick,
    /// In px, less a bonus for the multiplier.
    distance: f32,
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
        let mut excerpt = Self { runner, replay, beginning, shot, start: None, closest: None };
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
            self.start = Some(self.start_for(self.closest.map(|call| call.tick)));
            self.rewind();
            return;
        };
        let near_misses = |run: &Run| run.status().streak.map(|it| it.near_misses());
        let before = near_misses(&self.runner.run);
        self.runner.run.step(input);
        if near_misses(&self.runner.run) > before {
            self.note_near_miss();
        }
    }

    fn note_near_miss(&mut self) {
        let Runner { run, scene, .. } = &self.runner;
        let Some(danger) = scene.danger(run) else { return };
        let Some(streak) = run.status().streak else { return };
        let distance = danger.distance - PX_A_STEP * streak.multiplier() as f32;
        if self.closest.is_none_or(|closest| distance < closest.distance) {
            self.closest = Some(CloseCall { tick: run.tick(), distance });
        }
    }

    fn start_for(&self, moment: Option<Tick>) -> Tick {
        let end = self.replay.tape.ticks();
        match self.shot {
            Shot::Picture => {
                moment.map_or(end.saturating_sub(LAST_MOMENT), |it| (it + SPARKS).min(end))
            }
            Shot::Clip => {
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

    fn start_of(mode: &str, shot: Shot, moment: Option<Tick>) -> Run {
        let entry = nearmiss_games::find("blocks").unwrap();
        let mode = entry.mode(mode).unwrap();
        let mut run = entry.start_seeded(mode, 1);
        (entry.pilot)(Skill::Ace.play_style(), 1).fly(&mut run, ticks(30.0));
        let replay = Replay::of(entry.header(mode, Setup::seeded(1)), &run);
        let mut excerpt = Excerpt::new(entry, replay.into(), shot, moment).unwrap();
        while !excerpt.prepare_a_little() {}
        excerpt.runner.run
    }

    #[test]
    fn a_clip_leads_up_to_its_moment_or_to_the_end() {
        let starts = [Some(100), Some(ticks(20.0)), None];
        let starts = starts.map(|moment| start_of("classic", Shot::Clip, moment).tick());
        assert_eq!(starts, [0, ticks(16.7), ticks(25.9)]);
    }

    #[test]
    fn a_picture_is_of_the_sparks_of_a_near_miss() {
        let run = start_of("deluxe", Shot::Picture, None);
        let before = start_of("deluxe", Shot::Picture, Some(run.tick() - 2 * SPARKS - 1));
        let near_misses = |run: &Run| run.status().streak.unwrap().near_misses();
        assert_eq!(near_misses(&run), near_misses(&before) + 1);
    }
}
