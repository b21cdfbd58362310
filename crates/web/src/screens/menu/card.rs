//! A card's picture: a demo of its game, with a camera that follows.

use crate::{
    platform::dom::{self, Element},
    screens::Shell,
    ui::field::FieldCanvas,
};
use nearmiss_client::{Camera, Demo};
use nearmiss_games::Entry;
use nearmiss_sim::{Vec2, geometry::Rect};

pub struct Card {
    entry: &'static Entry,
    window: Element,
    canvas: FieldCanvas,
    demo: Option<Demo>,
}

impl Card {
    pub fn new(entry: &'static Entry) -> Self {
        let window = dom::get(&format!("#window-{}", entry.id));
        let canvas = FieldCanvas::new(dom::get(&format!("#window-{} canvas", entry.id)));
        Self { entry, window, canvas, demo: None }
    }

    pub fn fit(&mut self) {
        let Some(demo) = &self.demo else { return };
        let size = dom::size(&self.window).max(Vec2::ONE);
        let mut camera = Camera::fill(demo.runner.run.field(), size);
        camera.follow(demo.runner.run.player(), 1.0);
        self.canvas.fit(camera, size.ceil());
    }

    pub fn repaint(&mut self) {
        self.canvas.painter.start_afresh();
        self.fit();
    }

    pub fn is_in_sight(&self) -> bool {
        dom::bounds(&self.window).touches(Rect::between(Vec2::ZERO, dom::window_size()))
    }

    pub fn is_pointed_at(&self) -> bool {
        self.window.matches(".card:is(:hover, :focus-within) *").unwrap_or(false)
    }

    /// Without `seconds` it stands still, once it has a picture.
    /// Returns whether it wants another frame. Starting a run is slow, so one card does a frame.
    pub fn frame(&mut self, shell: &Shell, seconds: Option<f32>, may_start: &mut bool) -> bool {
        if self.demo.is_some() && (shell.comfort.reduced_motion || seconds.is_none()) {
            return false;
        }
        if self.demo.as_ref().is_none_or(Demo::has_ended) {
            if !*may_start {
                return true;
            }
            *may_start = false;
            self.start(shell.tab.random_seed());
        }
        if let Some(demo) = &mut self.demo {
            let seconds = seconds.unwrap_or(0.0);
            demo.frame(shell.comfort, seconds);
            self.canvas.draw(&demo.runner, seconds);
        }
        true
    }

    fn start(&mut self, seed: u64) {
        self.demo = Some(Demo::start(self.entry, seed));
        self.canvas.pen.draws.clear();
        self.fit();
        dom::class(&self.window, "live", true);
    }
}
