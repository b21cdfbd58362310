//! A run on the screen, live or replayed: its canvas, its score bar and its sound.
//!
//! [`Layout`] places three canvases. The field is painted on every frame, and the score bar up to
//! twelve times a second. The scenery around them is painted once for each look and size of window.
//!
//! Without a GPU, anything see-through over a canvas is blended on every frame, and changing text
//! costs as much as drawing the field. So nothing covers the field during play.

mod canvas;
mod hud;
mod surroundings;

pub use canvas::FieldCanvas;

use super::{
    action::{Common, code},
    icons, widgets,
    words::{self, fill, say},
};
use crate::platform::{
    audio::Audio,
    canvas::Painter,
    device,
    dom::{self, Element},
};
use hud::Hud;
use maud::{Markup, html};
use nearmiss_client::{Camera, Follow, Layout, Pace, Phase, RunView, Runner};
use nearmiss_games::{Entry, Listing, Mode, Touch};
use nearmiss_sim::{Vec2, geometry::Rect};
use nearmiss_stage::{Color, Cue, Impact, Paint, Pen};
use surroundings::Surroundings;

/// Nobody reads figures faster than this, and a screen reader is slower still.
const FIGURES_EVERY_SECONDS: f32 = 0.08;
const TEXT_EVERY_FIGURES: u32 = 12;
/// In CSS px.
const SMALL_MAP_SIDE: f32 = 96.0;

pub struct Field {
    pub canvas: FieldCanvas,
    pub layout: Layout,
    /// Whether it is played by thumbs that suit an upright field.
    pub may_turn: bool,
    is_close_up: bool,
    /// For a field that has one. It shows while the field is too large for the screen.
    small_map: Option<Painter>,
    /// Where the player was in the last frame.
    player: Vec2,
    run: Element,
    hud: Hud,
    surroundings: Surroundings,
    shake: Vec2,
    since_figures: f32,
    figures_shown: u32,
}

/// The whole playing screen. `tools` go in the top corners, and `rest` beside or below the field.
pub fn markup(game: &Listing, class: &str, tools: &Markup, rest: &Markup) -> Markup {
    html! {
        .game.(class) data-surface[class == "playing"] data-style=(widgets::palette(game)) {
            canvas #world aria-hidden="true" hidden {}
            .stage {
                #arena data-sized {
                    header.bar { (tools) }
                    #run tabindex="-1" { canvas role="img" aria-label=(say(&game.name)) {} }
                    canvas #small-map aria-hidden="true" hidden {}
                    (hud::markup())
                    #notice role="status" {}
                    #caption.unseen aria-live="polite" {}
                }
                (rest)
            }
            #dialog {}
        }
    }
}

/// The buttons for the sound and the full screen.
pub fn switches() -> Markup {
    html! {
        button.tool.mute data-do=(code(&Common::Mute)) title=(say(&words::SOUND)) {
            span role="img" aria-label=(say(&words::MUTE)) { (icons::SOUND) }
            span role="img" aria-label=(say(&words::UNMUTE)) { (icons::MUTED) }
        }
        @if device::can_fill_screen() {
            (widgets::tool("fullscreen", &Common::FullScreen, &icons::FULL_SCREEN, &words::FULL_SCREEN))
        }
    }
}

/// Shows a few words beside the field.
pub fn notice(words: &str) {
    dom::render("#notice", &html! { p { (words) } });
}

pub fn clear_notice() {
    dom::write("#notice", "");
}

/// Passes the scene's cues to the speakers and the page, and returns those for the hand.
pub fn perform(
    entry: &Entry,
    Runner { run, scene, .. }: &mut Runner,
    audio: &mut dyn Audio,
) -> Vec<Impact> {
    if !run.is_over() {
        audio.continue_tune(entry.id, scene.pressure(run), scene.variation());
        audio.hold(scene.held_sound());
    }
    let mut impacts = Vec::new();
    for cue in scene.take_cues() {
        match cue {
            Cue::Sound(sound, steps, detune) => audio.play(sound, steps, detune),
            Cue::Notice(words, number) => notice(&fill(words, &[&number])),
            Cue::Caption(words) => dom::write("#caption", say(words)),
            Cue::Buzz(impact) => impacts.push(impact),
        }
    }
    impacts
}

impl Field {
    /// Takes over the elements of [`markup`].
    pub fn new(mode: &'static Mode, run_view: &RunView) -> Self {
        let Runner { run, scene, .. } = run_view.runner;
        let has_map = !scene.small_map(run).draws.is_empty();
        let mut field = Self {
            canvas: FieldCanvas::new(dom::get("#run canvas")),
            layout: Layout::of(run.field(), Vec2::ONE, Follow::Never, false),
            may_turn: mode.touch == Touch::SteerAndThrust && device::is_held_in_hand(),
            is_close_up: scene.is_close_up(run),
            small_map: if has_map {
                Some(Painter::new(dom::get("#small-map"), true))
            } else {
                None
            },
            player: run.player(),
            run: dom::get("#run"),
            hud: Hud::new(mode),
            shake: Vec2::ZERO,
            surroundings: Surroundings::new(),
            since_figures: 0.0,
            figures_shown: 0,
        };
        field.lay_out(false);
        field.describe(run_view);
        field
    }

    /// Makes all that scripts read of `#run` exact (see docs/reference.md), and the score bar too.
    pub fn describe(&mut self, run_view: &RunView) {
        self.write_counts(run_view);
        self.hud.update(run_view);
        self.hud.write(run_view);
        dom::set(&self.run, "data-seed", &run_view.seed.to_string());
        dom::set(&self.run, "data-digest", &format!("{:016x}", run_view.runner.run.digest()));
        dom::set(&self.run, "data-phase", run_view.phase.name());
        dom::set(&dom::get(".game"), "data-state", run_view.phase.name());
    }

