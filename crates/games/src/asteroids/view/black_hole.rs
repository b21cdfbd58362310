//! How the black hole looks, with the rings round it and the gauge that they fill.

use super::art::{EMBER, FIRE, ICE, PINK};
use crate::asteroids::rules::{
    rock::Rock,
    slingshot::{BEACONS, CENTRE, FLARE_WARNING, HOLE_RADIUS, NEXT_RING_AFTER, RINGS, Slingshot},
};
use nearmiss_sim::{
    Vec2,
    geometry::{SIDES, ramp, wave, wrap},
};
use nearmiss_stage::{Art, Color, DOT, Paint, Pen, art::*, rgb};
use std::f32::consts::TAU;

const ARMS: Shape = path(
    "M0-70Q120-100 150 40Q110-66 40-58zM0 70Q-120 100-150-40Q-110 66-40 58zM70 0Q100 120-40 150Q66 110 58 40zM-70 0Q-100-120 40-150Q-66-110-58-40z",
);
static GLOW: Art = art(
    210.0,
    &[
        circle(0.0, 0.0, 210.0).haze(rgb(0xa02cff).alpha(0.8)),
        circle(0.0, 0.0, 135.0).haze(rgb(0xff4a5a)),
    ],
);
static SWIRL: Art = art(158.0, &[ARMS.fill(Color::TINT.alpha(0.45))]);

const EYES: Part = path("M6-6 46-28Q50 8 26 8Q10 8 6-6").fill(rgb(0xfff2d8)).mirror();
const CRACKS: Shape = path("M-8-62 0-46-9-34 2-22M0-46 16-42M-61 10-47 14-42 28M47 40 40 28 48 16");
const SPLITS: Shape = path("M2-22-3-4 4 8M-44-44-34-32-20-36M44-44 32-36M61-6 50-2M-26 56-22 44");
/// After no pass, one and two.
static FACES: [Art; 3] = [
    art(66.0, &[EYES]),
    art(66.0, &[EYES, CRACKS.stroke(ICE, 4.0)]),
    art(
        66.0,
        &[
            circle(25.0, -8.0, 17.0).fill(Color::WHITE).mirror(),
            CRACKS.stroke(Color::WHITE, 6.0),
            SPLITS.stroke(ICE, 4.0),
        ],
    ),
];

static BEACON: Art = art(
    30.0,
    &[
        circle(0.0, 0.0, 30.0).haze(Color::NEAR_MISS.alpha(0.6)),
        circle(0.0, 0.0, 14.0).stroke(Color::NEAR_MISS, 4.0),
        circle(0.0, 0.0, 7.0).fill(Color::WHITE),
    ],
);

/// It goes beneath the other hazards, which its glow would hide.
pub fn draw(hole: &Rock, slingshot: Option<Slingshot>, rocket: Vec2, pen: &mut Pen) {
    let at = pen.moving(hole.at, hole.velocity);
    let spin = -pen.scroll;
    draw_funnel(at, pen);
    pen.sprite(&GLOW, at);
    pen.sprite(&SWIRL, at).turn(spin * 0.7).tint(PINK);
    pen.sprite(&SWIRL, at).size(0.75).turn(spin * 1.3).tint(EMBER);
    if let Some(slingshot) = slingshot {
        draw_ring(slingshot, pen);
        draw_flare_paths(slingshot, pen);
    }
    // Plain circles, since it may swell to any size.
    pen.circle(at, hole.radius + 2.0, Paint::Stroke(FIRE, 8.0));
    pen.circle(at, hole.radius, Paint::Fill(Color::BLACK));
    pen.circle(at, hole.radius, Paint::Stroke(EMBER, 4.0));
    let passes = slingshot.map_or(0, |it| it.passes).min(FACES.len() - 1);
    let is_hurt = passes > 0 && slingshot.is_some_and(|it| it.opens_in > 0);
    let shudder = if is_hurt { 0.15 * wave(pen.scroll * 5.0) } else { 0.0 };
    let upright = pen.upright();
    // It grows in steps, since each size is baked apart.
    let size = (hole.radius / HOLE_RADIUS).floor().min(3.0);
    pen.sprite(&FACES[passes], at).size(size).turn(upright + shudder);
    for side in SIDES {
        let eye = pen.down().perp() * side * 25.0 - pen.down() * 6.0;
        pen.pupils(at + eye * size, 0.0, 6.0 * size, rocket);
    }
    if let Some(slingshot) = slingshot {
        draw_gauge(slingshot, at, hole.radius + 12.0, pen);
    }
}

