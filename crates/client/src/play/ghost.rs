//! The run that is being raced.

use crate::Runner;
use nearmiss_games::Entry;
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
    pub fn new(entry: &Entry, replay: Rc<Replay>) -> Result<Self, ReplayError> {
        let (_, run) = entry.start_as(&replay.header)?;
        Ok(Self { runner: Runner::new(entry, run), replay })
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
