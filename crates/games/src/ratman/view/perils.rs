//! How the traps, the mouse hole and Old Tom look.

use super::{CatPose, art::*, draw_cat, draw_stars};
use crate::ratman::{
    maze::{centre, ways::Dir},
    rules::{
        Ratman,
        big_cat::{BigCat, HEALTH, RADIUS, Stance},
        traps::{DEADLY, Kind, WARNING},
    },
};
use nearmiss_sim::{
    Vec2,
    geometry::{wave, wrap},
    vec2,
};
use nearmiss_stage::{Art, Color, DOT, Paint, Pen, art::*, rgb};

const IRON: Color = rgb(0xd8c8c0);
const TOM: Color = rgb(0xe8683c);
/// How many times the size of the other cats he is.
const TOMS_SIZE: f32 = 3.0;

static BOARD: Art = art(
    14.0,
    &[
        rect(-10.0, -10.0, 20.0, 20.0, 3.0).fill(Color::INK),
        rect(-9.0, -9.0, 18.0, 18.0, 2.0).fill(rgb(0x8a4a34)),
        path("M-6 0V-6H6V0M-8 0H8").stroke(IRON, 2.0),
    ],
);
static JAWS: Art = art(
    17.0,
    &[
        path("M0-16L4-7 11-11 8-3 16 0 8 3 11 11 4 7 0 16").fill(Color::DANGER).mirror(),
        path("M-8-2L-4 3 0-2 4 3 8-2").stroke(Color::WHITE, 2.2),
    ],
);
static VENT: Art = art(
    12.0,
    &[
        circle(0.0, 0.0, 8.5).fill(Color::INK),
        path("M0-5V5M4-4V4").stroke(rgb(0xb8553a), 2.0).mirror(),
    ],
);
static FLAME: Art = art(
    20.0,
    &[
        circle(0.0, 0.0, 20.0).haze(TOM),
        path("M0-17L5-7 10-11Q15 10 0 11").fill(rgb(0xff6a2a)).mirror(),
        path("M0-4Q8 7 0 9").fill(Color::GOLD).mirror(),
    ],
);
static HOLE: Art = art(
    34.0,
    &[
        circle(0.0, 0.0, 34.0).haze(Color::NEAR_MISS.alpha(0.8)),
        path("M-9 10V-1a9 10 0 0 1 18 0V10z").fill(Color::BLACK),
        path("M-9 10V-1a9 10 0 0 1 18 0V10z").stroke(Color::NEAR_MISS, 2.5),
    ],
);

pub fn draw_ground(game: &Ratman, pen: &mut Pen) {
    draw_traps(game, pen);
    if let Some(spot) = game.hole {
        draw_hole(centre(game.map.maze.cell(spot)), pen);
    }
    if let Some(cat) = &game.big_cat
        && cat.bites < HEALTH
    {
        draw_big_cats_ring(cat, pen);
    }
}

fn draw_traps(game: &Ratman, pen: &mut Pen) {
    for trap in &game.traps {
        let at = centre(game.map.maze.cell(trap.spot));
        let left = trap.left(game.now);
        pen.sprite(if trap.kind == Kind::Snap { &BOARD } else { &VENT }, at);
        if (DEADLY..DEADLY + WARNING).contains(&left) {
            let closing = (left - DEADLY) as f32 / WARNING as f32;
            pen.sprite(&HALO, at).tint(Color::DANGER).fade(1.0 - 0.6 * closing);
            pen.circle(at, 9.0 + 9.0 * closing, Paint::Stroke(Color::DANGER, 2.5));
        }
    }
}

fn draw_hole(at: Vec2, pen: &mut Pen) {
    let ripple = wrap(pen.clock * 0.8, 1.0);
    let paint = Paint::Stroke(Color::NEAR_MISS.alpha(1.0 - ripple), 3.0);
    pen.sprite(&HOLE, at);
    pen.circle(at, 14.0 + 34.0 * ripple, paint);
}

/// Where he will land, or for how long he can still be bitten.
fn draw_big_cats_ring(cat: &BigCat, pen: &mut Pen) {
    if matches!(cat.stance, Stance::Aiming | Stance::Leaping) {
        let leap = Stance::Leaping.lasts();
        let radius = cat.landing_radius();
        let left = cat.left + if cat.stance == Stance::Aiming { leap } else { 0 };
        let closing = left as f32 / (leap + Stance::Aiming.lasts()) as f32;
        pen.circle(cat.target, radius * (1.0 - closing), Paint::Fill(Color::DANGER.alpha(0.4)));
        pen.circle(cat.target, radius, Paint::Stroke(Color::DANGER, 4.0));
    } else if cat.stance == Stance::Tired {
        pen.sprite(&HALO, cat.at).tint(CATNIP_GREEN).size(2.5);
        let left = cat.left as f32 / Stance::Tired.lasts() as f32;
        pen.arc(cat.at, RADIUS + 14.0, left, CATNIP_GREEN, 4.0);
    }
}

pub fn draw_hazards(game: &Ratman, pen: &mut Pen) {
    for trap in game.traps.iter().filter(|trap| trap.is_deadly(game.now)) {
        let art = if trap.kind == Kind::Snap { &JAWS } else { &FLAME };
        pen.sprite(art, centre(game.map.maze.cell(trap.spot)));
    }
    if let Some(cat) = &game.big_cat {
        draw_big_cat(cat, game.rat.walker.at, pen);
    }
}

fn draw_big_cat(cat: &BigCat, rat: Vec2, pen: &mut Pen) {
    let flown = if cat.stance == Stance::Leaping {
        1.0 - cat.left as f32 / Stance::Leaping.lasts() as f32
    } else {
        0.0
    };
    let wiggle = if cat.stance == Stance::Aiming { 2.5 * wave(pen.time * 7.0) } else { 0.0 };
    let at = cat.at.lerp(cat.target, flown) + vec2(wiggle, -60.0 * wave(flown / 2.0));
    let is_down = cat.stance == Stance::Tired || cat.bites == HEALTH;
    let (eyes, fur) = if is_down {
        (&DIZZY_EYES, CATNIP_GREEN)
    } else if cat.stance == Stance::Rousing {
        (&CALM_EYES, TOM.mix(CATNIP_GREEN, 0.35))
    } else {
        (&HUNTING_EYES, TOM)
    };
    let toward = (rat - at).normalize_or(Vec2::Y);
    let heading = Dir::ALL
        .into_iter()
        .find(|dir| dir.step().as_vec2().dot(toward) > 0.7)
        .unwrap_or(Dir::Down);
    let pose = CatPose { at, heading, stride: 0.0, eyes, fur: Some(fur), opacity: 1.0 };
    let first = pen.draws.len();
    draw_cat(pen, 0, &pose, rat);
    pen.shrink(first, at, TOMS_SIZE);
    if is_down {
        draw_stars(pen, at - vec2(0.0, 26.0));
    }
    for pip in 0..HEALTH {
        let aside = 11.0 * (pip as f32 - (HEALTH - 1) as f32 / 2.0);
        let color = if pip + cat.bites < HEALTH { Color::DANGER } else { Color::INK };
        pen.sprite(&DOT, at + vec2(aside, -50.0)).tint(color);
    }
}
