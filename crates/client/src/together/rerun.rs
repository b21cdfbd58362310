//! A try played again in the lobby, so that whoever watches is still there for the next round.

use crate::{
    Runner, Tab, clock,
    excerpt::{CLIP, Excerpt, Shot},
};
use nearmiss_games::Entry;
use nearmiss_sim::{Tick, replay::Replay, seconds};
use nearmiss_stage::Comfort;
use std::rc::Rc;

const SLOW_MOTION: f32 = 0.7;
const AFTER_END_SECONDS: f32 = 1.5;

pub struct Rerun {
    excerpt: Excerpt,
    /// Times the usual rate.
    speed: f32,
    /// In the run's own seconds.
    lasts: f32,
    /// `None` until the excerpt has come to its start.
    played: Option<f32>,
}

impl Rerun {
    /// The seconds around `moment`, or else around the try's closest call, in slow motion.
    pub fn highlight(entry: &Entry, replay: Rc<Replay>, moment: Option<Tick>) -> Option<Self> {
        let excerpt = Excerpt::new(entry, replay, Shot::Clip, moment).ok()?;
        Some(Self { excerpt, speed: SLOW_MOTION, lasts: seconds(CLIP), played: None })
    }

    pub fn whole_try(entry: &Entry, replay: Rc<Replay>) -> Option<Self> {
        let lasts = seconds(replay.tape.ticks()) + AFTER_END_SECONDS;
        let excerpt = Excerpt::new(entry, replay, Shot::Clip, Some(0)).ok()?;
        Some(Self { excerpt, speed: 1.0, lasts, played: None })
    }

    pub fn runner(&self) -> &Runner {
        &self.excerpt.runner
    }

    pub fn has_picture(&self) -> bool {
        self.played.is_some()
    }

    /// Returns whether it wants another frame. It plays over and over, unless motion is reduced.
    pub fn frame(&mut self, tab: &Tab, comfort: Comfort, seconds: f32) -> bool {
        match self.played {
            None => {
                let ready = tab.work_a_slice(|| self.excerpt.prepare_a_little().then_some(()));
                if ready.is_some() {
                    self.played = Some(0.0);
                }
            }
            Some(played) if played < self.lasts => {
                self.excerpt.runner.scene.set_comfort(comfort);
                self.excerpt.play_frame(seconds, self.speed);
                self.played = Some(played + seconds.min(clock::LONGEST_FRAME) * self.speed);
            }
            Some(_) if comfort.reduced_motion => return false,
            Some(_) => {
                self.excerpt.rewind();
                self.played = None;
            }
        }
        true
    }
}
