//! A card's picture: its game being played by the ace, with a camera that follows.

use crate::platform::{
    canvas::Painter,
    dom::{self, Element},
};
use nearmiss_client::{
    AFTERMATH_SECONDS, Show, Tab,
    clock::{self, Clock},
};
use nearmiss_games::{
    Entry,
    pilot::{Pilot, Skill},
};
use nearmiss_sim::{Vec2, geometry::Rect, ticks};
use nearmiss_stage::{Comfort, Pen};

/// A card starts this far into its run, where there is something to see.
const HEAD_START: f32 = 7.0;
const LONGEST_SECONDS: f32 = 150.0;
/// The camera closes this share of its distance from the player in a second.
const CAMERA_EASE: f32 = 2.6;
/// Cards show their field no smaller than this, and crop it instead.
const LEAST_ZOOM: f32 = 0.5;

pub struct Demo {
    entry: &'static Entry,
    window: Element,
    painter: Painter,
    pen: Pen,
    flight: Option<Flight>,
    /// How much of the field shows, and the top left corner of that, in field px.
    view: Vec2,
    origin: Vec2,
}

struct Flight {
    show: Show,
    pilot: Pilot,
    clock: Clock,
    since_end: f32,
}

impl Demo {
    pub fn new(entry: &'static Entry) -> Self {
        let window = dom::get(&format!("#window-{}", entry.id));
        let painter = Painter::new(dom::get(&format!("#window-{} canvas", entry.id)), true);
        Self {
            entry,
            window,
            painter,
            pen: Pen::default(),
            flight: None,
            view: Vec2::ZERO,
            origin: Vec2::ZERO,
        }
    }

    pub fn fit(&mut self) {
        let Some(flight) = &self.flight else { return };
        let size = dom::size(&self.window).max(Vec2::ONE);
        let zoom = (size / flight.show.run.field()).max_element().max(LEAST_ZOOM);
        self.view = size / zoom;
        self.painter.resize(size.ceil(), zoom);
        self.origin = self.framing();
        self.painter.paint(&self.pen.draws, self.origin);
    }

    pub fn repaint(&mut self) {
        self.painter.start_afresh();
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
    pub fn frame(
        &mut self,
        tab: &Tab,
        comfort: Comfort,
        seconds: Option<f32>,
        may_start: &mut bool,
    ) -> bool {
        match &self.flight {
            Some(_) if comfort.reduced_motion || seconds.is_none() => return false,
            Some(flight) if flight.since_end < AFTERMATH_SECONDS => {}
            _ if std::mem::take(may_start) => self.start(tab.random_seed()),
            _ => return true,
        }
        let seconds = seconds.unwrap_or(0.0).min(clock::LONGEST_FRAME);
        self.origin = self.origin.lerp(self.framing(), CAMERA_EASE * seconds);
        let Some(Flight { show, pilot, clock, since_end }) = &mut self.flight else { return false };
        for _ in 0..clock.ticks(seconds) {
            show.step(pilot.input(&show.run));
        }
        if show.run.is_over() || show.run.tick() > ticks(LONGEST_SECONDS) {
            *since_end += seconds;
        }
        show.scene.set_comfort(comfort);
        show.scene.forbid_flashes();
        show.scene.take_cues();
        show.advance(seconds, 1.0);
        show.scene.draw(&show.run, clock.toward_next(), None, &mut self.pen);
        self.painter.paint(&self.pen.draws, self.origin);
        true
    }

    fn start(&mut self, seed: u64) {
        let mut run = self.entry.start_seeded(self.entry.lead_mode(), seed);
        let mut pilot = (self.entry.pilot)(Skill::Ace.play_style(), seed);
        pilot.fly(&mut run, ticks(HEAD_START));
        self.flight = Some(Flight {
            show: Show::new(self.entry, run),
            pilot,
            clock: Clock::default(),
            since_end: 0.0,
        });
        self.pen.draws.clear();
        self.fit();
        dom::class(&self.window, "live", true);
    }

    /// The origin that shows the player, leaning toward the middle, where the action comes from.
    fn framing(&self) -> Vec2 {
        let Some(Flight { show: Show { run, .. }, .. }) = &self.flight else { return Vec2::ZERO };
        let lean = (run.field() / 2.0 - run.player()).clamp(self.view * -0.18, self.view * 0.18);
        (run.player() + lean - self.view / 2.0).min(run.field() - self.view).max(Vec2::ZERO)
    }
}
