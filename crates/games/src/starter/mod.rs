//! Starter: slide along a cave's floor and let the spikes fall past you, as close as you dare.
//!
//! docs/tutorial.md walks through every file of this folder.

mod pilot;
pub mod rules;
mod sound;
#[cfg(test)]
mod tests;
mod view;
pub(crate) mod workshop;

use crate::{Achievement, Control, Entry, Mode, Touch, Unit, pilot::Pilot};
use nearmiss_sim::{Button, Streak, World};
use nearmiss_stage::{Scene, rgb, text};
use rules::{Cave, modes};
use view::art;

const DELUXE: Mode = Mode {
    id: "deluxe",
    revision: 1,
    world: |setup| Ok(World::new(Cave::new(&modes::DELUXE, setup.seed))),
    goal: text("Let the spikes fall close, but never on you.", "让尖刺擦身而过，别被砸中。"),
    controls: &[Control { buttons: &[Button::Left, Button::Right], does: text("Move", "移动") }],
    touch: Touch::Drag {
        speed: modes::DELUXE.hero_speed,
        is_on_rail: false,
        holds_action: false,
        special: None,
    },
    unit: Unit::Points,
    stage: None,
    checkpoints: &[],
    medals: [2_000, 6_000, 17_000, 50_000, 150_000],
    achievements: &[Achievement {
        id: "starter-daredevil",
        name: text("Daredevil", "艺高人胆大"),
        how: text("Raise the multiplier to ×8", "把倍率提升到 ×8"),
        earned: |run| run.game::<Cave>().tally.streak.best_multiplier() == Streak::MAX_MULTIPLIER,
    }],
};

const CLASSIC: Mode = Mode {
    id: "classic",
    world: |setup| Ok(World::new(Cave::new(&workshop::rules(setup)?, setup.seed))),
    goal: text("Keep out from under the spikes.", "躲开落下的尖刺。"),
    medals: [550, 1_200, 2_500, 5_000, 10_000],
    achievements: &[],
    ..DELUXE
};

pub static ENTRY: Entry = Entry {
    id: "starter",
    name: text("Starter", "新游戏"),
    tagline: text("The roof is coming down", "洞顶要塌了"),
    accent: art::MINT,
    ground: rgb(0x0a1620),
    emblem: &art::HERO,
    tune: &sound::TUNE,
    sounds: &[&sound::CLINK, &sound::CRASH],
    modes: &[DELUXE, CLASSIC],
    level_check: None,
    scene: Scene::new::<view::CaveView>,
    pilot: Pilot::new::<pilot::CavePilot>,
};
