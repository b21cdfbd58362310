//! Each pattern's lesson, which points at its first gate as that crosses the field.

use super::bars;
use crate::blocks::rules::{Blocks, Event, FIELD, gate::Gate, patterns::Style};
use nearmiss_sim::{Chapter, Tick, vec2};
use nearmiss_stage::{Effects, Text, text};

static COINS: Text = text("Follow the coins", "跟着星币飞");
static STAIRS: Text = text("Stairs: step by step", "阶梯：一级一级来");
static TUNNEL: Text = text("Tunnel: tap lightly", "隧道：轻点慢飞");
static ZIGZAG: Text = text("Zigzag: turn early", "之字弯：提前转向");
static SWAYING: Text = text("These sway too", "这些还会摆动");
static MOVING: Text = text("These move", "闸门会上下移动");
static CLOSING: Text = text("Aim between the lines", "对准两线之间");
static MOVING_AND_CLOSING: Text = text("These move and close", "边移动，边收拢");
static FORK: Text = text("The narrow way has rings", "圆环在窄的那条路上");
static RINGS: Text = text("Rings hurt it", "穿过圆环就能打它");
static THROWS_WIDE: Text = text("Now it throws high and low", "它开始忽高忽低地扔了");
static THROWS_SWINGING: Text = text("Now its gates swing", "它扔出的闸门会摆动了");
static THROWS_FAST: Text = text("Now it throws faster", "它越扔越快了");
static SHUTTING: Text = text("The gates are shutting!", "闸门要关死了！");

#[derive(Default)]
pub struct Lessons {
    /// The gate to point at is the first that was laid at this tick or later.
    pattern_began: Tick,
}

impl Lessons {
    pub fn react(&mut self, game: &Blocks, now: Tick, events: &[Event], effects: &mut Effects) {
        if game.pattern_spawner().is_none() || game.tally.is_resting() {
            return;
        }
        if events.iter().any(|event| matches!(event, Event::Pattern { .. })) {
            self.pattern_began = now;
        }
        if game.tally.seconds_overdue() > 2.5 {
            effects.teach(&SHUTTING);
        }
        let Some(gate) = game.gates.iter().find(|gate| gate.laid_at >= self.pattern_began) else {
            return;
        };
        let is_in_the_air = gate.is_thrown && bars::thrown_share(gate) < 1.0;
        if gate.left > FIELD.x || is_in_the_air {
            return;
        }
        if game.tally.chapter() == Some(Chapter::Finale) {
            match gate.style {
                Style::Zigzag => effects.teach(&THROWS_WIDE),
                Style::Moving => effects.teach(&THROWS_SWINGING),
                Style::Stairs => effects.teach(&THROWS_FAST),
                _ => false,
            };
        }
        point_at(gate, effects);
    }
}

fn lesson(gate: &Gate) -> Option<&'static Text> {
    Some(match gate.style {
        _ if gate.is_thrown => &RINGS,
        Style::Plain => gate.trail.map(|_| &COINS)?,
        Style::Stairs => &STAIRS,
        Style::Tunnel => &TUNNEL,
        Style::Zigzag if gate.sway > 0.0 => &SWAYING,
        Style::Zigzag => &ZIGZAG,
        Style::Moving if gate.closes_by > 0.0 => &MOVING_AND_CLOSING,
        Style::Moving => &MOVING,
        Style::Closing => &CLOSING,
        Style::Fork => &FORK,
    })
}

/// The words go in the gap, where the gate's own bars cannot hide them.
fn point_at(gate: &Gate, effects: &mut Effects) {
    let Some(words) = lesson(gate) else { return };
    let middle = gate.middle_after(0.0);
    let y = gate.trail_peak(0.0).unwrap_or(middle - gate.gap / 2.0);
    let ring = gate.ring_at(0.0).filter(|_| gate.is_thrown);
    let subject = ring.unwrap_or(vec2(gate.left + gate.width / 2.0, y));
    // A lesson stands above a subject that begins above the player, so that picks its side.
    let start = vec2(subject.x, if subject.y > middle { 0.0 } else { FIELD.y });
    effects.teach_near(words, start);
    effects.teach_near(words, subject);
}
