//! A run on the screen, live or replayed: its canvas, its score bar and its sound.

use super::{
    hud::Hud,
    words::{fill, say},
};
use crate::platform::{
    audio::Audio,
    canvas::Painter,
    dom::{self, Element},
};
use maud::{Markup, html};
use nearmiss_client::{Camera, Phase, Picture, Show};
use nearmiss_games::{Entry, Listing, Mode};
use nearmiss_sim::Vec2;
use nearmiss_stage::{Color, Cue, Impact, Paint, Pen};

/// Changing text costs as much as drawing the field, and nobody reads faster than this.
const TEXT_EVERY_SECONDS: f32 = 0.08;
/// In CSS px.
const SMALL_MAP_SIDE: f32 = 96.0;

pub struct Field {
    pub painter: Painter,
    pub camera: Camera,
    /// For a field that has one. It shows while the camera follows.
    small_map: Option<Painter>,
    /// Where the player was in the last frame.
    player: Vec2,
    run: Element,
    hud: Hud,
    pen: Pen,
    shake: Vec2,
    since_text: f32,
}

pub fn markup(game: &Listing) -> Markup {
    html! {
        #arena data-sized {
            #run tabindex="-1" { canvas role="img" aria-label=(say(&game.name)) {} }
            canvas #small-map aria-hidden="true" hidden {}
            #notice role="status" {}
        }
    }
}

/// Shows a few words over the field.
pub fn notice(words: &str) {
    dom::render("#notice", &html! { p { (words) } });
}

pub fn clear_notice() {
    dom::write("#notice", "");
}

/// Passes the scene's cues to the speakers and the page, and returns those for the hand.
pub fn perform(
    entry: &Entry,
    Show { run, scene }: &mut Show,
    audio: &mut dyn Audio,
) -> Vec<Impact> {
    let mut impacts = Vec::new();
    for cue in scene.take_cues() {
        match cue {
            Cue::Sound(sound, semitones) => audio.play(sound, semitones),
            Cue::Notice(words, number) => notice(&fill(words, &[&number])),
            Cue::Buzz(impact) => impacts.push(impact),
        }
    }
    if !run.is_over() {
        audio.hold(scene.held_sound());
        audio.continue_tune(entry.tune, scene.pressure(run));
    }
    impacts
}

impl Field {
    /// Takes over the elements of [`markup`] and of the score bar.
    pub fn new(mode: &'static Mode, picture: &Picture) -> Self {
        let Show { run, scene } = picture.show;
        let has_map = !scene.small_map(run).draws.is_empty();
        let mut field = Self {
            painter: Painter::new(dom::get("#run canvas"), true),
            camera: Camera::fit(run.field(), Vec2::ONE, false),
            small_map: has_map.then(|| Painter::new(dom::get("#small-map"), true)),
            player: run.player(),
            run: dom::get("#run"),
            hud: Hud::new(mode),
            pen: Pen::default(),
            shake: Vec2::ZERO,
            since_text: 0.0,
        };
        field.fit();
        field.describe(picture);
        field
    }

    /// Makes all that scripts read of `#run` exact (see docs/reference.md), and the score bar too.
    pub fn describe(&mut self, picture: &Picture) {
        self.write_counts(picture);
        self.hud.update(picture);
        dom::set(&self.run, "data-seed", &picture.seed.to_string());
        dom::set(&self.run, "data-digest", &format!("{:016x}", picture.show.run.digest()));
        dom::set(&self.run, "data-phase", picture.phase.name());
        dom::set(&dom::get(".game"), "data-state", picture.phase.name());
    }

    /// Makes the field as large as the room for it, and paints the last frame again.
    pub fn fit(&mut self) {
        let (field, room) = (self.camera.field, dom::size(&dom::get("#arena")));
        self.camera = Camera::fit(field, room, self.small_map.is_some());
        self.camera.follow(self.player, 1.0);
        self.painter.resize(self.camera.view * self.camera.zoom, self.camera.zoom);
        self.painter.paint(&self.pen.draws, self.camera.origin);
        if let Some(map) = &mut self.small_map {
            let zoom = SMALL_MAP_SIDE / field.max_element();
            map.resize(field * zoom, zoom);
            dom::flag(&map.surface.canvas, "hidden", !self.camera.is_following());
        }
    }

    pub fn repaint(&mut self) {
        self.painter.start_afresh();
        self.small_map.iter_mut().for_each(Painter::start_afresh);
        self.fit();
    }

    /// Draws a frame, `seconds` after the last. Returns whether it brought the text up to date.
    pub fn draw(&mut self, picture: &Picture, seconds: f32) -> bool {
        let Show { run, scene } = picture.show;
        let ghost = picture.ghost.map(|ghost| (&ghost.scene, &ghost.run));
        scene.draw(run, picture.toward_next, ghost, &mut self.pen);
        self.player = run.player();
        self.camera.follow(self.player, seconds);
        self.painter.paint(&self.pen.draws, self.camera.origin);
        self.write_counts(picture);

        let is_still = picture.phase == Phase::Paused;
        let shake = if is_still { Vec2::ZERO } else { (scene.shake() * self.camera.zoom).round() };
        if std::mem::replace(&mut self.shake, shake) != shake {
            dom::translate(&self.painter.surface.canvas, shake);
        }

        self.since_text += seconds;
        let is_text_due = self.since_text >= TEXT_EVERY_SECONDS || picture.phase != Phase::Playing;
        if is_text_due {
            self.since_text = 0.0;
            self.hud.update(picture);
            self.draw_small_map(picture.show);
        }
        is_text_due
    }

    fn draw_small_map(&mut self, Show { run, scene }: &Show) {
        let Camera { origin, view, field, zoom } = self.camera;
        if let Some(map) = self.small_map.as_mut().filter(|_| self.camera.is_following()) {
            let mut pen = scene.small_map(run);
            let line = field.max_element() / SMALL_MAP_SIDE;
            pen.rect(origin, view, 0.0, Paint::Stroke(Color::WHITE, line));
            map.paint(&pen.draws, Vec2::ZERO);
            let is_near = (origin + view - self.player).max_element() * zoom < 1.5 * SMALL_MAP_SIDE;
            dom::class(&map.surface.canvas, "aside", is_near);
        }
    }

    /// Unlike text, attributes cost no layout.
    fn write_counts(&self, Picture { show: Show { run, .. }, .. }: &Picture) {
        dom::set(&self.run, "data-tick", &run.tick().to_string());
        dom::set(&self.run, "data-score", &run.status().score.to_string());
    }
}
