//! Starter: slide along the floor and let the spikes fall past you, as close as you dare.

mod art;
mod pilot;
pub mod rules;
mod sound;
#[cfg(test)]
mod tests;
mod view;

use crate::{Control, Entry, Mode, Touch, Unit, pilot::Pilot};
use nearmiss_sim::{Button, World};
use nearmiss_stage::{Scene, rgb, text};
use rules::Starter;

pub static ENTRY: Entry = Entry {
    id: "starter",
    name: text("Starter", "新游戏"),
    tagline: text("Dodge the falling spikes", "躲开落下的尖刺"),
    accent: art::MINT,
    ground: rgb(0x0d1424),
    emblem: &art::HERO,
    tune: &sound::TUNE,
    sounds: &[&sound::CRASH],
    modes: &[Mode {
        id: "deluxe",
        revision: 1,
        world: |setup| Ok(World::new(Starter::new(&rules::DELUXE, setup.seed))),
        goal: text("Let the spikes fall close, but never on you.", "让尖刺擦身而过，别被砸中。"),
        controls: &[Control {
            buttons: &[Button::Left, Button::Right],
            does: text("Move", "移动"),
        }],
        touch: Touch::Drag { speed: rules::PLAYER_SPEED, holds_action: false, special: None },
        unit: Unit::Points,
        stage: None,
        checkpoints: &[],
        medals: [500, 2_000, 20_000],
        achievements: &[],
    }],
    takes_levels: false,
    scene: Scene::new::<view::StarterView>,
    pilot: Pilot::new::<pilot::StarterPilot>,
};
