//! Rat-Man: eat all the cheese in a maze, and keep clear of four cats.

mod pilot;
mod rules;
mod sound;
#[cfg(test)]
mod tests;
mod view;
pub(crate) mod workshop;

pub use rules::maze;
pub use view::{MazeRenderer, words};

use crate::{Achievement, Control, Entry, Mode, Touch, Unit, pilot::Pilot};
use nearmiss_sim::{Button, Outcome, Streak, World};
use nearmiss_stage::{Scene, rgb, text};
use rules::{Ratman, modes, retired};
use view::art;

const CONTROLS: &[Control] = &[Control {
    buttons: &[Button::Left, Button::Right, Button::Up, Button::Down],
    does: text("Steer", "转向"),
}];

const DELUXE: Mode = Mode {
    id: "deluxe",
    revision: 3,
    world: |setup| Ratman::new(&modes::DELUXE, setup).map(World::new),
    goal: text(
        "Eat cheese in one unbroken chain, and slip past the cats.",
        "一口气连吃奶酪，从猫身边溜过去。",
    ),
    controls: CONTROLS,
    touch: Touch::Swipe,
    unit: Unit::Points,
    stage: Some(text("Maze {0}", "第 {0} 关")),
    checkpoints: &[
        text("The Cellar", "地窖"),
        text("The Bakery", "面包房"),
        text("Old Tom", "老猫王"),
    ],
    medals: [150_000, 400_000, 900_000, 1_700_000, 2_700_000],
    achievements: &[
        Achievement {
            id: "ratman-tables-turned",
            name: text("Tables Turned", "反客为主"),
            how: text(
                "Eat four cats on one catnip or fever.",
                "在一株猫薄荷或一次狂热中吃掉四只猫。",
            ),
            earned: |run| run.game::<Ratman>().catnip.ate_every_cat,
        },
        Achievement {
            id: "ratman-by-a-whisker",
            name: text("By a Whisker", "虎口拔牙"),
            how: text("Raise the multiplier to ×8.", "把倍率提升到 ×8。"),
            earned: |run| {
                let streak = run.status().streak.unwrap_or_default();
                streak.best_multiplier() == Streak::MAX_MULTIPLIER
            },
        },
        Achievement {
            id: "ratman-house-and-home",
            name: text("Out of House and Home", "扫荡全屋"),
            how: text("Clear five mazes in one run.", "一局之内连过五关。"),
            earned: |run| run.status().stage > 5,
        },
    ],
};

const DELUXE_2: Mode = Mode {
    revision: 2,
    world: |setup| Ratman::new(&retired::DELUXE_2, setup).map(World::new),
    goal: text(
        "Eat all the cheese, and slip past the hunting cats.",
        "吃光奶酪，从追来的猫身边溜过去。",
    ),
    medals: [20_000, 55_000, 150_000, 420_000, 1_150_000],
    ..DELUXE
};

const DELUXE_1: Mode = Mode {
    revision: 1,
    world: |setup| Ratman::new(&retired::DELUXE_1, setup).map(World::new),
    checkpoints: &[],
    medals: [6_000, 11_000, 21_000, 41_000, 80_000],
    achievements: &[],
    ..DELUXE_2
};

const CLASSIC: Mode = Mode {
    id: "classic",
    revision: 1,
    world: |setup| Ratman::new(&workshop::rules(setup)?, setup).map(World::new),
    goal: text("Eat all the cheese, and keep clear of the cats.", "吃光奶酪，别被猫抓到。"),
    controls: CONTROLS,
    touch: Touch::Swipe,
    unit: Unit::Points,
    stage: None,
    checkpoints: &[],
    medals: [3_000, 4_200, 5_000, 5_500, 5_900],
    achievements: &[Achievement {
        id: "ratman-not-a-scratch",
        name: text("Not a Scratch", "全身而退"),
        how: text("Win without losing a life.", "一命不丢，吃光奶酪。"),
        earned: |run| {
            run.status().outcome == Outcome::Won && run.status().lives == modes::CLASSIC.lives
        },
    }],
};

pub static ENTRY: Entry = Entry {
    id: "ratman",
    name: text("Rat-Man", "鼠人"),
    tagline: text("Raid the pantry, outwit the cats", "夜闯食品间，智斗四只猫"),
    accent: art::CHEESE_YELLOW,
    ground: rgb(0x0e0c1f),
    emblem: &art::RAT_PORTRAIT,
    tune: &sound::TUNE,
    sounds: sound::ALL,
    modes: &[DELUXE, CLASSIC, DELUXE_2, DELUXE_1],
    level_check: Some(maze::Maze::is_playable),
    scene: Scene::new::<view::RatmanView>,
    pilot: Pilot::new::<pilot::RatPilot>,
};
