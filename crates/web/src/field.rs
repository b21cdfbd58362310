//! A run on the screen, live or replayed: its canvas, its score bar and its sound.

use crate::{
    canvas::Painter,
    dom,
    hud::Hud,
    listeners,
    shell::Shell,
    words::{fill, say},
};
use maud::{Markup, html};
use nearmiss_games::{Entry, Mode};
use nearmiss_sim::{Input, Run, Vec2};
use nearmiss_stage::{Cue, Pen, Scene};

/// How long the wreck goes on flying after the end, before the picture stands still.
pub const AFTERMATH_SECONDS: f32 = 1.1;

/// Changing text costs as much as drawing the field, and nobody reads faster than this.
const TEXT_EVERY_SECONDS: f32 = 0.08;

/// What `data-phase` says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Ready,
    Playing,
    Paused,
    Over,
}

/// A run with the scene that shows it.
pub struct Show {
    pub run: Run,
    pub scene: Scene,
}

impl Show {
    pub fn new(entry: &Entry, run: Run) -> Self {
        Self { scene: (entry.scene)(&run), run }
    }

    pub fn step(&mut self, input: Input) {
        if !self.run.is_over() {
            self.run.step(input);
            self.scene.react(&self.run);
        }
    }
}

pub struct Field {
    pub entry: &'static Entry,
    pub mode: &'static Mode,
    pub show: Show,
    /// Another run on the same seed, drawn faintly.
    pub ghost: Option<Show>,
    /// The score being raced.
    pub rival: Option<u32>,
    pub painter: Painter,
    /// CSS px to a field px.
    pub zoom: f32,
    phase: Phase,
    hud: Hud,
    pen: Pen,
    shake: Vec2,
    since_text: f32,
}

/// The colours of a game, for `data-style`.
pub fn palette(entry: &Entry) -> String {
    format!("--accent:{};--ground:{}", entry.accent.css(), entry.ground.css())
}

pub fn markup(entry: &Entry) -> Markup {
    html! {
        #arena {
            #run tabindex="-1" data-phase="ready" {
                canvas role="img" aria-label=(say(&entry.name)) {}
            }
            #notice role="status" {}
        }
    }
}

/// Shows a few words over the field.
pub fn notice(words: &str) {
    dom::get("#notice").set_inner_html(&html! { p { (words) } }.into_string());
}

impl Field {
    /// Takes over the elements of [`markup`] and of the score bar.
    pub fn new(entry: &'static Entry, mode: &'static Mode, run: Run) -> Self {
        let mut field = Self {
            entry,
            mode,
            show: Show::new(entry, run),
            ghost: None,
            rival: None,
            painter: Painter::new(dom::get("#run canvas"), true),
            zoom: 1.0,
            phase: Phase::Ready,
            hud: Hud::new(mode),
            pen: Pen::default(),
            shake: Vec2::ZERO,
            since_text: 0.0,
        };
        field.fit();
        field.set_phase(Phase::Ready);
        listeners::watch_size(&dom::get("#arena"));
        field
    }

    pub fn run(&self) -> &Run {
        &self.show.run
    }

    pub fn replace_run(&mut self, run: Run) {
        self.show = Show::new(self.entry, run);
        dom::get("#notice").set_inner_html("");
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn set_phase(&mut self, phase: Phase) {
        self.phase = phase;
        self.hud.update_attributes(&self.show.run);
        self.hud.update(&self.show.run, self.rival);
        let (run, name) =
            (dom::get("#run"), ["ready", "playing", "paused", "over"][phase as usize]);
        dom::set(&run, "data-digest", &format!("{:016x}", self.run().digest()));
        dom::set(&run, "data-phase", name);
        dom::set(&dom::get(".game"), "data-state", name);
    }

    /// Makes the field as large as the room for it, and paints the last frame again.
    pub fn fit(&mut self) {
        let (arena, size) = (dom::get("#arena"), self.run().field());
        self.zoom = (dom::size(&arena).max(Vec2::ONE) / size).min_element();
        self.painter.resize(size * self.zoom, self.zoom);
        self.painter.paint(&self.pen.draws, Vec2::ZERO);
    }

    /// Moves the effects on, and draws a frame.
    pub fn draw(&mut self, shell: &Shell, seconds: f32, speed: f32, toward_next: f32) {
        let Show { run, scene } = &mut self.show;
        scene.set_comfort(shell.comfort);
        scene.advance(run, seconds, speed);
        let ghost = self.ghost.as_ref().map(|ghost| (&ghost.scene, &ghost.run));
        scene.draw(run, toward_next, ghost, &mut self.pen);
        self.painter.paint(&self.pen.draws, Vec2::ZERO);
        self.hud.update_attributes(run);
        self.since_text += seconds;
        if self.since_text >= TEXT_EVERY_SECONDS || self.phase != Phase::Playing {
            self.since_text = 0.0;
            self.hud.update(run, self.rival);
        }

        let shake = if self.phase == Phase::Paused {
            Vec2::ZERO
        } else {
            (scene.shake() * self.zoom).round()
        };
        if std::mem::replace(&mut self.shake, shake) != shake {
            let shift = format!("{}px {}px", shake.x as i32, shake.y as i32);
            dom::style(&self.painter.surface.canvas, "translate", &shift);
        }
    }

    /// Whether the last frame brought the page's text up to date.
    pub fn wrote_text(&self) -> bool {
        self.since_text == 0.0
    }

    /// Passes the scene's cues to the speakers, the page and, in a `live` run, the hand.
    pub fn perform(&mut self, shell: &mut Shell, live: bool) {
        let Show { run, scene } = &mut self.show;
        for cue in scene.take_cues() {
            match cue {
                Cue::Sound(sound, semitones) => shell.audio.play(sound, semitones),
                Cue::Notice(words, number) => notice(&fill(words, &[&number])),
                Cue::Buzz(impact) if live => shell.buzz(impact),
                Cue::Buzz(_) => {}
            }
        }
        if !run.is_over() {
            shell.audio.hold(scene.held_sound());
            shell.audio.continue_tune(self.entry.tune, scene.pressure(run));
        }
    }
}
