//! Dodge the Blocks: hold to rise, let go to fall, and thread a small square through the gaps.

mod pilot;
mod rules;
mod sound;
#[cfg(test)]
mod tests;
mod view;
pub(crate) mod workshop;

use crate::{Achievement, Control, Entry, Mode, Touch, Unit, pilot::Pilot};
use nearmiss_sim::{Button, Streak, World};
use nearmiss_stage::{Scene, Text, rgb, text};
use rules::{Blocks, modes, retired};
use view::art;

const DELUXE: Mode = Mode {
    id: "deluxe",
    revision: 3,
    world: |setup| Ok(World::new(Blocks::new(&modes::DELUXE, setup))),
    goal: text("Follow the coins, and shave the bars.", "跟着星币飞，贴着柱子过。"),
    controls: &[Control { buttons: &[Button::Action], does: text("Hold to rise", "按住上升") }],
    touch: Touch::Hold(text("Accelerate", "上升")),
    unit: Unit::Points,
    stage: Some(text("Stretch {0}", "第 {0} 段")),
    checkpoints: &[
        text("The Harbour", "不夜港"),
        text("The Peaks", "云中峰"),
        text("The Bricklayer", "砌墙机"),
    ],
    medals: [25_000, 60_000, 140_000, 320_000, 650_000],
    achievements: &[
        Achievement {
            id: "blocks-shave",
            name: text("Close shave", "贴边高手"),
            how: text("Raise the multiplier to ×8", "把倍率提升到 ×8"),
            earned: |run| {
                run.game::<Blocks>().tally.streak.best_multiplier() == Streak::MAX_MULTIPLIER
            },
        },
        Achievement {
            id: "blocks-upside-down",
            name: text("Head over heels", "天旋地转"),
            how: text("Get through reversed gravity, to the finale", "闯过重力反转区，进入决战"),
            earned: |run| run.status().checkpoint == nearmiss_sim::ACTS,
        },
        Achievement {
            id: "blocks-needle",
            name: text("Eye of the needle", "穿针引线"),
            how: text("Make 40 near misses in one run", "一局内完成 40 次擦身而过"),
            earned: |run| run.game::<Blocks>().tally.streak.near_misses() >= 40,
        },
    ],
};

const ACCELERATE: Text = text("Accelerate", "加速");

const DELUXE_2: Mode = Mode {
    revision: 2,
    world: |setup| Ok(World::new(Blocks::new(&retired::DELUXE_2, setup))),
    goal: text("Thread the gates, and shave them to score.", "穿过闸门，贴边得高分。"),
    medals: [2_000, 6_000, 18_000, 54_000, 160_000],
    ..DELUXE
};

const DELUXE_1: Mode = Mode {
    revision: 1,
    world: |setup| Ok(World::new(Blocks::new(&retired::DELUXE_1, setup))),
    checkpoints: &[],
    medals: [500, 1_500, 4_500, 13_500, 40_000],
    achievements: &[],
    ..DELUXE_2
};

const CLASSIC: Mode = Mode {
    id: "classic",
    revision: 1,
    checkpoints: &[],
    world: |setup| Ok(World::new(Blocks::new(&workshop::rules(setup)?, setup))),
    goal: text("Keep off the bars, the floor and the ceiling.", "别碰到柱子、地面和天花板。"),
    controls: &[Control { buttons: &[Button::Action], does: ACCELERATE }],
    touch: Touch::Hold(ACCELERATE),
    stage: None,
    medals: [1_600, 3_000, 6_000, 11_000, 20_000],
    achievements: &[Achievement {
        id: "blocks-steady",
        name: text("Steady thumb", "稳如泰山"),
        how: text("Score 3,000 in Classic", "在经典版中得到 3,000 分"),
        earned: |run| run.status().score >= 3_000,
    }],
    ..DELUXE
};

pub static ENTRY: Entry = Entry {
    id: "blocks",
    name: text("Dodge the Blocks", "躲避方块"),
    tagline: text("One button. Mind the gap.", "一键起飞，见缝就钻"),
    accent: art::PINK,
    ground: rgb(0x170f33),
    emblem: &art::EMBLEM,
    tune: &sound::TUNE,
    sounds: &[
        &sound::JETS,
        &sound::PUFF,
        &sound::PASS,
        &sound::APPROACH,
        &sound::GRIND,
        &sound::FLIP,
        &sound::BOUNCE,
        &sound::CRASH,
        &sound::CLANK,
        &sound::COIN,
        &sound::WHOLE_TRAIL,
        &sound::POP,
        &sound::WRECK,
    ],
    modes: &[DELUXE, CLASSIC, DELUXE_2, DELUXE_1],
    level_check: None,
    scene: Scene::new::<view::BlocksView>,
    pilot: Pilot::new::<pilot::BlocksPilot>,
};
