//! A gate's bars, as stacks of blocks that end in teeth.

use super::{art, pick};
use crate::blocks::rules::{
    FIELD,
    gate::{Gate, LOWER, MIDDLE, UPPER},
    patterns::BLOCK,
};
use nearmiss_sim::{
    Vec2,
    geometry::{Rect, SIDES},
    vec2,
};
use nearmiss_stage::{Color, Paint, Pen, rgb};
use std::f32::consts::PI;

/// What one gate is built of.
struct Bricks {
    /// In px, and as the size of their art.
    side: f32,
    size: f32,
    color: Color,
    /// Only bars of large bricks have shading and a face.
    is_large: bool,
}

/// The bars' eyes follow `square`.
pub fn draw(gate: &Gate, square: Vec2, pen: &mut Pen) {
    let side = gate.width.min(BLOCK);
    let is_large = side == BLOCK;
    let color =
        if is_large { art::BARS[gate.style as usize] } else { pick(&art::BARS[..6], gate.phase) };
    let bricks = Bricks { side, size: (side + 2.0) / art::BLOCK_SIDE, color, is_large };
    if let Some(island) = gate.island()
        && !gate.is_burst[MIDDLE]
    {
        draw_island(island, &bricks, pen);
    }
    for slot in [UPPER, LOWER] {
        if !gate.is_burst[slot] {
            draw_bar(gate, slot, &bricks, square, pen);
        }
    }
}

fn draw_island(island: Rect, bricks: &Bricks, pen: &mut Pen) {
    let rim = island.half + vec2(3.0, 0.0);
    pen.rect(island.centre - rim, 2.0 * rim, 0.0, Paint::Fill(Color::INK));
    for (way, angle) in SIDES.into_iter().zip([0.0, PI]) {
        let at = island.centre + vec2(0.0, way * bricks.side / 2.0);
        pen.sprite(&art::BLOCK, at).size(bricks.size).tint(bricks.color);
        pen.sprite(&art::TEETH, at).size(bricks.size).turn(angle);
    }
}

fn draw_bar(gate: &Gate, slot: usize, bricks: &Bricks, square: Vec2, pen: &mut Pen) {
    let edge = gate.span()[slot];
    let step = vec2(0.0, SIDES[slot] * bricks.side);
    let inward = if slot == LOWER { 0.0 } else { PI };

    // A dark edge parts the bar from the sunset behind it.
    let top = if slot == LOWER { edge } else { edge - FIELD.y };
    let size = vec2(gate.width + 6.0, FIELD.y);
    pen.rect(vec2(gate.left - 3.0, top), size, 0.0, Paint::Fill(Color::INK));

    let columns = (gate.width / bricks.side) as u8;
    for column in 0..columns {
        let tip = vec2(gate.left + bricks.side * (f32::from(column) + 0.5), edge) + step / 2.0;
        draw_stack(tip, SIDES[slot], bricks, pen);
        pen.sprite(&art::TEETH, tip).size(bricks.size).turn(inward);
        if bricks.is_large && column == columns / 2 {
            pen.sprite(&art::GLARE, tip);
            pen.pupils(tip + vec2(0.0, 1.5), 11.0, 2.0, square);
            draw_arrows(gate, tip, step, inward, pen);
            if gate.closes_by > 0.0 {
                draw_stop(gate, slot, edge, pen);
            }
        }
    }
}

/// From `tip` to beyond the field: upward if `outward` is -1, and downward if it is 1.
fn draw_stack(tip: Vec2, outward: f32, bricks: &Bricks, pen: &mut Pen) {
    let mut at = tip;
    let mut depth = 0.0;
    while (at.y - FIELD.y / 2.0) * outward < FIELD.y / 2.0 + bricks.side {
        // Blocks darken away from the gap, which is where the eye should go.
        let shade = if bricks.is_large { (0.11_f32 * depth).min(0.44) } else { 0.0 };
        pen.sprite(&art::BLOCK, at).size(bricks.size).tint(bricks.color.mix(rgb(0xa81858), shade));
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
