//! A gate's bars, as stacks of blocks that end in teeth.

use super::{art, bricklayer::THROWS_FROM, pick};
use crate::blocks::rules::{
    Blocks, FIELD,
    gate::{Gate, LOWER, MIDDLE, UPPER},
    patterns::{BLOCK, Style},
};
use nearmiss_sim::{
    Game, Vec2,
    geometry::{Rect, SIDES},
    vec2,
};
use nearmiss_stage::{Art, Burst, Color, Paint, Pen, rgb};
use std::f32::consts::PI;

/// A thrown gate is whole once it has come to this x, which is clear of the Bricklayer.
const LANDS_AT: f32 = 305.0;

pub const RUBBLE: Burst =
    Burst { art: &art::BLOCK, count: 4, size: 0.5, gravity: 700.0, ..Burst::SHARDS };

/// For each act, and the finale.
static STUFF: [&Art; 4] = [&art::BLOCK, &art::CRATE, &art::ROCK, &art::BLOCK];

/// What one gate is built of.
struct Bricks {
    art: &'static Art,
    /// In px, and as the size of their art.
    side: f32,
    size: f32,
    color: Color,
    /// Only bars of large bricks have shading and a face.
    is_large: bool,
    /// Whether fever would burst them, and goes on a while yet.
    is_gold: bool,
}

/// How much of its flight a thrown gate has made. It is below 0 before, and over 1 after.
pub fn thrown_share(gate: &Gate) -> f32 {
    (FIELD.x - gate.left) / (FIELD.x - LANDS_AT)
}

/// A gate that is in the air shows where it will land. Any other shows where it is.
pub fn as_shown(gate: &Gate, game: &Blocks, pen: &Pen) -> Option<Gate> {
    let left = gate.left + game.scroll * pen.lag;
    if !gate.is_thrown {
        return Some(Gate { left, ..*gate });
    }
    (left < FIELD.x).then_some(Gate { left: left.min(LANDS_AT), ..*gate })
}

fn color(gate: &Gate, game: &Blocks) -> Color {
    if game.tally.has_fever_to_spare() {
        Color::GOLD
    } else if game.tally.is_overdue() {
        Color::DANGER
    } else if gate.style == Style::Tunnel {
        pick(&art::BARS[..3], gate.phase)
    } else if gate.width >= BLOCK {
        art::BARS[gate.style as usize]
    } else {
        pick(&art::BARS[..6], gate.phase)
    }
}

pub fn draw(gate: &Gate, game: &Blocks, pen: &mut Pen) {
    let side = gate.width.min(BLOCK);
    let is_wall = gate.style == Style::Tunnel;
    let bricks = Bricks {
        art: if is_wall { &art::CONTAINER } else { STUFF[usize::from(game.tally.act())] },
        side,
        size: (side + 2.0) / art::BLOCK_SIDE,
        color: color(gate, game),
        is_large: side == BLOCK,
        is_gold: game.tally.has_fever_to_spare(),
    };
    let flown = thrown_share(gate);
    let Some(gate) = &as_shown(gate, game, pen) else { return };
    if gate.is_thrown && flown < 1.0 {
        draw_in_the_air(gate, flown, &bricks, pen);
        return;
    }
    if let Some(island) = gate.island()
        && !gate.is_burst[MIDDLE]
    {
        draw_island(island, &bricks, pen);
    }
    for slot in [UPPER, LOWER] {
        if !gate.is_burst[slot] {
            draw_bar(gate, slot, &bricks, game.player(), pen);
        }
    }
}

/// Bricks fan out from the trowel into the outline of each bar, those by the gap first.
fn draw_in_the_air(gate: &Gate, flown: f32, bricks: &Bricks, pen: &mut Pen) {
    for bar in gate.standing_bars() {
        let Rect { centre, half } = bar.rect;
        pen.rect(centre - half, half * 2.0, 0.0, Paint::Stroke(bricks.color.alpha(0.8), 2.5));
        let count = (2.0 * half.y / BLOCK).ceil();
        for brick in 0..count as u8 {
            let depth = f32::from(brick);
            let y = gate.span()[bar.slot] + SIDES[bar.slot] * BLOCK * (depth + 0.5);
            let to_go = 1.0 - (2.0 * flown - depth / count).min(1.0);
            if to_go < 1.0 {
                let at = vec2(centre.x, y).lerp(THROWS_FROM, to_go * to_go);
                let size = if to_go > 0.3 { 0.5 } else { bricks.size };
                pen.sprite(&art::BLOCK, at).size(size).turn(to_go * PI).tint(bricks.color);
            }
        }
    }
}

