//! The numbers that the workshop offers.

use super::rules::{
    grazing::GRAZE_GAP,
    modes::{CLASSIC, Rules},
};
use nearmiss_stage::text;

numbers! {
    Rules = CLASSIC, reach = GRAZE_GAP;
    speed: PxASecond, 40..=800, "rules/plane.rs", text("Plane's speed", "飞机的速度"),
        text("The keys give only a direction: -1, 0 or 1. This turns it into a velocity.",
            "按键只给出方向：-1、0 或 1，乘上这个数才是速度。");
    plane_radius: Px, 3..=50, "rules/mod.rs", text("Half the plane's width", "飞机的半宽"),
        text("Classic tests a box as large as the plane. Deluxe tests a dot, and so can fire far more at you.",
            "经典版的判定框和飞机一样大；豪华版只判定一个点，所以子弹才能那么密。");
    reload: Milliseconds, 30..=1000, "rules/plane.rs", text("Time between shots", "射击间隔"),
        text("A timer is a number that counts down each tick. The gun fires when it reaches 0.",
            "计时器就是一个每帧减一的数，减到 0 就开火。");
    shot_speed: PxASecond, 100..=1500, "rules/plane.rs", text("Speed of a shot", "子弹的速度"),
        text("The slower a shot, the further ahead of a target you must aim.",
            "子弹越慢，瞄准时就得留越多提前量。");
    fighter_speed: PxASecond, 40..=400, "rules/fighters.rs", text("Enemies' speed", "敌机的速度"),
        text("Each heads for where you were when it appeared, so moving on is a defence.",
            "敌机朝它出现时你所在的位置飞，所以不停移动就是防守。");
    fighter_every: Milliseconds, 150..=3000, "rules/fighters.rs", text("Time between enemies", "敌机出现的间隔"),
        text("Over two minutes it shrinks to two fifths of this, so that every run ends.",
            "两分钟内它会缩短到五分之二，每一局才会结束。");
    lives: Count, 1..=5, "rules/mod.rs", text("Lives", "生命数"),
        text("The run is over when this reaches 0. Each loss clears the air for a moment.",
            "减到 0 游戏就结束。每失去一条命，都会暂时清空子弹。");
}
