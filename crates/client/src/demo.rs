//! A game being played by the ace, for its card on the menu.

use crate::{InputSource, Runner};
use nearmiss_games::{
    Entry,
    pilot::{Pilot, Skill},
};
use nearmiss_sim::{Input, Run, Tick, ticks};
use nearmiss_stage::Comfort;

/// It starts this far into its run, where there is something to see.
const HEAD_START: Tick = ticks(7.0);
const LONGEST: Tick = ticks(150.0);

pub struct Demo {
    pub runner: Runner,
    ace: Ace,
}

struct Ace(Pilot);

impl InputSource for Ace {
    fn input_for(&mut self, run: &Run) -> Option<Input> {
        if run.tick() < LONGEST { Some(self.0.input(run)) } else { None }
    }
}

impl Demo {
    /// This is slow, since it plays the head start.
    pub fn start(entry: &Entry, seed: u64) -> Self {
        let demo = Self::on_seed(entry, seed);
        // Even the ace can crash early, and a card that stands still would go on showing the wreck.
        if demo.runner.run.is_over() { Self::on_seed(entry, seed + 1) } else { demo }
    }

    fn on_seed(entry: &Entry, seed: u64) -> Self {
        let mut run = entry.start_seeded(entry.lead_mode(), seed);
        let mut pilot = (entry.pilot)(Skill::Ace.play_style(), seed);
        pilot.fly(&mut run, HEAD_START);
        Self { runner: Runner::new(entry, run), ace: Ace(pilot) }
    }

    /// It neither sounds nor flashes.
    pub fn frame(&mut self, comfort: Comfort, seconds: f32) {
        self.runner.scene.set_comfort(comfort);
        self.runner.play(&mut self.ace, seconds, 1.0);
        self.runner.hush();
    }

    pub fn has_ended(&self) -> bool {
        self.runner.has_settled()
    }
}
