//! What is drawn at the edge of the screen: the chain, Old Tom's health, and pointers to whatever
//! a close-up leaves out.

use super::{art::*, old_tom::CROWN, perils::HOLE};
use crate::ratman::{
    maze::{Tile, centre},
    rules::{
        Ratman,
        big_cat::HEALTH,
        cats::Activity,
        chain::{CHEESE_STEPS, TOP_STEP},
    },
};
use nearmiss_sim::{Game, Vec2, vec2};
use nearmiss_stage::{Art, Color, Paint, Pen, art::*};

/// A gauge is as high as the outer wall, so that it hides no corridor.
const PLATE: Vec2 = vec2(156.0, 20.0);
const UNLIT: f32 = 0.22;
static ARROW: Art = art(
    20.0,
    &[path("M11-7 19 0 11 7z").fill(Color::TINT), circle(0.0, 0.0, 11.0).fill(Color::INK)],
);

pub fn draw_bars(game: &Ratman, pen: &mut Pen) {
    let visible = pen.visible(game.field());
    let to_edge = vec2(0.0, visible.half.y - PLATE.y / 2.0);
    if game.rules.chain && !game.tally.is_overdue() {
        let at = visible.centre - to_edge;
        let chain = game.chain;
        let is_breaking = chain.step() > 0 && chain.left < chain.lasts / 2;
        let lamp = |index| {
            let (color, lit_below) = if index < CHEESE_STEPS {
                (CHEESE_YELLOW, chain.step() - chain.dares)
            } else {
                (Color::NEAR_MISS, CHEESE_STEPS + chain.dares)
            };
            let color = if is_breaking { Color::DANGER } else { color };
            color.alpha(if index < lit_below { 1.0 } else { UNLIT })
        };
        draw_bar(&CHEESE, at, (0..TOP_STEP).map(lamp), 8.5, pen);
        let pays = chain.worth() * game.tally.streak.multiplier();
        pen.figure(&format!("+{pays}"), at + vec2(48.0, 0.0), 1.0, CHEESE_YELLOW, 1.0);
    }
    if let Some(cat) = &game.big_cat {
        let lamp =
            |index| Color::DANGER.alpha(if index + cat.bites < HEALTH { 1.0 } else { UNLIT });
        draw_bar(&CROWN, visible.centre + to_edge, (0..HEALTH).map(lamp), 16.0, pen);
    }
}

/// The lamps are `step` px apart.
fn draw_bar(
    icon: &'static Art,
    at: Vec2,
    lamps: impl Iterator<Item = Color>,
    step: f32,
    pen: &mut Pen,
) {
    pen.rect(at - PLATE / 2.0, PLATE, 8.0, Paint::Fill(Color::INK.alpha(0.75)));
    pen.sprite(icon, at - vec2(67.0, 0.0));
    for (index, color) in lamps.enumerate() {
        let corner = at + vec2(step * index as f32 - 57.0, -6.0);
        pen.rect(corner, vec2(step - 2.0, 12.0), 2.0, Paint::Fill(color));
    }
}

pub fn draw_pointers(game: &Ratman, pen: &mut Pen) {
    let Some(visible) = pen.close_up else { return };
    let mut point = |art: &'static Art, size: f32, target: Vec2, color: Color| {
        if !visible.contains(target) {
            let at = visible.grown(Vec2::splat(-20.0)).nearest(target);
            pen.sprite(&ARROW, at).turn((target - at).to_angle()).tint(color);
            pen.sprite(art, at).size(size).tint(color);
        }
    };
    let maze = &game.map.maze;
    let cheese = maze.cells().filter(|&cell| maze.tile(cell) == Some(Tile::Cheese)).map(centre);
    let nearest = cheese.min_by_key(|at| at.distance_squared(game.rat.walker.at) as u32);
    if let Some(at) = nearest {
        point(&CHEESE, 1.0, at, CHEESE_YELLOW);
    }
    if let Some(spot) = game.hole {
        point(&HOLE, 0.7, centre(maze.cell(spot)), Color::NEAR_MISS);
    }
    if let Some(cat) = &game.big_cat {
        point(&CROWN, 1.2, cat.at, Color::DANGER);
    }
    for (cat, breed) in game.cats.iter().zip(&BREEDS) {
        if cat.activity == Activity::Walking {
            let fur = if cat.edible { CATNIP_GREEN } else { breed.fur };
            point(&breed.head, 0.6, as_it_comes(game, cat.walker.at), fur);
        }
    }
}

/// A cat on the far side of a portal that the rat is near seems to lie beyond that portal.
fn as_it_comes(game: &Ratman, cat: Vec2) -> Vec2 {
    const NEAR: i32 = 6;
    let rat = game.rat.walker;
    let is_near_portal = game.map.to_portal.at(rat.spot) < NEAR;
    if is_near_portal { rat.at + game.map.offset(rat.at, cat) } else { cat }
}
