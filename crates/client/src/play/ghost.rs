//! The run that is being raced.

use crate::Show;
use nearmiss_games::Entry;
use nearmiss_sim::{
    Tick,
    replay::{Replay, ReplayError},
};
use std::rc::Rc;

pub struct Ghost {
    pub show: Show,
    replay: Rc<Replay>,
}

impl Ghost {
    pub fn new(entry: &Entry, replay: Rc<Replay>) -> Result<Self, ReplayError> {
        let (_, run) = entry.start_as(&replay.header)?;
        Ok(Self { show: Show::new(entry, run), replay })
    }

    /// Plays on, in silence, as far as `tick` or to its own end.
    pub fn catch_up(&mut self, tick: Tick) -> Result<(), ReplayError> {
        let Show { run, scene } = &mut self.show;
        while run.tick() < tick && self.replay.advance(run)?.is_some() {
            scene.react(run);
            scene.take_cues();
        }
        Ok(())
    }
}
