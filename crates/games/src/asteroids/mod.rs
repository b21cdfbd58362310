//! Asteroid Avoidance: fly a rocket with no gun through everything that space throws at it.

mod pilot;
mod rules;
mod sound;
#[cfg(test)]
mod tests;
mod view;
pub(crate) mod workshop;

use crate::{Achievement, Control, Entry, Mode, Touch, Unit, pilot::Pilot};
use nearmiss_sim::{Button, World};
use nearmiss_stage::{Scene, rgb, text};
use rules::{Asteroids, modes, retired};
use view::art;

const CONTROLS: &[Control] = &[
    Control { buttons: &[Button::Up, Button::Down], does: text("Steer", "上下移动") },
    Control { buttons: &[Button::Right], does: text("Thrust", "推进") },
];

const DELUXE: Mode = Mode {
    id: "deluxe",
    revision: 3,
    world: |setup| Ok(World::new(Asteroids::new(&modes::DELUXE, setup))),
    goal: text(
        "Follow the crystals, skim the rocks, and circle the black hole.",
        "追着水晶飞，贴着岩石过，绕过黑洞逃出生天。",
    ),
    controls: CONTROLS,
    touch: Touch::SteerAndThrust,
    unit: Unit::Points,
    stage: Some(text("Sector {0}", "第 {0} 星区")),
    checkpoints: &[
        text("The Jade Nebula", "翡翠星云"),
        text("The Red Giant", "红巨星"),
        text("The Black Hole", "黑洞"),
    ],
    medals: [30_000, 75_000, 180_000, 400_000, 800_000],
    achievements: &[
        Achievement {
            id: "asteroids-skimmer",
            name: text("Paint scraper", "贴身飞行"),
            how: text("Make 60 near misses in one run", "一局内完成 60 次擦身而过"),
            earned: |run| run.status().streak.is_some_and(|streak| streak.near_misses() >= 60),
        },
        Achievement {
            id: "asteroids-prospector",
            name: text("Prospector", "星际矿工"),
            how: text("Collect 150 crystals in one run", "一局内收集 150 颗水晶"),
            earned: |run| run.game::<Asteroids>().crystals.collected >= 150,
        },
        Achievement {
            id: "asteroids-escape",
            name: text("Escape velocity", "逃逸速度"),
            how: text("Get past the gravity wells, to sector 7", "闯过引力井，抵达第 7 星区"),
            earned: |run| run.status().stage >= 7,
        },
    ],
};

const DELUXE_2: Mode = Mode {
    revision: 2,
    world: |setup| Ok(World::new(Asteroids::new(&retired::DELUXE_2, setup))),
    goal: text(
        "Skim the rocks to score and to charge your shield.",
        "贴着小行星飞，赢取分数，为护盾充能。",
    ),
    medals: [6_500, 19_000, 56_000, 165_000, 490_000],
    ..DELUXE
};

const DELUXE_1: Mode = Mode {
    revision: 1,
    world: |setup| Ok(World::new(Asteroids::new(&retired::DELUXE_1, setup))),
    checkpoints: &[],
    medals: [1_500, 5_500, 20_000, 73_000, 265_000],
    achievements: &[],
    ..DELUXE_2
};

const CLASSIC: Mode = Mode {
    id: "classic",
    revision: 1,
    checkpoints: &[],
    world: |setup| Ok(World::new(Asteroids::new(&workshop::rules(setup)?, setup))),
    goal: text("Dodge the asteroids for as long as you can.", "躲开小行星，坚持得越久越好。"),
    unit: Unit::Seconds,
    stage: None,
    medals: [20, 28, 35, 42, 50],
    achievements: &[Achievement {
        id: "asteroids-veteran",
        name: text("Old hand", "老练舵手"),
        how: text("Survive for 45 seconds in Classic", "在经典版中坚持 45 秒"),
        earned: |run| run.status().score >= 45,
    }],
    ..DELUXE
};

pub static ENTRY: Entry = Entry {
    id: "asteroids",
    name: text("Asteroid Avoidance", "躲避小行星"),
    tagline: text("No gun. Just nerve.", "没有武器，全凭胆量"),
    accent: art::CORAL,
    ground: rgb(0x060b22),
    emblem: &art::ROCKET,
    tune: &sound::TUNE,
    sounds: &[
        &sound::THRUST,
        &sound::BOOM,
        &sound::WARP,
        &sound::COMET,
        &sound::GIANT,
        &sound::WELL,
        &sound::CRACK,
        &sound::SPLIT,
        &sound::SHIELD_UP,
        &sound::SHIELD_DOWN,
        &sound::HYPERDRIVE,
        &sound::POP,
        &sound::CHIME,
        &sound::GROAN,
    ],
    modes: &[DELUXE, CLASSIC, DELUXE_2, DELUXE_1],
    level_check: None,
    scene: Scene::new::<view::AsteroidsView>,
    pilot: Pilot::new::<pilot::AsteroidsPilot>,
};
