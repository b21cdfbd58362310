//! The score bar: art on a small canvas, and the same figures as text for screen readers.

use crate::{
    platform::{canvas::Painter, dom},
    ui::words::{self, fill},
};
use maud::{Markup, html};
use nearmiss_client::{Layout, RunView, score_bar};
use nearmiss_games::Mode;
use nearmiss_sim::Vec2;
use nearmiss_stage::{Pen, ScoreBar, Text, text};

static SECONDS_LEFT: Text = text("{0} s left", "还剩 {0} 秒");

pub struct Hud {
    mode: &'static Mode,
    painter: Painter,
    /// The width of the row; a column has none.
    row_width: Option<f32>,
    scale: f32,
    shown: ScoreBar,
    stage: Option<String>,
}

pub fn markup() -> Markup {
    html! {
        .figures {
            canvas #bar aria-hidden="true" {}
            span #stage {}
            p.unseen { b #score {} " " span #lead {} " " span #multiplier {} " " span #lives {} " " span #clock {} }
        }
    }
}

impl Hud {
    pub fn new(mode: &'static Mode) -> Self {
        let painter = Painter::new(dom::get("#bar"), false);
        Self { mode, painter, row_width: None, scale: 1.0, shown: ScoreBar::default(), stage: None }
    }

    /// `is_lost` says that the browser may have dropped the canvas.
    pub fn fit(&mut self, layout: &Layout, is_lost: bool) {
        if is_lost {
            self.painter.start_afresh();
        }
        self.row_width =
            if layout.is_beside { None } else { Some(2.0 * layout.bar.half.x / layout.bar_scale) };
        self.scale = layout.bar_scale;
        dom::place(&dom::get(".figures"), layout.bar);
        self.painter.resize(layout.bar.half * 2.0, layout.bar_scale);
        self.paint();
    }

    pub fn update(&mut self, run_view: &RunView) {
        let run = &run_view.runner.run;
        let bar = score_bar(run, self.mode.unit, run_view.rival, self.shown.lives.is_some());
        if bar != self.shown {
            self.shown = bar;
            self.paint();
        }
        let stage = words::stage(self.mode, run.status());
        if stage != self.stage {
            dom::write("#stage", stage.as_deref().unwrap_or_default());
            self.stage = stage;
        }
    }

    /// Changing text costs as much as drawing the field, so this is done seldom.
    pub fn write(&self, run_view: &RunView) {
        let ScoreBar { lead, streak, lives, journey, .. } = &self.shown;
        dom::write("#score", &words::score(self.mode.unit, run_view.runner.run.status().score));
        dom::write("#lead", &lead.as_deref().unwrap_or_default().replace('-', "−"));
        dom::write(
            "#multiplier",
            &streak.map(|(multiplier, _)| format!("×{multiplier}")).unwrap_or_default(),
        );
        dom::write("#lives", &lives.map(|it| fill(&words::LIVES, &[&it])).unwrap_or_default());
        let seconds = journey.and_then(|journey| journey.seconds_left);
        let clock = seconds.map(|seconds| fill(&SECONDS_LEFT, &[&seconds]));
        dom::write("#clock", &clock.unwrap_or_default());
    }

    fn paint(&mut self) {
        let mut pen = Pen::default();
        pen.set_zoom(self.scale);
        match self.row_width {
            Some(width) => self.shown.draw_row(&mut pen, width),
            None => self.shown.draw_column(&mut pen),
        }
        self.painter.surface.clear();
        self.painter.paint(&pen.draws, Vec2::ZERO);
    }
}
