//! One field among several, under its player's name.

use super::colour;
use crate::{
    platform::{
        canvas::Painter,
        dom::{self, Element},
    },
    ui::field::FieldCanvas,
};
use maud::{Markup, html};
use nearmiss_api::rooms::SeatId;
use nearmiss_client::{Camera, Follow, Runner, score_bar};
use nearmiss_games::Unit;
use nearmiss_sim::{Vec2, geometry::Rect, vec2};
use nearmiss_stage::{Pen, ScoreBar};

/// In CSS px, between two tiles.
const GAP: f32 = 10.0;
/// The score bar is laid out this wide, and is this many captions high.
const BAR_WIDTH: f32 = 290.0;
const BAR_HEIGHT: f32 = 1.35;
const BAR_EVERY_SECONDS: f32 = 0.1;

pub struct FieldTile {
    pub canvas: FieldCanvas,
    pub element: Element,
    selector: String,
    bar: Option<ScoreCanvas>,
    caption: String,
}

struct ScoreCanvas {
    painter: Painter,
    unit: Unit,
    width: f32,
    shown: ScoreBar,
    seconds_since_update: f32,
}

/// The height of a name, which grows with the screen.
fn caption_height() -> f32 {
    (dom::window_size().min_element() / 30.0).max(24.0).round()
}

impl FieldTile {
    /// `extra` lies over it.
    pub fn markup(index: usize, extra: &Markup) -> Markup {
        html! { figure.tile #{ "tile-" (index) } { figcaption {} canvas.meter aria-hidden="true" hidden {} canvas.field aria-hidden="true" {} p.said {} (extra) } }
    }

    /// The space that a tile takes beside its field.
    pub fn margin(has_bar: bool) -> Vec2 {
        let captions_high = if has_bar { 1.0 + BAR_HEIGHT } else { 1.0 };
        vec2(GAP, GAP + caption_height() * captions_high)
    }

    /// With a `unit`, it has a score bar.
    pub fn new(index: usize, unit: Option<Unit>) -> Self {
        let selector = format!("#tile-{index}");
        let canvas = |class: &str| dom::get(&format!("{selector} .{class}"));
        dom::flag(&canvas("meter"), "hidden", unit.is_none());
        let bar = |unit| ScoreCanvas {
            painter: Painter::new(canvas("meter"), false),
            unit,
            width: 0.0,
            shown: ScoreBar::default(),
            seconds_since_update: 0.0,
        };
        Self {
            canvas: FieldCanvas::new(canvas("field")),
            element: dom::get(&selector),
            bar: unit.map(bar),
            caption: String::new(),
            selector,
        }
    }

    pub fn fit(&mut self, cell: Rect, Runner { run, scene, .. }: &Runner, may_follow: bool) {
        let margin = Self::margin(self.bar.is_some());
        let has_map = !scene.small_map(run).draws.is_empty();
        let follow = if may_follow && has_map { Follow::IfTiny } else { Follow::Never };
        let mut camera = Camera::fit(run.field(), cell.half * 2.0 - margin, follow);
        camera.follow(run.player(), 1.0);
        let size = camera.view * camera.zoom;
        dom::place(&self.element, Rect::around(cell.centre, (size + margin - GAP).floor()));
        dom::style(&self.element, "--caption", &dom::px(caption_height()));
        self.canvas.fit(camera, size.floor());
        if let Some(bar) = &mut self.bar {
            let height = caption_height() * BAR_HEIGHT;
            let scale = (height / ScoreBar::ROW_HEIGHT).min(size.x / BAR_WIDTH);
            bar.painter.resize(vec2(size.x, height).floor(), scale);
            bar.width = size.x / scale;
            bar.paint();
        }
    }

    /// Call when the browser may have dropped the canvases, and then [`FieldTile::fit`].
    pub fn start_afresh(&mut self) {
        self.canvas.painter.start_afresh();
        if let Some(bar) = &mut self.bar {
            bar.painter.start_afresh();
        }
    }

    pub fn caption(&mut self, seat: SeatId, words: Markup) {
        let words = words.into_string();
        if self.caption != words {
            let caption = dom::get(&format!("{} figcaption", self.selector));
            dom::restyle(&caption, &colour(seat));
            caption.set_inner_html(&words);
            self.caption = words;
        }
    }

    /// Shows a few words for a moment.
    pub fn say(&self, words: &str) {
        dom::render(&format!("{} .said", self.selector), &html! { span { (words) } });
    }

    pub fn draw(&mut self, runner: &Runner, seconds: f32) {
        self.canvas.draw(runner, seconds);
        let Some(bar) = &mut self.bar else { return };
        bar.seconds_since_update += seconds;
        if bar.seconds_since_update >= BAR_EVERY_SECONDS {
            let figures = score_bar(&runner.run, bar.unit, None, bar.shown.lives.is_some());
            bar.seconds_since_update = 0.0;
            if bar.shown != figures {
                bar.shown = figures;
                bar.paint();
            }
        }
    }
}

impl ScoreCanvas {
    fn paint(&mut self) {
        let mut pen = Pen::default();
        self.shown.draw_row(&mut pen, self.width);
        self.painter.surface.clear();
        self.painter.paint(&pen.draws, Vec2::ZERO);
    }
}
