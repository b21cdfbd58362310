//! Monster Dodge: slip through the walls that hold the monsters in. In Deluxe, herd them into gates.

mod pilot;
mod rules;
mod sound;
#[cfg(test)]
mod tests;
mod view;
pub(crate) mod workshop;

use crate::{Achievement, Control, Entry, Mode, Touch, Unit, pilot::Pilot};
use nearmiss_sim::{Button::*, World};
use nearmiss_stage::{Scene, rgb, text};
use rules::{Monsters, modes, retired};
use view::art;

const CONTROLS: &[Control] = &[Control {
    buttons: &[Left, Right, Up, Down],
    does: text("Run, even through walls", "奔跑，还能穿墙"),
}];

const DELUXE: Mode = Mode {
    id: "deluxe",
    revision: 3,
    world: |setup| Ok(World::new(Monsters::new(&modes::DELUXE, setup))),
    goal: text(
        "Lead the horde to a gate, and run through it to blast them all.",
        "把怪物引到符文门边，再冲过去，一举炸飞。",
    ),
    controls: CONTROLS,
    touch: Touch::Stick,
    unit: Unit::Points,
    stage: Some(text("Wave {0}", "第 {0} 波")),
    checkpoints: &[
        text("The Cistern", "蓄水池"),
        text("The Library", "藏书室"),
        text("The Ogre King", "食人魔之王"),
    ],
    medals: [100_000, 250_000, 600_000, 1_500_000, 3_500_000],
    achievements: &[
        Achievement {
            id: "monsters-shepherd",
            name: text("Good Shepherd", "一网打尽"),
            how: text("Destroy 50 monsters with one gate", "用一道符文门消灭 50 只怪物"),
            earned: |run| {
                run.game::<Monsters>()
                    .hunt
                    .as_ref()
                    .is_some_and(|hunt| hunt.most_kills_at_once >= 50)
            },
        },
        Achievement {
            id: "monsters-matador",
            name: text("Matador", "斗牛士"),
            how: text("Make 40 near misses in one run", "一局内擦身而过 40 次"),
            earned: |run| run.status().streak.is_some_and(|streak| streak.near_misses() >= 40),
        },
        Achievement {
            id: "monsters-deep",
            name: text("Last Knight Standing", "孤胆骑士"),
            how: text("Reach wave 8", "坚持到第 8 波"),
            earned: |run| run.status().stage >= 8,
        },
    ],
};

const DELUXE_2: Mode = Mode {
    revision: 2,
    world: |setup| Ok(World::new(Monsters::new(&retired::DELUXE_2, setup))),
    goal: text(
        "Run through a gate to blast your pursuers. Mind its ends.",
        "穿过符文门，炸飞追兵。小心两端的尖刺。",
    ),
    medals: [11_000, 32_000, 95_000, 280_000, 840_000],
    ..DELUXE
};

const DELUXE_1: Mode = Mode {
    revision: 1,
    world: |setup| Ok(World::new(Monsters::new(&retired::DELUXE_1, setup))),
    checkpoints: &[],
    medals: [1_500, 4_400, 13_000, 38_000, 110_000],
    achievements: &[],
    ..DELUXE_2
};

const CLASSIC: Mode = Mode {
    id: "classic",
    revision: 1,
    world: |setup| Ok(World::new(Monsters::new(&workshop::rules(setup)?, setup))),
    goal: text(
        "Stay alive. Another monster comes every five seconds.",
        "活下去。每五秒就多一只怪物。",
    ),
    controls: CONTROLS,
    touch: Touch::Stick,
    unit: Unit::Milliseconds,
    stage: None,
    checkpoints: &[],
    medals: [30_000, 50_000, 75_000, 105_000, 140_000],
    achievements: &[Achievement {
        id: "monsters-minute",
        name: text("A Long Minute", "漫长的一分钟"),
        how: text("Survive for 60 seconds", "坚持 60 秒"),
        earned: |run| run.status().score >= 60_000,
    }],
};

pub static ENTRY: Entry = Entry {
    id: "monsters",
    name: text("Monster Dodge", "躲避怪物"),
    tagline: text("Herd the horde through the runes", "把怪物引进符文门"),
    accent: art::VIOLET,
    ground: rgb(0x0e0a1e),
    emblem: &art::HERO,
    tune: &sound::TUNE,
    sounds: &sound::ALL,
    modes: &[DELUXE, CLASSIC, DELUXE_2, DELUXE_1],
    level_check: None,
    scene: Scene::new::<view::MonstersView>,
    pilot: Pilot::new::<pilot::MonstersPilot>,
};
