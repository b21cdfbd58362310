//! The one widget that paints a run: on the playing screen, on a tile of a wall, or on a card.

use crate::platform::{canvas::Painter, dom::Element};
use nearmiss_client::{Camera, Follow, Runner};
use nearmiss_sim::Vec2;
use nearmiss_stage::Pen;

pub struct FieldCanvas {
    pub painter: Painter,
    /// It holds the last frame, to paint again after a change of size.
    pub pen: Pen,
    camera: Camera,
    /// In CSS px.
    size: Vec2,
}

impl FieldCanvas {
    pub fn new(canvas: Element) -> Self {
        Self {
            painter: Painter::new(canvas, true),
            pen: Pen::default(),
            camera: Camera::fit(Vec2::ONE, Vec2::ONE, Follow::Never),
            size: Vec2::ONE,
        }
    }

    pub fn camera(&self) -> Camera {
        self.camera
    }

    pub fn has_drawn(&self) -> bool {
        !self.pen.draws.is_empty()
    }

    /// Makes it `size` CSS px, seen through this camera, and paints the last frame again.
    pub fn fit(&mut self, camera: Camera, size: Vec2) {
        self.camera = camera;
        self.size = size;
        self.painter.resize(size, camera.zoom);
        self.painter.paint(&self.pen.draws, camera.origin);
    }

    /// See [`nearmiss_client::Pace::sharpness`].
    pub fn set_sharpness(&mut self, sharpness: f32) {
        if self.painter.sharpness != sharpness {
            self.painter.sharpness = sharpness;
            self.fit(self.camera, self.size);
        }
    }

    /// Draws a frame, `seconds` after the last.
    pub fn draw(&mut self, runner: &Runner, seconds: f32) {
        self.draw_with(runner, None, &|_| {}, seconds);
    }

    /// The same, with a ghost, and with whatever `over` draws on top.
    pub fn draw_with(
        &mut self,
        runner: &Runner,
        ghost: Option<&Runner>,
        over: &dyn Fn(&mut Pen),
        seconds: f32,
    ) {
        let ghost = ghost.map(|ghost| (&ghost.scene, &ghost.run));
        self.camera.follow(runner.run.player(), seconds);
        self.pen.close_up = self.camera.close_up();
        runner.scene.draw(&runner.run, runner.toward_next(), ghost, &mut self.pen);
        over(&mut self.pen);
        self.painter.paint(&self.pen.draws, self.camera.origin);
    }
}
