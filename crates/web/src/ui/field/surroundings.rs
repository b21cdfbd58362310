//! The scenery beyond the field, on a canvas behind everything. It is painted once for each look.

use crate::platform::{canvas::Painter, dom};
use nearmiss_client::{Layout, Runner};
use nearmiss_stage::{Surround, heat};

/// It is meant to be softer than the field, so a dense screen need not paint it in full.
const MOST_DENSITY: f32 = 1.5;

pub struct Surroundings {
    painter: Painter,
    /// The look that is painted, once one is. A scene with no surroundings has the look `None`.
    look: Option<Option<usize>>,
    heat: u32,
    is_in_fever: bool,
}

impl Surroundings {
    pub fn new() -> Self {
        let mut painter = Painter::new(dom::get("#world"), true);
        painter.most_density = MOST_DENSITY;
        Self { painter, look: None, heat: 0, is_in_fever: false }
    }

    pub fn forget(&mut self) {
        self.look = None;
    }

    pub fn update(&mut self, Runner { run, scene, .. }: &Runner, layout: &Layout) {
        let look = scene.look(run);
        let heat = (heat(run) * 100.0) as u32;
        if self.heat != heat {
            self.heat = heat;
            dom::style(&dom::get(".game"), "--heat", &format!("{heat}%"));
        }
        let is_in_fever = run.status().journey.is_some_and(|it| it.fever.is_on());
        if self.is_in_fever != is_in_fever {
            self.is_in_fever = is_in_fever;
            dom::class(&dom::get(".game"), "fever", is_in_fever);
        }
        if self.look == Some(look) {
            return;
        }
        self.look = Some(look);
        dom::flag(&self.painter.surface.canvas, "hidden", look.is_none());
        let window = dom::bounds(&dom::get(".game"));
        let arena = dom::bounds(&dom::get("#arena"));
        let zoom = layout.camera.zoom;
        let field = layout.field.half * 2.0 / layout.camera.zoom;
        let corner = arena.centre - arena.half + layout.field.centre - layout.field.half;
        let min = (window.centre - window.half - corner) / zoom;
        let around = Surround::new(min, min + window.half * 2.0 / zoom, field);
        self.painter.start_afresh();
        self.painter.resize(window.half * 2.0, zoom);
        self.painter.paint_once(&scene.surroundings(run, around).draws, min);
    }
}