fn draw_island(island: Rect, bricks: &Bricks, pen: &mut Pen) {
    let rim = island.half + vec2(3.0, 0.0);
    pen.rect(island.centre - rim, 2.0 * rim, 0.0, Paint::Fill(Color::INK));
    for (way, angle) in SIDES.into_iter().zip([0.0, PI]) {
        let at = island.centre + vec2(0.0, way * bricks.side / 2.0);
        pen.sprite(bricks.art, at).size(bricks.size).tint(bricks.color);
        pen.sprite(&art::TEETH, at).size(bricks.size).turn(angle);
    }
}

/// Its eyes follow `square`.
fn draw_bar(gate: &Gate, slot: usize, bricks: &Bricks, square: Vec2, pen: &mut Pen) {
    let edge = gate.span()[slot];
    let step = vec2(0.0, SIDES[slot] * bricks.side);
    let inward = if slot == LOWER { 0.0 } else { PI };

    // A dark edge parts the bar from the sunset behind it.
    let top = if slot == LOWER { edge } else { edge - FIELD.y };
    let size = vec2(gate.width + 6.0, FIELD.y);
    pen.rect(vec2(gate.left - 3.0, top), size, 0.0, Paint::Fill(Color::INK));

    let tip = vec2(gate.left + gate.width / 2.0, edge) + step / 2.0;
    let columns = (gate.width / bricks.side) as u8;
    for column in 0..columns {
        let at = vec2(gate.left + bricks.side * (f32::from(column) + 0.5), tip.y);
        if gate.style != Style::Tunnel {
            draw_stack(at, SIDES[slot], bricks, pen);
        } else if column == 0 {
            draw_stack(tip, SIDES[slot], bricks, pen);
        }
        pen.sprite(&art::TEETH, at).size(bricks.size).turn(inward);
    }
    if bricks.is_large {
        pen.sprite(if bricks.is_gold { &art::ALARM } else { &art::GLARE }, tip);
        pen.pupils(tip + vec2(0.0, 1.5), 11.0, 2.0, square);
        draw_arrows(gate, tip, step, inward, pen);
    }
    if gate.closes_by > 0.0 {
        draw_stop(gate, slot, edge, pen);
    }
}

/// From `tip` to beyond the field: upward if `outward` is -1, and downward if it is 1.
fn draw_stack(tip: Vec2, outward: f32, bricks: &Bricks, pen: &mut Pen) {
    let mut at = tip;
    let mut depth = 0.0;
    while (at.y - FIELD.y / 2.0) * outward < FIELD.y / 2.0 + bricks.side {
        // Blocks darken away from the gap, which is where the eye should go.
        let shade =
            if bricks.is_large && !bricks.is_gold { (0.11_f32 * depth).min(0.44) } else { 0.0 };
        pen.sprite(bricks.art, at).size(bricks.size).tint(bricks.color.mix(rgb(0xa81858), shade));
        at.y += outward * bricks.side;
        depth += 1.0;
    }
}

/// They point both ways on a gate that sways, and inward on one that closes.
fn draw_arrows(gate: &Gate, tip: Vec2, step: Vec2, inward: f32, pen: &mut Pen) {
    if gate.sway > 0.0 {
        pen.sprite(&art::ARROW, tip + step * 0.8).turn(inward);
        pen.sprite(&art::ARROW, tip + step * 1.35).turn(inward + PI);
    } else if gate.closes_by > 0.0 {
        pen.sprite(&art::ARROW, tip + step * 0.8).turn(inward);
        pen.sprite(&art::ARROW, tip + step * 1.15).turn(inward);
    }
}

/// Where a closing bar, which now ends at `edge`, will stop.
fn draw_stop(gate: &Gate, slot: usize, edge: f32, pen: &mut Pen) {
    let stop = Gate { closes_by: 0.0, ..*gate }.opening()[slot];
    let corner = vec2(gate.left, stop.min(edge));
    let travel = (stop - edge).abs();
    pen.rect(corner, vec2(BLOCK, travel), 0.0, Paint::Fill(art::FLAME.alpha(0.22)));
    pen.line(vec2(gate.left, stop), vec2(gate.right(), stop), art::FLAME, 3.0);
}
