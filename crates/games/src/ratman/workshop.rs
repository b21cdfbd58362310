//! The numbers that the workshop offers.

use super::rules::{
    modes::{CLASSIC, DELUXE, Rules},
    near_misses::NEAR_MISS_DISTANCE,
};
use nearmiss_stage::text;

numbers! {
    Rules = CLASSIC, reach = NEAR_MISS_DISTANCE - DELUXE.catch_distance;
    rat_speed: Percent, 30..=300, "rules/mod.rs", text("Rat's speed", "老鼠的速度"),
        text("At 100 the cats are a little faster than you, so only turning gets you away.",
            "设为 100 时猫比你稍快，只有拐弯才能甩掉它们。");
    cat_speed: Percent, 20..=300, "rules/cats.rs", text("Cats' speed", "猫的速度"),
        text("Steps are whole numbers, 5,400 to a cell, so nobody ever drifts off a corridor.",
            "步长都是整数，一格 5,400 步，所以谁也不会偏出通道。");
    most_cats: Count, 0..=4, "rules/cats.rs", text("Cats", "猫的数量"),
        text("Try 0. The maze is the same, and the game is gone.",
            "试试 0：迷宫还在，游戏却没了。");
    straight_on: Count, 1..=30, "rules/cats.rs", text("Cats' liking for straight on", "猫直走的倾向"),
        text("At a crossing a cat draws lots. Straight on has this many, and each other way one.",
            "猫在路口抽签：直走有这么多张签，其他方向各一张。");
    catch_distance: Px, 4..=30, "rules/mod.rs", text("Reach of a cat", "猫的捕捉距离"),
        text("A cell is 20 px, so past that a cat can catch you round a corner.",
            "一格是 20 像素，超过它，猫隔着拐角也能抓到你。");
    corner_cut: Px, 0..=9, "rules/rat.rs", text("Cutting corners", "抄近角"),
        text("Taking a turn a little early or late forgives a hand that is not exact.",
            "允许稍早或稍晚拐弯，手不那么准也没关系。");
    lives: Count, 1..=5, "rules/mod.rs", text("Lives", "生命数"),
        text("A catch sends everyone back to the start, and the cheese stays eaten.",
            "被抓后大家都回到起点，吃掉的奶酪不会恢复。");
}
