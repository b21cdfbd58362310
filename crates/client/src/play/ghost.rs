//! The run that is being raced.

use super::RunPlan;
use crate::Runner;
use nearmiss_sim::{
    Tick,
    replay::{Replay, ReplayError},
};
use std::rc::Rc;

pub struct Ghost {
    pub runner: Runner,
    replay: Rc<Replay>,
}

impl Ghost {
    /// `None` unless the plan is a race.
    pub fn of(plan: &RunPlan) -> Option<Self> {
        let replay = plan.ghost.clone()?;
        let (_, run) = plan.entry.start_as(&replay.header).ok()?;
        Some(Self { runner: Runner::new(plan.entry, run), replay })
    }

    /// Plays on, in silence, as far as `tick` or to its own end.
    pub fn catch_up(&mut self, tick: Tick) -> Result<(), ReplayError> {
        let Runner { run, scene, .. } = &mut self.runner;
        while run.tick() < tick && self.replay.advance(run)?.is_some() {
            scene.react(run);
            scene.take_cues();
        }
        Ok(())
    }
}
