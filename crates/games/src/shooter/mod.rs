//! Plane Shooter: hold the sky over the islands. In Deluxe, the closer you fly the more you score.

mod pilot;
mod rules;
mod sound;
#[cfg(test)]
mod tests;
mod view;
pub(crate) mod workshop;

use crate::{Achievement, Control, Entry, Mode, Touch, Unit, pilot::Pilot};
use nearmiss_sim::{Button::*, Run, Setup, World};
use nearmiss_stage::{Scene, rgb, text};
use rules::{Shooter, campaign::Campaign, modes, retired};
use view::art;

const DELUXE: Mode = Mode {
    id: "deluxe",
    revision: 3,
    world: |setup| Ok(World::new(Shooter::new(&modes::DELUXE, setup))),
    goal: text(
        "Shoot them down, and fly close: only your dot can be hit.",
        "击落敌机，大胆贴近：只有机身中心的亮点会中弹。",
    ),
    controls: &[
        Control { buttons: &[Left, Right, Up, Down], does: text("Fly", "飞行") },
        Control { buttons: &[Action], does: text("Hold to focus", "按住低速集火") },
        Control { buttons: &[Special], does: text("Bomb", "炸弹") },
    ],
    touch: Touch::Drag {
        speed: modes::DELUXE.speed,
        is_on_rail: false,
        holds_action: false,
        special: Some(text("Bomb", "炸弹")),
    },
    unit: Unit::Points,
    stage: Some(text("Stage {0}", "第 {0} 关")),
    checkpoints: &[
        text("Frozen Strait", "冰封海峡"),
        text("Ember Isles", "余烬群岛"),
        text("The Phoenix", "火凤凰"),
    ],
    medals: [30_000, 85_000, 240_000, 650_000, 1_600_000],
    achievements: &[
        Achievement {
            id: "shooter-unscratched",
            name: text("Not a Scratch", "毫发无伤"),
            how: text("Down a boss before losing a life", "一命不失击落一个首领"),
            earned: |run| campaign(run).is_some_and(|campaign| campaign.bosses_downed_unhurt > 0),
        },
        Achievement {
            id: "shooter-grazer",
            name: text("Paint Scraper", "擦弹高手"),
            how: text("Graze 500 bullets in one run", "一局内擦弹 500 次"),
            earned: |run| run.status().streak.is_some_and(|streak| streak.near_misses() >= 500),
        },
        Achievement {
            id: "shooter-clear-skies",
            name: text("Clear Skies", "碧空如洗"),
            how: text("Down all three bosses in one run", "一局内击落全部三个首领"),
            earned: |run| campaign(run).is_some_and(|campaign| campaign.bosses_downed >= 3),
        },
    ],
};

const DELUXE_2: Mode = Mode {
    revision: 2,
    world: |setup| Ok(World::new(Shooter::new(&retired::DELUXE_2, setup))),
    goal: text(
        "Only the dot at your centre can be hit. Fly close.",
        "只有机身中心的亮点会中弹，大胆贴近吧。",
    ),
    medals: [25_000, 70_000, 200_000, 580_000, 1_700_000],
    ..DELUXE
};

const DELUXE_1: Mode = Mode {
    revision: 1,
    world: |setup| Ok(World::new(Shooter::new(&retired::DELUXE_1, setup))),
    checkpoints: &[
        text("The Albatross", "信天翁"),
        text("Frozen Strait", "冰封海峡"),
        text("The Kraken", "巨妖"),
        text("Ember Isles", "余烬群岛"),
        text("The Phoenix", "火凤凰"),
    ],
    medals: [12_000, 39_000, 120_000, 400_000, 1_300_000],
    achievements: &[],
    ..DELUXE_2
};

const CLASSIC: Mode = Mode {
    id: "classic",
    revision: 1,
    world: |setup| {
        let mut rules = workshop::rules(setup)?;
        if Setup::has_version_1_changes(&setup.level) {
            rules = retired::with_hollow_corners(rules);
        }
        Ok(World::new(Shooter::new(&rules, setup)))
    },
    goal: text("Shoot them down, and do not get hit.", "击落敌机，别被击中。"),
    controls: &[
        Control { buttons: &[Left, Right], does: text("Fly", "飞行") },
        Control { buttons: &[Action], does: text("Fire", "开火") },
    ],
    touch: Touch::Drag {
        speed: modes::CLASSIC.speed,
        is_on_rail: true,
        holds_action: true,
        special: None,
    },
    unit: Unit::Points,
    stage: None,
    checkpoints: &[],
    medals: [3_000, 5_000, 8_000, 11_000, 15_000],
    achievements: &[Achievement {
        id: "shooter-ace",
        name: text("Flying Ace", "王牌飞行员"),
        how: text("Down 75 planes in one run", "一局内击落 75 架敌机"),
        earned: |run| run.status().score >= 75 * rules::enemy::Kind::Fighter.spec().points,
    }],
};

fn campaign(run: &Run) -> Option<&Campaign> {
    run.game::<Shooter>().campaign()
}

pub static ENTRY: Entry = Entry {
    id: "shooter",
    name: text("Plane Shooter", "飞机大战"),
    tagline: text("Graze the bullets, down the bosses", "擦弹而过，击落首领"),
    accent: art::CYAN,
    ground: rgb(0x06162a),
    emblem: &art::PLANE,
    tune: &sound::TUNE,
    sounds: &sound::ALL,
    modes: &[DELUXE, CLASSIC, DELUXE_2, DELUXE_1],
    level_check: None,
    scene: Scene::new::<view::ShooterView>,
    pilot: Pilot::new::<pilot::ShooterPilot>,
};