    /// Makes the field as large as the space for it, and paints the last frame again.
    pub fn fit(&mut self, runner: &Runner) {
        self.lay_out(false);
        self.surroundings.forget();
        // The first frame does not wait for the surroundings.
        if self.canvas.has_drawn() {
            self.surroundings.update(runner, &self.layout);
        }
    }

    pub fn repaint(&mut self, runner: &Runner) {
        self.canvas.painter.start_afresh();
        if let Some(painter) = &mut self.small_map {
            painter.start_afresh();
        }
        self.lay_out(true);
        self.surroundings.forget();
        self.surroundings.update(runner, &self.layout);
    }

    /// Call on each frame of play. `now` is a stopwatch's, in milliseconds.
    pub fn keep_pace(&mut self, pace: &mut Pace, now: f64, runner: &mut Runner) {
        pace.note_frame(now);
        runner.scene.set_thrifty(pace.is_thrifty());
        self.canvas.set_sharpness(pace.sharpness());
    }

    fn lay_out(&mut self, is_lost: bool) {
        let window = dom::window_size();
        let game = dom::get(".game");
        let is_turned = self.may_turn && window.y > window.x;
        dom::class(&game, "turned", is_turned);
        let field = self.layout.camera.field;
        let space = dom::size(&dom::get("#arena"));
        let follow = Follow::of(self.is_close_up, self.small_map.is_some());
        self.layout = Layout::of(field, space, follow, is_turned);
        let Layout { camera, field: shown, is_beside, bar_scale, .. } = &mut self.layout;
        camera.follow(self.player, 1.0);
        dom::class(&game, "beside", *is_beside);
        dom::style(&game, "--unit", &dom::px(*bar_scale));
        dom::place(&self.run, *shown);
        // Notices keep to the space on the field's left, or above it.
        let corner = shown.centre - shown.half;
        let far = if *is_beside { space.with_x(corner.x) } else { space.with_y(corner.y) };
        dom::place(&dom::get("#notice"), Rect::between(Vec2::ZERO, far));
        self.canvas.pen.is_turned = is_turned;
        self.canvas.pen.set_zoom(camera.zoom);
        self.canvas.fit(*camera, camera.view * camera.zoom);
        if let Some(map) = &mut self.small_map {
            let zoom = SMALL_MAP_SIDE / field.max_element();
            map.resize(field * zoom, zoom);
            dom::flag(&map.surface.canvas, "hidden", self.is_close_up || !camera.is_following());
        }
        self.hud.fit(&self.layout, is_lost);
    }

    /// Draws a frame, `seconds` after the last. Returns whether it brought the figures up to date.
    pub fn draw(&mut self, run_view: &RunView, seconds: f32) -> bool {
        self.draw_under(run_view, seconds, &|_| {})
    }

    /// The same, with whatever `over` draws on top.
    pub fn draw_under(
        &mut self,
        run_view: &RunView,
        seconds: f32,
        over: &dyn Fn(&mut Pen),
    ) -> bool {
        let Runner { run, scene, .. } = run_view.runner;
        self.player = run.player();
        if self.is_close_up != scene.is_close_up(run) {
            self.is_close_up = !self.is_close_up;
            self.fit(run_view.runner);
        }
        if self.canvas.has_drawn() || run_view.phase != Phase::Ready {
            self.surroundings.update(run_view.runner, &self.layout);
        }
        self.canvas.draw_with(run_view.runner, run_view.ghost, over, seconds);
        self.write_counts(run_view);
        self.show_shake(run_view);
        self.update_figures(run_view, seconds)
    }

    fn show_shake(&mut self, run_view: &RunView) {
        let scene = &run_view.runner.scene;
        let is_still = run_view.phase == Phase::Paused;
        let shake =
            if is_still { Vec2::ZERO } else { (scene.shake() * self.layout.camera.zoom).round() };
        if self.shake != shake {
            self.shake = shake;
            dom::translate(&self.canvas.painter.surface.canvas, shake);
        }
    }

    /// Returns whether they were due.
    fn update_figures(&mut self, run_view: &RunView, seconds: f32) -> bool {
        self.since_figures += seconds;
        let is_playing = run_view.phase == Phase::Playing;
        let are_due = self.since_figures >= FIGURES_EVERY_SECONDS || !is_playing;
        if are_due {
            self.since_figures = 0.0;
            self.figures_shown += 1;
            self.hud.update(run_view);
            self.draw_small_map(run_view.runner);
            if self.figures_shown.is_multiple_of(TEXT_EVERY_FIGURES)
                || run_view.phase == Phase::Paused
            {
                self.hud.write(run_view);
            }
        }
        are_due
    }

    fn draw_small_map(&mut self, Runner { run, scene, .. }: &Runner) {
        let camera @ Camera { origin, view, field, zoom, .. } = self.canvas.camera();
        if camera.is_following()
            && !self.is_close_up
            && let Some(map) = &mut self.small_map
        {
            let mut pen = scene.small_map(run);
            let line = field.max_element() / SMALL_MAP_SIDE;
            pen.rect(origin, view, 0.0, Paint::Stroke(Color::WHITE, line));
            map.paint(&pen.draws, Vec2::ZERO);
            let is_near = (origin + view - self.player).max_element() * zoom < 1.5 * SMALL_MAP_SIDE;
            dom::class(&map.surface.canvas, "aside", is_near);
        }
    }

    /// Unlike text, attributes cost no layout.
    fn write_counts(&self, RunView { runner: Runner { run, .. }, .. }: &RunView) {
        dom::set(&self.run, "data-tick", &run.tick().to_string());
        dom::set(&self.run, "data-score", &run.status().score.to_string());
    }
}
