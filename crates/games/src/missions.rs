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
    /// Kept in saves, so it never changes, and a number in it need not be what the mission needs.
    /// An achievement with the same id asks the same, and earning either earns both.
    pub id: &'static str,
    pub game: &'static str,
    pub feat: Feat,
    pub needs: u32,
}

const fn mission(id: &'static str, game: &'static str, feat: Feat, needs: u32) -> Mission {
    Mission { id, game, feat, needs }
}

impl Mission {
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
            // Fever brings the highest multiplier.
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
            (Feat::Fevers, 1) => text("Make near misses until fever comes", "不断擦身，进入狂热"),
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
    mission("asteroids-near-3", ASTEROIDS, NearMisses, 3),
    mission("blocks-near-3", BLOCKS, NearMisses, 3),
    mission("shooter-near-10", SHOOTER, NearMisses, 10),
    mission("monsters-near-3", MONSTERS, NearMisses, 3),
    mission("ratman-near-2", RATMAN, NearMisses, 5),
    //
    mission("asteroids-first-5", ASTEROIDS, Own(0), 20),
    mission("blocks-times-4", BLOCKS, Multiplier, 4),
    mission("shooter-first-3", SHOOTER, Own(0), 3),
    mission("monsters-first-2", MONSTERS, Own(0), 15),
    mission("ratman-first-2", RATMAN, Own(0), 2),
    //
    mission("asteroids-times-5", ASTEROIDS, Multiplier, 5),
    mission("blocks-first-2", BLOCKS, Own(0), 2),
    mission("shooter-times-8", SHOOTER, Multiplier, 8),
    mission("monsters-times-4", MONSTERS, Multiplier, 4),
    mission("ratman-times-4", RATMAN, Multiplier, 4),
    //
    mission("asteroids-perks-1", ASTEROIDS, Perks, 1),
    mission("blocks-perks-1", BLOCKS, Perks, 1),
    mission("shooter-perks-1", SHOOTER, Perks, 1),
    mission("monsters-perks-1", MONSTERS, Perks, 1),
    mission("ratman-perks-1", RATMAN, Perks, 1),
    //
    mission("asteroids-perfect-1", ASTEROIDS, Perfects, 1),
    mission("blocks-perfect-1", BLOCKS, Perfects, 1),
    mission("shooter-perfect-5", SHOOTER, Perfects, 5),
    mission("monsters-perfect-1", MONSTERS, Perfects, 1),
    mission("ratman-perfect-1", RATMAN, Perfects, 1),
    //
    mission("asteroids-prospector", ASTEROIDS, Own(0), 150),
    mission("blocks-shave", BLOCKS, Multiplier, 8),
    mission("shooter-second-50", SHOOTER, Own(1), 50),
    mission("monsters-second-20", MONSTERS, Own(1), 100),
    mission("ratman-by-a-whisker", RATMAN, Multiplier, 8),
    //
    mission("asteroids-fever-1", ASTEROIDS, Fevers, 1),
    mission("blocks-fever-1", BLOCKS, Fevers, 1),
    mission("shooter-fever-1", SHOOTER, Fevers, 1),
    mission("monsters-fever-1", MONSTERS, Fevers, 1),
    mission("ratman-fever-1", RATMAN, Fevers, 1),
    //
    mission("asteroids-place-2", ASTEROIDS, Place, 2),
    mission("blocks-place-2", BLOCKS, Place, 2),
    mission("shooter-place-2", SHOOTER, Place, 2),
    mission("monsters-place-2", MONSTERS, Place, 2),
    mission("ratman-place-2", RATMAN, Place, 2),
    //
    mission("asteroids-skimmer", ASTEROIDS, NearMisses, 60),
    mission("blocks-needle", BLOCKS, NearMisses, 40),
    mission("shooter-first-30", SHOOTER, Own(0), 30),
    mission("monsters-matador", MONSTERS, NearMisses, 40),
    mission("ratman-second-2", RATMAN, Own(1), 2),
    //
    mission("asteroids-second-6", ASTEROIDS, Own(1), 500),
    mission("blocks-second-4", BLOCKS, Own(1), 4),
    mission("shooter-fever-4", SHOOTER, Fevers, 4),
    mission("monsters-shepherd", MONSTERS, Own(0), 50),
    mission("ratman-first-12", RATMAN, Own(0), 12),
    //
    mission("asteroids-escape", ASTEROIDS, Place, 3),
    mission("blocks-upside-down", BLOCKS, Place, 3),
    mission("shooter-grazer", SHOOTER, NearMisses, 500),
    mission("monsters-place-3", MONSTERS, Place, 3),
    mission("ratman-place-3", RATMAN, Place, 3),
    //
    mission("asteroids-clear-1", ASTEROIDS, Clear, 1),
    mission("blocks-clear-1", BLOCKS, Clear, 1),
    mission("shooter-clear-1", SHOOTER, Clear, 1),
    mission("monsters-clear-1", MONSTERS, Clear, 1),
    mission("ratman-clear-1", RATMAN, Clear, 1),
    //
    mission("asteroids-overtime-60", ASTEROIDS, OvertimeSeconds, 60),
    mission("blocks-overtime-60", BLOCKS, OvertimeSeconds, 60),
    mission("shooter-overtime-60", SHOOTER, OvertimeSeconds, 60),
    mission("monsters-overtime-60", MONSTERS, OvertimeSeconds, 60),
    mission("ratman-overtime-60", RATMAN, OvertimeSeconds, 60),
    //
    mission("asteroids-clean-1", ASTEROIDS, CleanClear, 1),
    mission("blocks-clean-1", BLOCKS, CleanClear, 1),
    mission("shooter-clean-1", SHOOTER, CleanClear, 1),
    mission("monsters-clean-1", MONSTERS, CleanClear, 1),
    mission("ratman-clean-1", RATMAN, CleanClear, 1),
];

/// The id of the mission to beat a game's finale. That one counts whether or not it is open, since
/// it also earns the crown.
pub fn clearing_id(game: &str) -> String {
    format!("{game}-clear-1")
}

pub fn clearing(game: &str) -> Option<&'static Mission> {
    MISSIONS.iter().find(|mission| mission.id == clearing_id(game))
}
