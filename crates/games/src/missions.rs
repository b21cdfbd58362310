//! The missions, in the order in which they open. Each is done within one Deluxe run.
//!
//! They read only a run's [`Status`], so the menu can list them before any game is downloaded.

use nearmiss_sim::{Chapter, Status, TICKS_PER_SECOND};
use nearmiss_stage::{Text, text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feat {
    NearMisses,
    Multiplier,
    Perks,
    Perfects,
    Fevers,
    /// 1 and 2 are the later acts, and 3 is the finale.
    Place,
    /// One of the game's `Feats::own`.
    Own(u8),
    Clear,
    CleanClear,
    OvertimeSeconds,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Mission {
    pub game: &'static str,
    pub feat: Feat,
    pub needs: u32,
    /// The id of an achievement that asks the same. Earning either earns both.
    achievement: Option<&'static str>,
}

const fn mission(game: &'static str, feat: Feat, needs: u32) -> Mission {
    Mission { game, feat, needs, achievement: None }
}

impl Mission {
    const fn or(self, achievement: &'static str) -> Self {
        Self { achievement: Some(achievement), ..self }
    }

    /// Kept in saves, so it never changes.
    pub fn id(&self) -> String {
        if let Some(achievement) = self.achievement {
            return achievement.into();
        }
        let feat = match self.feat {
            Feat::NearMisses => "near",
            Feat::Multiplier => "times",
            Feat::Perks => "perks",
            Feat::Perfects => "perfect",
            Feat::Fevers => "fever",
            Feat::Place => "place",
            Feat::Own(0) => "first",
            Feat::Own(_) => "second",
            Feat::Clear => "clear",
            Feat::CleanClear => "clean",
            Feat::OvertimeSeconds => "overtime",
        };
        format!("{}-{feat}-{}", self.game, self.needs)
    }

    /// How much of it a run of its game has done.
    pub fn count(&self, status: &Status) -> u32 {
        let (Some(streak), Some(journey)) = (&status.streak, &status.journey) else { return 0 };
        let count = match self.feat {
            Feat::NearMisses => streak.near_misses(),
            // Everyone has ×1.
            Feat::Multiplier if streak.best_multiplier() <= 1 => 0,
            Feat::Multiplier => streak.best_multiplier(),
            Feat::Perks => journey.taken[..3].iter().flatten().count() as u32,
            Feat::Perfects => journey.feats.perfects,
            Feat::Fevers => journey.feats.fevers,
            Feat::Place => journey.act().into(),
            Feat::Own(index) => journey.feats.own[usize::from(index)],
            Feat::Clear => journey.is_cleared().into(),
            Feat::CleanClear => (journey.is_cleared() && journey.feats.hits == 0).into(),
            Feat::OvertimeSeconds if journey.chapter == Chapter::Overtime => {
                journey.clock / TICKS_PER_SECOND
            }
            Feat::OvertimeSeconds => 0,
        };
        count.min(self.needs)
    }

    pub fn is_done_by(&self, status: &Status) -> bool {
        self.count(status) == self.needs
    }

    /// Whether whoever has done this has done `other` too.
    pub fn covers(&self, other: &Self) -> bool {
        let is_as_hard = match (self.feat, other.feat) {
            (CleanClear | OvertimeSeconds, Clear | Place) | (Clear, Place) => true,
            // Fever begins at the highest multiplier.
            (Fevers, Multiplier) => true,
            (feat, other_feat) => feat == other_feat && self.needs >= other.needs,
        };
        self.game == other.game && is_as_hard
    }

    /// `{0}` is what it needs.
    pub fn words(&self) -> Text {
        match (self.feat, self.needs) {
            (Feat::NearMisses, _) => text("Make {0} near misses", "擦身而过 {0} 次"),
            (Feat::Multiplier, _) => text("Raise the multiplier to ×{0}", "把倍率提升到 ×{0}"),
            (Feat::Perks, _) => text("Finish act 1 and take a perk", "通过第一幕，选一个能力"),
            (Feat::Perfects, 1) => text("Make a perfect near miss", "完成一次完美擦身"),
            (Feat::Perfects, _) => text("Make {0} perfect near misses", "完美擦身 {0} 次"),
            (Feat::Fevers, 1) => {
                text("Reach fever: keep going at ×8", "在 ×8 时继续擦身，进入狂热")
            }
            (Feat::Fevers, _) => text("Reach fever {0} times", "进入狂热 {0} 次"),
            (Feat::Place, 2) => text("Reach act 3", "进入第三幕"),
            (Feat::Place, _) => text("Reach the finale", "进入决战"),
            (Feat::Clear, _) => text("Beat the finale", "赢下决战，通关"),
            (Feat::CleanClear, _) => {
                text("Clear it with no shield or life lost", "不损失护盾和生命，完成通关")
            }
            (Feat::OvertimeSeconds, _) => text("Last {0} s of overtime", "在加时赛中坚持 {0} 秒"),
            (Feat::Own(index), _) => {
                let found = OWN_FEATS.iter().find(|(game, _)| *game == self.game);
                let (_, words) = found.expect("a game with missions names its feats");
                words[usize::from(index)]
            }
        }
    }
}

const ASTEROIDS: &str = "asteroids";
const SHOOTER: &str = "shooter";
const MONSTERS: &str = "monsters";
const BLOCKS: &str = "blocks";
const RATMAN: &str = "ratman";

static OWN_FEATS: [(&str, [Text; 2]); 5] = [
    (
        ASTEROIDS,
        [
            text("Collect {0} crystals", "收集 {0} 颗水晶"),
            text("Smash {0} rocks in fever", "狂热时撞碎 {0} 颗小行星"),
        ],
    ),
    (
        SHOOTER,
        [
            text("Make {0} close kills", "近身击落 {0} 架敌机"),
            text("Collect {0} coins", "收集 {0} 枚金币"),
        ],
    ),
    (
        MONSTERS,
        [
            text("Destroy {0} with one gate", "用一道符文门消灭 {0} 只怪物"),
            text("Collect {0} gems", "收集 {0} 颗宝石"),
        ],
    ),
    (
        BLOCKS,
        [
            text("Fly through {0} rings", "穿过 {0} 个圆环"),
            text("Burst {0} bars in fever", "狂热时撞碎 {0} 根柱子"),
        ],
    ),
    (
        RATMAN,
        [
            text("Eat {0} cats", "吃掉 {0} 只猫"),
            text("Eat the last crumb of {0} mazes", "把 {0} 个迷宫吃得一点不剩"),
        ],
    ),
];

use Feat::*;

/// Each five teach one thing, in every game in turn.
pub static MISSIONS: [Mission; 70] = [
    mission(ASTEROIDS, NearMisses, 3),
    mission(BLOCKS, NearMisses, 3),
    mission(SHOOTER, NearMisses, 10),
    mission(MONSTERS, NearMisses, 3),
    mission(RATMAN, NearMisses, 2),
    //
    mission(ASTEROIDS, Own(0), 5),
    mission(BLOCKS, Multiplier, 4),
    mission(SHOOTER, Own(0), 3),
    mission(MONSTERS, Own(0), 2),
    mission(RATMAN, Own(0), 2),
    //
    mission(ASTEROIDS, Multiplier, 5),
    mission(BLOCKS, Own(0), 2),
    mission(SHOOTER, Multiplier, 8),
    mission(MONSTERS, Multiplier, 4),
    mission(RATMAN, Multiplier, 4),
    //
    mission(ASTEROIDS, Perks, 1),
    mission(BLOCKS, Perks, 1),
    mission(SHOOTER, Perks, 1),
    mission(MONSTERS, Perks, 1),
    mission(RATMAN, Perks, 1),
    //
    mission(ASTEROIDS, Perfects, 1),
    mission(BLOCKS, Perfects, 1),
    mission(SHOOTER, Perfects, 5),
    mission(MONSTERS, Perfects, 1),
    mission(RATMAN, Perfects, 1),
    //
    mission(ASTEROIDS, Own(0), 30).or("asteroids-prospector"),
    mission(BLOCKS, Multiplier, 8).or("blocks-shave"),
    mission(SHOOTER, Own(1), 50),
    mission(MONSTERS, Own(1), 20),
    mission(RATMAN, Multiplier, 8).or("ratman-by-a-whisker"),
    //
    mission(ASTEROIDS, Fevers, 1),
    mission(BLOCKS, Fevers, 1),
    mission(SHOOTER, Fevers, 1),
    mission(MONSTERS, Fevers, 1),
    mission(RATMAN, Fevers, 1),
    //
    mission(ASTEROIDS, Place, 2),
    mission(BLOCKS, Place, 2),
    mission(SHOOTER, Place, 2),
    mission(MONSTERS, Place, 2),
    mission(RATMAN, Place, 2),
    //
    mission(ASTEROIDS, NearMisses, 60).or("asteroids-skimmer"),
    mission(BLOCKS, NearMisses, 40).or("blocks-needle"),
    mission(SHOOTER, Own(0), 30),
    mission(MONSTERS, NearMisses, 40).or("monsters-matador"),
    mission(RATMAN, Own(1), 2),
    //
    mission(ASTEROIDS, Own(1), 6),
    mission(BLOCKS, Own(1), 4),
    mission(SHOOTER, Fevers, 4),
    mission(MONSTERS, Own(0), 10).or("monsters-shepherd"),
    mission(RATMAN, Own(0), 12),
    //
    mission(ASTEROIDS, Place, 3).or("asteroids-escape"),
    mission(BLOCKS, Place, 3).or("blocks-upside-down"),
    mission(SHOOTER, NearMisses, 500).or("shooter-grazer"),
    mission(MONSTERS, Place, 3),
    mission(RATMAN, Place, 3),
    //
    mission(ASTEROIDS, Clear, 1),
    mission(BLOCKS, Clear, 1),
    mission(SHOOTER, Clear, 1),
    mission(MONSTERS, Clear, 1),
    mission(RATMAN, Clear, 1),
    //
    mission(ASTEROIDS, OvertimeSeconds, 60),
    mission(BLOCKS, OvertimeSeconds, 60),
    mission(SHOOTER, OvertimeSeconds, 60),
    mission(MONSTERS, OvertimeSeconds, 60),
    mission(RATMAN, OvertimeSeconds, 60),
    //
    mission(ASTEROIDS, CleanClear, 1),
    mission(BLOCKS, CleanClear, 1),
    mission(SHOOTER, CleanClear, 1),
    mission(MONSTERS, CleanClear, 1),
    mission(RATMAN, CleanClear, 1),
];

/// It counts whether or not it is open, since it also earns the crown.
pub fn clearing(game: &str) -> Option<&'static Mission> {
    MISSIONS.iter().find(|mission| mission.game == game && mission.feat == Clear)
}
