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
use nearmiss_client::{Phase, Picture, Show};
use nearmiss_games::{Entry, Listing, Mode};
use nearmiss_sim::Vec2;
use nearmiss_stage::{Cue, Impact, Pen};

/// Changing text costs as much as drawing the field, and nobody reads faster than this.
const TEXT_EVERY_SECONDS: f32 = 0.08;

pub struct Field {
    pub painter: Painter,
    /// CSS px to a field px.
    pub zoom: f32,
    /// In field px.
    size: Vec2,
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
        let mut field = Self {
            painter: Painter::new(dom::get("#run canvas"), true),
            zoom: 1.0,
            size: picture.show.run.field(),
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
        self.zoom = (dom::size(&dom::get("#arena")).max(Vec2::ONE) / self.size).min_element();
        self.painter.resize(self.size * self.zoom, self.zoom);
        self.painter.paint(&self.pen.draws, Vec2::ZERO);
    }

    pub fn repaint(&mut self) {
        self.painter.start_afresh();
        self.fit();
    }

    /// Draws a frame, `seconds` after the last. Returns whether it brought the text up to date.
    pub fn draw(&mut self, picture: &Picture, seconds: f32) -> bool {
        let Show { run, scene } = picture.show;
        let ghost = picture.ghost.map(|ghost| (&ghost.scene, &ghost.run));
        scene.draw(run, picture.toward_next, ghost, &mut self.pen);
        self.painter.paint(&self.pen.draws, Vec2::ZERO);
        self.write_counts(picture);

        let is_still = picture.phase == Phase::Paused;
        let shake = if is_still { Vec2::ZERO } else { (scene.shake() * self.zoom).round() };
        if std::mem::replace(&mut self.shake, shake) != shake {
            dom::translate(&self.painter.surface.canvas, shake);
        }

        self.since_text += seconds;
        let is_text_due = self.since_text >= TEXT_EVERY_SECONDS || picture.phase != Phase::Playing;
        if is_text_due {
            self.since_text = 0.0;
            self.hud.update(picture);
        }
        is_text_due
    }

    /// Unlike text, attributes cost no layout.
    fn write_counts(&self, Picture { show: Show { run, .. }, .. }: &Picture) {
        dom::set(&self.run, "data-tick", &run.tick().to_string());
        dom::set(&self.run, "data-score", &run.status().score.to_string());
    }
}
