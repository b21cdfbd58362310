//! A stretch of a replay, played again for a picture or a clip. It works a little at a time.

use crate::Show;
use nearmiss_games::Entry;
use nearmiss_sim::{
    DT, Run, Tick,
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
const STEP: Tick = 60;
/// In the choice of a moment, a step of the multiplier is worth this many px of closeness.
const PX_A_STEP: f32 = 1.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shot {
    Picture,
    Clip,
}

pub struct Take {
    pub show: Show,
    entry: &'static Entry,
    replay: Rc<Replay>,
    beginning: Run,
    shot: Shot,
    /// The tick that it starts at, once that is known.
    start: Option<Tick>,
    /// The closest call so far, and how close.
    closest: Option<(Tick, f32)>,
}

impl Take {
    /// It is about `moment`, or else the closest call, or else the end.
    pub fn new(
        entry: &'static Entry,
        replay: Rc<Replay>,
        shot: Shot,
        moment: Option<Tick>,
    ) -> Result<Self, ReplayError> {
        let (_, beginning) = entry.start_as(&replay.header)?;
        let show = Show::new(entry, beginning.clone());
        let mut take = Self { show, entry, replay, beginning, shot, start: None, closest: None };
        take.start = moment.map(|moment| take.start_for(Some(moment)));
        Ok(take)
    }

    /// Returns whether the show has come to its start.
    pub fn prepare_a_little(&mut self) -> bool {
        for _ in 0..STEP {
            let (tick, input) =
                (self.show.run.tick(), self.replay.tape.after(self.show.run.tick()));
            match (self.start, input.filter(|_| !self.show.run.is_over())) {
                (None, Some(input)) => {
                    let near_misses = |run: &Run| run.status().streak.map(|it| it.near_misses());
                    let before = near_misses(&self.show.run);
                    self.show.run.step(input);
                    if near_misses(&self.show.run) > before {
                        self.note_near_miss();
                    }
                }
                (None, None) => {
                    self.start = Some(self.start_for(self.closest.map(|(tick, _)| tick)));
                    self.show = Show::new(self.entry, self.beginning.clone());
                }
                (Some(start), Some(input)) if tick + RUN_UP < start => {
                    self.show.run.step(input);
                    if tick + 1 + RUN_UP == start {
                        self.show = Show::new(self.entry, self.show.run.clone());
                    }
                }
                (Some(start), Some(_)) if tick < start => self.play(1),
                (Some(_), _) => return true,
            }
        }
        false
    }

    /// Plays on, and past the end of the run lets the wreck fly.
    pub fn play(&mut self, ticks: Tick) {
        self.show.scene.forbid_flashes();
        for _ in 0..ticks {
            if let Some(input) = self.replay.tape.after(self.show.run.tick()) {
                self.show.step(input);
            }
            self.show.advance(DT, 1.0);
        }
        self.show.scene.take_cues();
    }

    fn note_near_miss(&mut self) {
        let Show { run, scene } = &self.show;
        let Some((danger, streak)) = scene.danger(run).zip(run.status().streak) else { return };
        let closeness = danger.distance - PX_A_STEP * streak.multiplier() as f32;
        if self.closest.is_none_or(|(_, best)| closeness < best) {
            self.closest = Some((run.tick(), closeness));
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
        let mut take = Take::new(entry, replay.into(), shot, moment).unwrap();
        while !take.prepare_a_little() {}
        take.show.run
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
