//! Words that point at each thing the first time that it comes.

use crate::shooter::rules::{FIELD, Sky, enemy::Kind, pickup::Prize};
use nearmiss_sim::{Tick, Vec2, ticks, vec2};
use nearmiss_stage::{Effects, Text, text};

static NEWCOMERS: [(Kind, Text); 7] = [
    (Kind::Kite, text("Follow the stars to graze", "顺着星星飞，就能擦弹")),
    (Kind::Manta, text("Slip through the fan", "从扇形弹幕的缝里钻过去")),
    (Kind::Dart, text("Get off the red line", "快离开红线")),
    (Kind::Gyro, text("Rings open as they grow", "弹环越远越稀疏")),
    (Kind::Heron, text("Step aside from the needles", "侧移躲开连射")),
    (Kind::Burr, text("Keep between the spokes", "待在尖刺之间")),
    (Kind::Gunship, text("Down it: bullets turn to coins", "击落它，子弹变金币")),
];
static ORB: Text = text("Catch the orb for more guns", "接住光球，火力升级");
static THE_DOT: Text = text("Only this dot can be hit", "只有这个亮点会中弹");
static VETERANS: Text = text("Veterans fire three at once", "老兵一次打三发");
static GUARDS: Text = text("Down both guards to get through", "击落两艘护卫艇才能通过");
static FIRESTORM: Text = text("Climb! The fire is rising", "火墙升起来了，快往上飞！");

/// A thing is pointed at once it has come this far down, so that its words have room above it.
const LOW_ENOUGH: f32 = 110.0;

#[derive(Default)]
pub struct Lessons {
    /// The number of the thing that the latest lesson follows.
    subject: u32,
    /// No lesson begins until then, so that each can be read.
    quiet_until: Tick,
}

impl Lessons {
    pub fn teach(&mut self, sky: &Sky, now: Tick, effects: &mut Effects) {
        if sky.tally.is_resting() {
            return;
        }
        let mut point_at = |words: &'static Text, number: u32, at: Vec2| {
            let may_show = now >= self.quiet_until || number == self.subject;
            if may_show && at.y > LOW_ENOUGH && effects.teach_near(words, at) {
                self.subject = number;
                self.quiet_until = now + ticks(2.2);
            }
        };
        if let Some(top) = sky.firestorm_top() {
            point_at(&FIRESTORM, 0, vec2(FIELD.x / 2.0, top - 130.0));
        }
        if sky.tally.act() == 0 && now < ticks(4.0) {
            point_at(&THE_DOT, 0, sky.plane.at);
        }
        for enemy in &sky.enemies {
            if enemy.is_guard {
                point_at(&GUARDS, enemy.number, enemy.at);
            } else if enemy.kind == Kind::Raider && enemy.guns[0].count > 1 {
                point_at(&VETERANS, enemy.number, enemy.at);
            } else if let Some((_, words)) = NEWCOMERS.iter().find(|(kind, _)| *kind == enemy.kind)
            {
                point_at(words, enemy.number, enemy.at);
            }
        }
        if let Some(orb) = sky.pickups.iter().find(|pickup| pickup.prize == Prize::Weapon) {
            point_at(&ORB, orb.number, orb.at);
        }
    }
}
