//! How the hyperdrive looks: a sky of streaks, the ice, and the blasts that run through it.

use super::art::{EMBER, FIRE, ICE, ICE_ROCK, PINK};
use crate::asteroids::rules::{
    FIELD,
    hyperdrive::{BLAST_LASTS, Blast, Hyperdrive},
};
use nearmiss_sim::{Random, Vec2, geometry::ramp, vec2};
use nearmiss_stage::{Art, Color, Layer, Paint, Pen, art::*, fever_rays, rgb};

static BLAST: Art = art(
    60.0,
    &[
        circle(0.0, 0.0, 60.0).haze(FIRE.alpha(0.7)),
        path("M0-42 8-18 27-27 19-8 42 0 19 8 27 27 8 18 0 42").fill(Color::TINT).mirror(),
        path("M0-26 6-11 17-17 11-5 26 0 11 5 17 17 6 11 0 26").fill(Color::WHITE).mirror(),
    ],
);
static AFTERGLOW: Art = art(
    48.0,
    &[
        circle(0.0, 0.0, 24.0).stroke(Color::TINT, 3.0),
        path("M12-29 18-43M29-12 38-16M29 12 43 18M12 29 16 38").stroke(EMBER, 3.0).mirror(),
    ],
);

/// The wave that the rocket pushes ahead of it. It points right.
pub static BOW_WAVE: Art = art(
    130.0,
    &[
        path("M-110-66Q40-62 74 0Q40 62-110 66Q30 48 60 0Q30-48-110-66").fill(EMBER.alpha(0.9)),
        path("M-80-92Q60-74 92 0Q60 74-80 92Q54 66 85 0Q54-66-80-92").fill(ICE.alpha(0.6)),
    ],
);

/// Every streak lies along the way that it moves, so that speed does not make the sky flicker.
pub fn paint_sky() -> Layer {
    const SIZE: Vec2 = vec2(1400.0, FIELD.y);
    const EDGE: Color = rgb(0x5c0c8a);
    const MIDDLE: Color = rgb(0x101080);
    let mut pen = Pen::default();
    let mut random = Random::new(9, 0);
    let half = vec2(SIZE.x, SIZE.y / 2.0);
    pen.rect(Vec2::ZERO, SIZE, 0.0, Paint::Shade([EDGE, MIDDLE], [0.0, half.y]));
    pen.rect(vec2(0.0, half.y), half, 0.0, Paint::Shade([MIDDLE, EDGE], [half.y, SIZE.y]));
    for _ in 0..130 {
        let length = random.between(120.0..520.0);
        let head = random.point(Vec2::ZERO, SIZE);
        let color = random.pick(&[ICE, PINK, Color::WHITE]).alpha(random.between(0.15..0.55));
        let width = vec2(0.0, random.between(1.0..3.5));
        // Twice, so that a streak goes on where the sky repeats.
        for head in [head, head - vec2(SIZE.x, 0.0)] {
            pen.lines(
                vec![head - width, head + vec2(length, 0.0), head + width],
                Paint::Fill(color),
            );
        }
    }
    Layer::opaque(SIZE, pen)
}

pub fn draw_sky(sky: &Layer, pen: &mut Pen) {
    pen.scroll_left(sky, 0.0, pen.scroll * 1500.0);
    fever_rays(vec2(FIELD.x + 60.0, FIELD.y / 2.0), FIELD, ICE.alpha(0.08), pen);
}

pub fn draw(hyperdrive: &Hyperdrive, pen: &mut Pen) {
    for ice in hyperdrive.ice.iter().filter(|ice| ice.at.x < FIELD.x + ice.radius) {
        let at = pen.moving(ice.at, ice.velocity);
        pen.sprite(&ICE_ROCK, at).size(0.75).turn((ice.look * 4.0).floor());
    }
    for Blast { rock, age, link } in &hyperdrive.blasts {
        let aged = *age as f32 / BLAST_LASTS as f32;
        // It grows in steps, since each size is baked apart.
        let size = 0.75 + 0.25 * (aged * 4.0).floor();
        let art = if aged < 0.5 { &BLAST } else { &AFTERGLOW };
        let color = [Color::GOLD, FIRE, PINK][usize::from(link % 3)];
        let at = pen.moving(rock.at, rock.velocity);
        pen.sprite(art, at).size(size).tint(color).fade(ramp(4.0, 0.0, aged).min(1.0));
    }
}
