//! The renderer: a draw list onto a 2D canvas, fast enough for a machine with no GPU.
//!
//! Without a GPU, copying pixels straight across costs a third of what turning or scaling them
//! does. So art is baked at the screen's own size, small art at each angle too, and a frame is
//! mostly plain copies to whole pixels.
//!
//! iOS counts a canvas until it is resized to nothing, so a screen's canvases are freed as it is
//! left. Safari drops canvases without saying so, so they are painted afresh whenever the page is
//! seen again.

mod atlas;
mod surface;

pub(super) use surface::free;
pub use surface::{Placement, Surface};

use super::{
    device,
    dom::{self, Element},
};
use atlas::Atlas;
use nearmiss_sim::Vec2;
use nearmiss_stage::{
    Color, Layer,
    draw::{Draw, Picture, Sprite},
};
use std::rc::Rc;

/// A canvas has no more pixels than this, however dense the screen.
const MAX_PIXELS: f32 = 2_200_000.0;
/// However slow the device, it has this many to a CSS px.
const LEAST_DENSITY: f32 = 0.5;

pub struct Painter {
    pub surface: Surface,
    /// Canvas pixels to a field px.
    pub scale: f32,
    /// Canvas pixels to a CSS px at most, and the share of that which is used.
    pub most_density: f32,
    pub sharpness: f32,
    atlas: Atlas,
    layers: Vec<(Rc<Picture>, Surface)>,
}

impl Painter {
    pub fn new(canvas: Element, opaque: bool) -> Self {
        Self::on(Surface::on(canvas, opaque), 0.0)
    }

    pub fn on(surface: Surface, scale: f32) -> Self {
        Self {
            surface,
            scale,
            most_density: f32::MAX,
            sharpness: 1.0,
            atlas: Atlas::default(),
            layers: Vec::new(),
        }
    }

    /// Makes the canvas `size` CSS px, at `zoom` CSS px to a field px. This may blank it.
    pub fn resize(&mut self, size: Vec2, zoom: f32) {
        let size = size.max(Vec2::ONE);
        let density = device::pixel_ratio();
        let full = density.min(self.most_density).min((MAX_PIXELS / size.element_product()).sqrt());
        let ratio = (full * self.sharpness).max(full.min(LEAST_DENSITY));
        let pixels = (size * ratio + 0.01).floor().max(Vec2::ONE);
        // An exact fit lets the browser copy the canvas to the screen without resampling it.
        dom::set_size(&self.surface.canvas, pixels / ratio);
        let sampling = if ratio == density { "pixelated" } else { "auto" };
        dom::style(&self.surface.canvas, "image-rendering", sampling);
        self.surface.resize(pixels);
        let scale = zoom * ratio;
        if self.scale != scale {
            self.scale = scale;
            self.atlas = Atlas::default();
            self.layers.clear();
        }
    }

    /// Call when the browser may have dropped the canvases, and then [`Painter::resize`].
    pub fn start_afresh(&mut self) {
        free(&self.surface.canvas);
        self.scale = 0.0;
    }

    /// Paints a frame with this point of the field at the canvas's top left corner.
    pub fn paint(&mut self, draws: &[Draw], origin: Vec2) {
        self.atlas.make_room();
        self.paint_onto(&self.surface.clone(), draws, (origin * -self.scale).round(), false);
        // A picture that only this list still holds will not be drawn again.
        self.layers.retain(|(picture, _)| Rc::strong_count(picture) > 1);
    }

    /// The same for a picture that will stand, keeping nothing for a next frame.
    pub fn paint_once(&mut self, draws: &[Draw], origin: Vec2) {
        self.paint_onto(&self.surface.clone(), draws, (origin * -self.scale).round(), true);
        self.atlas = Atlas::default();
        self.layers = Vec::new();
    }

    fn paint_onto(&mut self, target: &Surface, draws: &[Draw], shift: Vec2, is_painted_once: bool) {
        let scale = self.scale;
        // Art that is painted once may as well be exact; only small plain art comes in thousands.
        let as_vector = |sprite: &Sprite| is_painted_once && !atlas::is_plain(sprite, scale);
        // Baking comes first: a page that changes between two copies is itself copied whole.
        let mut cells = Vec::with_capacity(draws.len());
        for draw in draws {
            match draw {
                Draw::Sprite(sprite) if !as_vector(sprite) => {
                    cells.push(self.atlas.cell(sprite, scale))
                }
                Draw::Layer(layer, _) => {
                    self.baked(layer);
                }
                _ => {}
            }
        }
        let mut cells = cells.into_iter();
        let mut opacity = 1.0;
        let field = Placement { at: shift, angle: 0.0, scale: Vec2::splat(scale) };
        for draw in draws {
            let wanted =
                if let Draw::Sprite(sprite) = draw { sprite.opacity.min(1.0) } else { 1.0 };
            if wanted != opacity {
                opacity = wanted;
                target.context.set_global_alpha(opacity.max(0.0).into());
            }
            match draw {
                Draw::Sprite(sprite) if as_vector(sprite) => {
                    let Sprite { art, at, angle, size, stretch, tint, .. } = *sprite;
                    let place =
                        Placement { at: shift + at * scale, angle, scale: stretch * size * scale };
                    for part in art.parts {
                        target.part(part, tint, place);
                    }
                }
                Draw::Sprite(sprite) => {
                    if let Some(cell) = cells.next() {
                        self.atlas.copy(&cell, sprite, target, shift + sprite.at * scale);
                    }
                }
                Draw::Part(part) => target.part(part, Color::WHITE, field),
                Draw::Lines(points, paint) => target.lines(points, *paint, field),
                Draw::Label(label) => target.label(label, field),
                Draw::Layer(layer, at) => {
                    let source = self.baked(layer);
                    let at = (shift + *at * scale).round();
                    target.copy(&source, Vec2::ZERO, source.size(), at);
                }
            }
        }
        target.context.set_global_alpha(1.0);
    }

    fn baked(&mut self, Layer(picture): &Layer) -> Surface {
        // A restart or a seek makes the same scenery afresh, and baking it takes several frames.
        let is_same = |known: &Rc<Picture>| {
            Rc::ptr_eq(known, picture) || (Rc::strong_count(known) == 1 && known == picture)
        };
        if let Some((known, surface)) = self.layers.iter_mut().find(|(known, _)| is_same(known)) {
            *known = picture.clone();
            return surface.clone();
        }
        let exact = picture.size * self.scale;
        let mut surface = Surface::new(exact.ceil(), picture.opaque);
        self.paint_onto(&surface, &picture.draws, Vec2::ZERO, true);
        if picture.opaque {
            // The last row and column are only partly covered, and would show as a dark seam.
            let whole = Surface::new(exact.ceil(), true);
            for shift in [Vec2::ONE, Vec2::X, Vec2::Y, Vec2::ZERO] {
                whole.copy(&surface, Vec2::ZERO, exact.floor(), shift);
            }
            surface = whole;
        }
        self.layers.push((picture.clone(), surface.clone()));
        surface
    }
}
