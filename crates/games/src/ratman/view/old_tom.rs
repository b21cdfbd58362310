//! How Old Tom looks, and how each bite shows on him.

use super::{art::*, draw_stars};
use crate::ratman::rules::{
    Ratman,
    big_cat::{BigCat, HEALTH, RADIUS, Stance},
};
use nearmiss_sim::{Chapter, geometry::wave, seconds, vec2};
use nearmiss_stage::{Art, Color, Paint, Pen, art::*, rgb};

pub const FUR: Color = rgb(0xe8683c);
/// How many times the size of the other cats he is.
const SIZE: f32 = 3.2;
/// The top of his crown is this many px above his centre.
const HEIGHT: f32 = 54.0;

static PAWS: Art = art(
    20.0,
    &[
        ellipse(0.0, 7.0, 13.5, 8.5).fill(Color::INK),
        ellipse(0.0, 7.0, 12.5, 7.5).fill(Color::TINT),
        ellipse(9.0, 12.0, 4.5, 3.0).fill(rgb(0xfff0d8)).mirror(),
        path("M7 13v3M9 13v3M11 13v3").stroke(Color::WHITE, 0.8).mirror(),
    ],
);
pub static CROWN: Art = art(9.0, &[path("M0-6 3 0 7-4 6 5H0").fill(Color::GOLD).mirror()]);
static PLASTER: Art = art(8.0, &[path("M-4-3 4 3M4-3-4 3").stroke(rgb(0xfff6e8), 3.5)]);
/// Where each bite but the last leaves one.
const PLASTERS: [(f32, f32); 7] = [
    (-27.0, -27.0),
    (29.0, 14.0),
    (-12.0, -17.0),
    (-32.0, 14.0),
    (28.0, -29.0),
    (4.0, 38.0),
    (15.0, -18.0),
];

/// Where he will land, or for how long he can still be bitten.
pub fn draw_ring(cat: &BigCat, pen: &mut Pen) {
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

pub fn draw(game: &Ratman, cat: &BigCat, pen: &mut Pen) {
    let is_leaping = cat.stance == Stance::Leaping;
    let flown =
        if is_leaping { 1.0 - cat.left as f32 / Stance::Leaping.lasts() as f32 } else { 0.0 };
    let wiggle = if cat.stance == Stance::Aiming { 2.5 * wave(pen.time * 7.0) } else { 0.0 };
    let mut at = cat.at.lerp(cat.target, flown) + vec2(wiggle, -60.0 * wave(flown / 2.0));
    at.y = at.y.max(HEIGHT);
    // The last bite leaves him reeling for a moment, and then he flies out of the room.
    let victory = game.tally.journey.filter(|journey| journey.chapter == Chapter::Victory);
    let flown_for = victory.map_or(0.0, |journey| (seconds(journey.clock) - 0.6).max(0.0));
    at.y -= 1500.0 * flown_for * flown_for;

    let is_down = cat.stance == Stance::Tired || cat.bites == HEALTH;
    let (eyes, fur) = if is_down {
        (&DIZZY_EYES, CATNIP_GREEN)
    } else if cat.stance == Stance::Rousing {
        (&CALM_EYES, FUR.mix(CATNIP_GREEN, 0.35))
    } else if cat.bites >= game.rules.fight.pounces_twice_from {
        (&HUNTING_EYES, Color::DANGER)
    } else {
        (&HUNTING_EYES, FUR)
    };
    let first = pen.draws.len();
    pen.sprite(&PAWS, at).tint(fur);
    pen.sprite(&BREEDS[0].head, at).tint(fur);
    pen.sprite(eyes, at);
    // Each bite knocks his crown further askew.
    let askew = cat.bites as f32;
    pen.sprite(&CROWN, at + vec2(0.5 * askew, -11.5)).size(0.8).turn(0.09 * askew);
    if !is_down {
        pen.pupils(at, EYES_APART, 1.6, game.rat.walker.at);
    }
    pen.shrink(first, at, SIZE);
    for &(x, y) in PLASTERS.iter().take(cat.bites as usize) {
        pen.sprite(&PLASTER, at + vec2(x, y)).size(1.3);
    }
    if is_down {
        draw_stars(pen, at - vec2(0.0, 26.0));
    }
}
