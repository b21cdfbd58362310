//! How the traps, the mouse hole and the soup look.

use super::art::*;
use crate::ratman::{
    maze::centre,
    rules::{
        Ratman,
        traps::{DEADLY, Kind, WARNING},
    },
};
use nearmiss_sim::{
    Game, Vec2,
    geometry::{wave, wrap},
    vec2,
};
use nearmiss_stage::{Art, Color, Paint, Pen, art::*, rgb};

const SOUP: Color = rgb(0xe8582c);

/// Its jaws lie open.
static TRAP: Art = art(
    17.0,
    &[
        circle(0.0, 0.0, 13.5).fill(Color::INK),
        circle(0.0, 0.0, 11.5).stroke(Color::DANGER, 3.0),
        path("M0-11 3-10 2-4zM5-9 9-6 4-3zM10-3V3L4 0zM5 9 9 6 4 3zM0 11 3 10 2 4z")
            .fill(Color::WHITE)
            .mirror(),
        path("M12-4 17 0 12 4z").fill(Color::DANGER).mirror(),
    ],
);
static JAWS: Art = art(
    22.0,
    &[
        path("M0-21L5-10 15-15 11-4 21 0 11 4 15 15 5 10 0 21").fill(Color::DANGER).mirror(),
        path("M-11-3L-7 4-4-4 0 4 4-4 7 4 11-3").stroke(Color::WHITE, 3.0),
    ],
);
static VENT: Art = art(
    14.0,
    &[
        rect(-10.0, -10.0, 20.0, 20.0, 3.0).fill(Color::INK),
        rect(-9.0, -9.0, 18.0, 18.0, 3.0).stroke(Color::DANGER, 2.0),
        path("M0-7 2-1 5-4Q8 6 0 6").fill(rgb(0xff6a2a)).mirror(),
    ],
);
static FLAME: Art = art(
    20.0,
    &[
        circle(0.0, 0.0, 20.0).haze(SOUP),
        path("M0-17L5-7 10-11Q15 10 0 11").fill(rgb(0xff6a2a)).mirror(),
        path("M0-4Q8 7 0 9").fill(Color::GOLD).mirror(),
    ],
);
pub static HOLE: Art = art(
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
    if let Some(soup) = game.soup {
        draw_soup(soup.surface(game.field().y), game.field(), pen);
    }
}

fn draw_traps(game: &Ratman, pen: &mut Pen) {
    for trap in &game.traps {
        let at = centre(game.map.maze.cell(trap.spot));
        let left = trap.left(game.now);
        pen.sprite(if trap.kind == Kind::Snap { &TRAP } else { &VENT }, at);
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

/// Its waves stand above the `surface` that catches.
fn draw_soup(surface: f32, field: Vec2, pen: &mut Pen) {
    const POINTS: u8 = 56;
    for (height, speed, color) in [(18.0, 0.7, Color::GOLD), (10.0, -0.5, SOUP)] {
        let mut outline = vec![field, vec2(0.0, field.y)];
        for index in 0..=POINTS {
            let x = field.x * f32::from(index) / f32::from(POINTS);
            outline.push(vec2(x, surface - height + 5.0 * wave(x / 80.0 + pen.scroll * speed)));
        }
        pen.lines(outline, Paint::Fill(color.alpha(0.6)));
    }
}

pub fn draw_hazards(game: &Ratman, pen: &mut Pen) {
    for trap in game.traps.iter().filter(|trap| trap.is_deadly(game.now)) {
        let art = if trap.kind == Kind::Snap { &JAWS } else { &FLAME };
        pen.sprite(art, centre(game.map.maze.cell(trap.spot)));
    }
}
