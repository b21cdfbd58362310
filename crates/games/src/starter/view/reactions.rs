//! How events are answered: particles, sounds and words.

use super::art;
use crate::starter::{
    rules::{Cave, Event},
    sound,
};
use nearmiss_sim::vec2;
use nearmiss_stage::{Burst, Culprit, Effects, Text, text};

static SPIKE_NAME: Text = text("a spike", "被尖刺砸中");
const RUBBLE: Burst = Burst { count: 5, speed: 110.0, gravity: 600.0, ..Burst::SHARDS };

pub fn answer(game: &Cave, event: &Event, effects: &mut Effects) {
    match *event {
        Event::NearMiss(near_miss) => effects.near_miss(&near_miss),
        Event::Landed { at } => {
            effects.spray(&RUBBLE, at, vec2(0.0, -140.0), art::EMBER);
            effects.sound(&sound::CLINK);
        }
        Event::Hit { spike } => {
            let culprit = Culprit { name: &SPIKE_NAME, at: spike, radius: game.rules.spike_radius };
            effects.hit(game.hero, art::MINT, culprit);
            effects.sound(&sound::CRASH);
        }
    }
}
