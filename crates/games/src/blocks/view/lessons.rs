//! What is said of each pattern. Most lessons go beside the field, where no bar can cross them.
//! Two go in gaps that are wide enough to hold them.

use crate::blocks::rules::{Blocks, FIELD, gate::Gate, patterns::Style};
use nearmiss_sim::{Chapter, Tick, ticks, vec2};
use nearmiss_stage::{Effects, Text, text};

static COINS: Text = text("Follow the coins", "跟着星币飞");
static MOVING: Text = text("These move", "闸门会上下移动");
static STAIRS: Text = text("Stairs: one step at a time", "阶梯：一级一级来");
static TUNNEL: Text = text("Tunnel: tap lightly", "隧道：轻点慢飞");
static ZIGZAG: Text = text("Zigzag: turn early", "之字弯：提前转向");
static SWAYING: Text = text("Zigzags that sway", "会摆动的之字弯");
static CLOSING: Text = text("Closing gates: aim between the lines", "收缩闸门：对准两线之间");
static MOVING_AND_CLOSING: Text = text("These move and close", "边移动，边收拢");
static FORK: Text = text("Forks: the narrow way has rings", "岔路：窄的那条有圆环");
static THROWS_WIDE: Text = text("Now it throws high and low", "它开始忽高忽低地扔了");
static THROWS_SWINGING: Text = text("Now its gates swing", "它扔出的闸门会摆动了");
static THROWS_FAST: Text = text("Now it throws faster", "它越扔越快了");
static SHUTTING: Text = text("The gates are shutting!", "闸门要关死了！");

/// A lesson leaves its gate for the next at this x, before it can reach the square.
const MOVES_ON_AT: f32 = 215.0;

pub fn teach(game: &Blocks, now: Tick, effects: &mut Effects) {
    if game.pattern_spawner().is_none() {
        return;
    }
    // By then the words that the time is up have been read.
    if game.tally.seconds_overdue() > 2.5 {
        effects.teach(&SHUTTING);
    }
    let mut ahead = game.gates.iter().filter(|gate| gate.left > MOVES_ON_AT);
    let Some(gate) = ahead.next().filter(|gate| gate.left < FIELD.x) else { return };
    let is_finale = game.tally.chapter() == Some(Chapter::Finale);
    let words = match gate.style {
        Style::Zigzag if is_finale => &THROWS_WIDE,
        Style::Moving if is_finale => &THROWS_SWINGING,
        Style::Stairs if is_finale => &THROWS_FAST,
        _ if is_finale => return,
        Style::Plain => {
            if let Some(y) = gate.trail_peak(0.0).filter(|_| now < ticks(4.0)) {
                point_at(&COINS, gate, y, effects);
            }
            return;
        }
        Style::Moving if gate.closes_by > 0.0 => &MOVING_AND_CLOSING,
        Style::Moving => return point_at(&MOVING, gate, gate.opening()[1], effects),
        Style::Zigzag if gate.sway > 0.0 => &SWAYING,
        Style::Zigzag => &ZIGZAG,
        Style::Stairs => &STAIRS,
        Style::Tunnel => &TUNNEL,
        Style::Closing => &CLOSING,
        Style::Fork => &FORK,
    };
    effects.teach(words);
}

/// Points at height `y` of a gate, with the words in its gap.
fn point_at(words: &'static Text, gate: &Gate, y: f32, effects: &mut Effects) {
    let x = gate.left + gate.width / 2.0;
    // Words keep to the side of the square on which their subject began, so begin it on that side.
    let side = if y > gate.middle_after(0.0) { 0.0 } else { FIELD.y };
    effects.teach_near(words, vec2(x, side));
    effects.teach_near(words, vec2(x, y));
}
