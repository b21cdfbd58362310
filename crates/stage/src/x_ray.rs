//! What the rules see, drawn over what the player sees.

use crate::{Color, Paint, Pen, rgb};
use nearmiss_sim::{Run, Thing, Vec2};

/// An arrow shows where its thing will be after this many seconds.
const ARROW_SECONDS: f32 = 0.3;
const ARROW_HEAD: f32 = 7.0;
/// Most hazards are red already.
const DEADLY: Color = rgb(0xffe9f4);
const HARMLESS: Color = rgb(0x7fdcff);

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct XRay {
    pub shapes: bool,
    pub velocities: bool,
    /// How far around the player a near miss reaches, in px.
    pub reach: Option<f32>,
}

impl XRay {
    pub fn draw(self, run: &Run, pen: &mut Pen) {
        for (index, thing) in run.things().into_iter().enumerate() {
            let thing = Thing { at: pen.moving(thing.at, thing.velocity), ..thing };
            let is_player = index == 0;
            if let Some(reach) = self.reach
                && is_player
            {
                outline(thing, reach, Paint::Fill(Color::NEAR_MISS.alpha(0.2)), pen);
                outline(thing, reach, Paint::Stroke(Color::NEAR_MISS, 2.0), pen);
            }
            if self.shapes {
                let color = if is_player {
                    Color::WHITE
                } else if thing.is_deadly {
                    DEADLY
                } else {
                    HARMLESS
                };
                outline(thing, 0.0, Paint::Stroke(Color::INK, 4.0), pen);
                outline(thing, 0.0, Paint::Stroke(color, 2.0), pen);
            }
            if self.velocities && thing.velocity != Vec2::ZERO {
                arrow(thing.at, thing.velocity, pen);
            }
        }
    }
}

/// Outlines what can be hit around the player. Art is larger than that, so a near miss looks like a
/// hit without it.
pub fn outline_close_call(run: &Run, pen: &mut Pen) {
    const WITHIN: f32 = 30.0;
    let things = run.things();
    let Some((player, others)) = things.split_first() else { return };
    let is_near = |thing: &&Thing| {
        let apart = (thing.at - player.at).abs() - (thing.size + player.size) / 2.0;
        thing.is_deadly && apart.max_element() < WITHIN
    };
    for thing in others.iter().filter(is_near).chain([player]) {
        outline(*thing, -0.8, Paint::Stroke(Color::INK, 1.6), pen);
        outline(*thing, -0.8, Paint::Stroke(Color::NEAR_MISS, 0.9), pen);
    }
}

fn arrow(from: Vec2, velocity: Vec2, pen: &mut Pen) {
    let tip = from + velocity * ARROW_SECONDS;
    let back = -velocity.normalize() * ARROW_HEAD;
    let aside = back.perp() * 0.6;
    let points = vec![from, tip, tip + back + aside, tip, tip + back - aside];
    pen.lines(points, Paint::Stroke(Color::GOLD, 2.0));
}

fn outline(Thing { at, size, is_round, .. }: Thing, margin: f32, paint: Paint, pen: &mut Pen) {
    let corner = margin + if is_round { size.min_element() / 2.0 } else { 0.0 };
    pen.rect(at - size / 2.0 - margin, size + 2.0 * margin, corner.max(0.0), paint);
}
