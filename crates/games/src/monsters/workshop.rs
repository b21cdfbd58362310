//! The numbers that the workshop offers.

use super::rules::{
    hunt::NEAR_MISS_GAP,
    modes::{CLASSIC, Rules},
};
use nearmiss_stage::text;

numbers! {
    Rules = CLASSIC, reach = NEAR_MISS_GAP;
    speed: PxASecond, 20..=700, "rules/mod.rs", text("Hero's speed", "主角的速度"),
        text("Each axis gets the whole speed, so in Classic a diagonal is 1.4 times as fast.",
            "横竖两个方向都用全速，所以经典版里斜着跑快 1.4 倍。");
    hero_radius: Px, 4..=40, "rules/mod.rs", text("Half the hero's width", "主角的半宽"),
        text("Two shapes touch when their centres are nearer than their halves together.",
            "两个中心的距离小于各自半宽之和，就算碰到。");
    first_bouncers: Count, 1..=40, "rules/mod.rs", text("Monsters at first", "起始怪物数"),
        text("None is placed near the hero, since a hit that nobody could dodge is no game.",
            "怪物不会出现在主角身边，躲不开的死亡不叫游戏。");
    bouncer_every: Milliseconds, 300..=10000, "rules/mod.rs", text("Time between monsters", "怪物出现的间隔"),
        text("The rules have no clock. They count ticks, 120 to a second.",
            "规则里没有时钟，只数逻辑帧，每秒 120 个。");
    bouncer_speed: PxASecond, 20..=500, "rules/mod.rs", text("Monsters' speed per axis", "怪物每个轴的速度"),
        text("They go this fast across, and also up or down. Along its diagonal a monster is 1.4 times as fast.",
            "横向这么快，纵向也这么快，合起来是它的 1.4 倍。");
    bouncer_slant: Degrees, 0..=45, "rules/mod.rs", text("Spread of their angles", "怪物方向的偏差"),
        text("At 0 all move on true diagonals, which the eye soon learns to predict.",
            "设为 0 时怪物都走正斜线，眼睛很快就能预判。");
    marked_for: Milliseconds, 0..=3000, "rules/arena.rs", text("Warning", "预警时间"),
        text("A mark on the floor tells you where the next monster will be.",
            "地上的标记告诉你下一只怪物会出现在哪里。");
}
