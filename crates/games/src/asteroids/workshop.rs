//! The numbers that the workshop offers.

use super::rules::modes::{CLASSIC, DELUXE, Rules};
use nearmiss_stage::text;

numbers! {
    Rules = CLASSIC, reach = DELUXE.near_miss_gap.unwrap();
    speed: PxASecond, 20..=600, "rules/mod.rs", text("Thrust", "推进速度"),
        text("Distance is speed times time, so each tick moves the rocket by a 120th of this.",
            "距离等于速度乘时间，所以火箭每个逻辑帧移动这个数的 1/120。");
    drift: PxASecond, 0..=400, "rules/mod.rs", text("Drift", "后退速度"),
        text("With no thrust the rocket slides back, so holding a place takes a rhythm.",
            "不推进时火箭会往后滑，想停在原地就得有节奏地按。");
    rocket_radius: Px, 4..=40, "rules/mod.rs", text("Rocket's radius", "火箭半径"),
        text("The rules see the rocket as a circle. It is smaller than the picture, so hits feel fair.",
            "在规则眼里火箭是一个圆。它比画面小一点，撞上时才不觉得冤。");
    first_rocks: Count, 1..=80, "rules/recycler.rs", text("Rocks at first", "起始小行星数"),
        text("A rock that leaves on the left comes back on the right, so the count is the crowd.",
            "从左边飞出去的小行星会从右边回来，所以数量就是拥挤程度。");
    more_rocks: Count, 0..=30, "rules/recycler.rs", text("More every 5 s", "每 5 秒增加"),
        text("Steady growth is what ends every run. At 0, a good player could fly for ever.",
            "数量不断增加，每一局才会结束。设为 0，高手就能一直飞下去。");
    largest_rock: Px, 6..=60, "rules/recycler.rs", text("Largest rock's radius", "最大的小行星半径"),
        text("Each rock draws its size from the seed, between 5 px and this.",
            "每颗小行星的大小由种子决定，在 5 像素和这个数之间。");
    fastest_rock: PxASecond, 40..=900, "rules/recycler.rs", text("Fastest rock", "最快的小行星"),
        text("The slowest has half this speed. Mixed speeds open and close the gaps.",
            "最慢的只有一半快。快慢不一，空隙才会时开时合。");
}
