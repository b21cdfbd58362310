//! The numbers that the workshop offers.

use super::rules::modes::{CLASSIC, DELUXE, Rules};
use nearmiss_stage::text;

numbers! {
    Rules = CLASSIC, reach = DELUXE.near_miss_gap.unwrap();
    gravity: PxASecondSquared, 0..=1000, "rules/mod.rs", text("Gravity", "重力"),
        text("Gravity changes the speed, and speed changes the height. That makes a fall a curve.",
            "重力改变速度，速度再改变高度，所以下落是一条曲线。");
    lift: PxASecondSquared, 50..=2000, "rules/mod.rs", text("Thrust", "升力"),
        text("While you hold, this takes gravity's place. The two together set how long a tap must be.",
            "按住时，它代替重力。两者的比例决定每次该按多久。");
    narrowest_gap: Px, 20..=240, "rules/pairs.rs", text("Narrowest gap", "最窄的缺口"),
        text("Each gap is drawn from the seed, from this to 150 px more.",
            "每个缺口的宽度由种子决定，从这个数到再宽 150 像素。");
    scroll.0: PxASecond, 20..=400, "rules/mod.rs", text("Speed of the bars", "柱子的速度"),
        text("The square never moves sideways. The bars slide, and it only seems to fly.",
            "方块从不左右移动，是柱子在滑动，看起来才像在飞。");
    gate_every: Milliseconds, 500..=6000, "rules/pairs.rs", text("Time between bars", "柱子的间隔"),
        text("The rules have no clock. They count ticks, 120 to a second.",
            "规则里没有时钟，只数逻辑帧，每秒 120 个。");
    gate_width: Px, 4..=100, "rules/pairs.rs", text("Width of a bar", "柱子的宽度"),
        text("A wide bar makes a tunnel, in which you must hold your height.",
            "柱子一宽就成了隧道，得稳住高度才能穿过。");
    size: Px, 6..=60, "rules/mod.rs", text("Size of the square", "方块的大小"),
        text("A hit is two boxes that overlap. This is the side of yours.",
            "两个矩形重叠就算撞上。这是你那个矩形的边长。");
}
