//! The numbers that the workshop offers.

use super::rules::{
    NEAR_MISS_GAP,
    modes::{CLASSIC, Rules},
};
use nearmiss_stage::text;

numbers! {
    Rules = CLASSIC, reach = NEAR_MISS_GAP;
    spike_speed: PxASecond, 50..=900, "rules/mod.rs", text("Speed of a spike", "尖刺的速度"),
        text("A faster spike gives you less time to see it.", "尖刺越快，留给你的反应时间越少。");
    spike_every.0: Milliseconds, 50..=2000, "rules/mod.rs", text("Time between spikes", "尖刺的间隔"),
        text("This is the wait at the start. It shrinks from there.", "这是开局时的间隔，之后会越来越短。");
    hardest_after: Milliseconds, 5000..=180000, "rules/mod.rs", text("Time until the hardest", "多久达到最难"),
        text("Pressure that grows is what ends every run.", "难度不断上升，每一局才会结束。");
    hero_speed: PxASecond, 40..=800, "rules/mod.rs", text("Hero's speed", "主角的速度"),
        text("Distance is speed times time.", "距离等于速度乘时间。");
    hero_radius: Px, 4..=40, "rules/mod.rs", text("Hero's radius", "主角的半径"),
        text("Two circles touch when the gap between them is gone.", "两个圆之间没有空隙，就算碰到。");
    spike_radius: Px, 2..=30, "rules/mod.rs", text("Spike's radius", "尖刺的半径"),
        text("It is smaller than its picture, so hits feel fair.", "它比画面小一点，被砸中时才不觉得冤。");
}
