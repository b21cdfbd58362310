//! A game's hero in an outfit, as a picture on the page.

use crate::platform::{canvas::Painter, dom};
use nearmiss_games::Listing;
use nearmiss_sim::{Outfit, Vec2, vec2};
use nearmiss_stage::{Color, Pen, outfit};

/// The side of what is drawn, before it is scaled to its canvas.
const SIDE: f32 = 56.0;

/// Paints the canvas that `selector` finds, `side` CSS px across. A plain trail is left out.
pub fn paint(selector: &str, game: &Listing, worn: Outfit, side: f32) {
    let Some((_, emblem)) = nearmiss_games::emblems().find(|(it, _)| *it == game) else { return };
    let mut pen = Pen::default();
    if worn.trail > 0 {
        draw_trail(worn.trail, vec2(-13.0, 17.0), 0.55, &mut pen);
    }
    let index = usize::from(worn.look).checked_sub(1);
    let look = index.and_then(|index| outfit::LOOKS.get(index));
    let hero = pen.sprite(emblem, vec2(0.0, 6.0)).size(21.0 / emblem.radius.max(18.0));
    hero.tint(look.map_or(Color::WHITE, |&outfit::Look(color, _)| color));
    if let Some(outfit::Look(_, hat)) = look {
        pen.sprite(hat, vec2(0.0, -7.0)).size(0.85);
    }
    show(selector, &pen, side);
}

/// The same for a trail alone.
pub fn paint_trail(selector: &str, trail: u8, side: f32) {
    let mut pen = Pen::default();
    draw_trail(trail, Vec2::ZERO, 1.0, &mut pen);
    show(selector, &pen, side);
}

fn draw_trail(trail: u8, centre: Vec2, scale: f32, pen: &mut Pen) {
    let Some((art, colors)) = outfit::TRAILS.get(usize::from(trail)) else { return };
    for (step, color) in (0..4_u8).map(f32::from).zip(colors.iter().cycle()) {
        let at = centre + vec2(11.0, -8.0) * (step - 1.6) * scale;
        pen.sprite(art, at).size(0.6 + 0.2 * step).tint(*color);
    }
}

fn show(selector: &str, pen: &Pen, side: f32) {
    let Some(canvas) = dom::find(selector) else { return };
    let mut painter = Painter::new(canvas, false);
    painter.start_afresh();
    painter.resize(Vec2::splat(side), side / SIDE);
    painter.paint_once(&pen.draws, Vec2::splat(-SIDE / 2.0));
}