/// Its end, some `seconds` ago: it breaks like a shell, round a star of light.
pub fn draw_end(seconds: f32, pen: &mut Pen) {
    const LASTS: f32 = 1.6;
    const PIECES: u8 = 9;
    let left = 1.0 - seconds / LASTS;
    if left <= 0.0 {
        return;
    }
    let way = |piece: f32| Vec2::from_angle(TAU * piece / f32::from(PIECES));
    let spread = 1.0 - left * left;
    for (color, size) in [(PINK, 1.0), (FIRE, 0.75), (EMBER, 0.5), (Color::WHITE, 0.28)] {
        let radius = size * ramp(260.0, 760.0, spread) * (2.0 * left).min(1.0);
        let point = |index: u8| {
            let length = if index.is_multiple_of(2) { radius } else { 0.4 * radius };
            CENTRE + way(f32::from(index) / 2.0 + size) * length
        };
        pen.lines((0..2 * PIECES).map(point).collect(), Paint::Fill(color));
    }
    for piece in (0..PIECES).map(f32::from) {
        let tip = CENTRE + way(piece + 0.5) * ramp(14.0, 620.0, spread);
        let rim = [0.0, 0.5, 1.0].map(|along| tip + way(piece + along) * HOLE_RADIUS * 1.2);
        pen.lines(vec![tip, rim[0], rim[1], rim[2]], Paint::Fill(Color::BLACK));
        pen.lines(rim.to_vec(), Paint::Stroke(FIRE, 6.0));
    }
}

/// Space itself, as a net that winds into the hole.
fn draw_funnel(hole: Vec2, pen: &mut Pen) {
    const THREADS: u8 = 16;
    const HOOPS: u8 = 5;
    let paint = |opacity| Paint::Stroke(rgb(0x7a6cff).alpha(opacity), 2.0);
    // From 1 at the edge of the net to 0 at the hole.
    let radius = |height: f32| ramp(HOLE_RADIUS, 560.0, height * height);
    for thread in 0..THREADS {
        let angle = TAU * f32::from(thread) / f32::from(THREADS) - pen.scroll * 0.1;
        let point = |height| hole + Vec2::from_angle(angle + 1.6 * height) * radius(height);
        pen.lines((4..=14_u8).map(|step| point(f32::from(step) / 14.0)).collect(), paint(0.2));
    }
    for hoop in 0..HOOPS {
        let height = wrap(f32::from(hoop) / f32::from(HOOPS) - pen.scroll * 0.07, 1.0);
        pen.circle(hole, radius(height), paint(0.35 * (1.0 - height * height)));
    }
}

/// The ring closes in from the last one, and is lit wherever its beacons have been taken.
fn draw_ring(slingshot: Slingshot, pen: &mut Pen) {
    let Some(&radius) = RINGS.get(slingshot.passes) else { return };
    let to_come = (slingshot.opens_in as f32 / NEXT_RING_AFTER as f32).min(1.0);
    let paint = Paint::Stroke(Color::NEAR_MISS.alpha(ramp(0.45, 0.0, to_come)), 3.0);
    pen.circle(CENTRE, radius + 45.0 * to_come, paint);
    for index in (0..BEACONS).filter(|&index| slingshot.taken[index]) {
        let point = |offset| Vec2::from_angle(TAU * (index as f32 + offset) / BEACONS as f32);
        let arc = [-0.5, -0.17, 0.17, 0.5].map(|offset| CENTRE + point(offset) * radius);
        pen.lines(arc.to_vec(), Paint::Stroke(Color::NEAR_MISS, 7.0));
    }
    for (index, at) in slingshot.beacons() {
        let shine = 1.0 - 0.3 * wrap(pen.scroll * 0.6 + index as f32 / BEACONS as f32, 1.0);
        pen.sprite(&BEACON, at).fade(shine);
    }
}

fn draw_flare_paths(slingshot: Slingshot, pen: &mut Pen) {
    if slingshot.flare_in() > FLARE_WARNING {
        return;
    }
    for way in slingshot.flare_paths() {
        pen.line(CENTRE, CENTRE + way * 300.0, Color::DANGER.alpha(0.3), 20.0);
        for step in 3..12 {
            pen.sprite(&DOT, CENTRE + way * 26.0 * step as f32).tint(Color::DANGER);
        }
    }
}

/// It runs round the hole's rim, with a stud at the end of each pass.
fn draw_gauge(slingshot: Slingshot, at: Vec2, radius: f32, pen: &mut Pen) {
    pen.circle(at, radius, Paint::Stroke(Color::INK.alpha(0.55), 9.0));
    let share = slingshot.charge() as f32 / (RINGS.len() * BEACONS) as f32;
    pen.arc(at, radius, share, Color::NEAR_MISS, 8.0);
    for pass in 1..=RINGS.len() {
        let way = Vec2::from_angle(TAU * pass as f32 / RINGS.len() as f32).rotate(-pen.down());
        let color = if pass <= slingshot.passes { Color::WHITE } else { rgb(0x2f8f80) };
        pen.sprite(&DOT, at + way * radius).size(2.0).tint(color);
    }
}
