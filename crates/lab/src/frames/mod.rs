//! Strips of frames, to judge whether a pattern can be read without playing up to it.

mod moment;
mod svg;
mod window;

use anyhow::{Context, Result, anyhow};
use moment::{Milestone, Moment};
use nearmiss_games::{
    Entry,
    pilot::{Cheat, Pilot, Skill},
};
use nearmiss_sim::{DT, Run, Setup, Tick, Vec2, ticks, vec2};
use nearmiss_stage::{Comfort, Language, Pen, Scene};
use resvg::{tiny_skia, usvg};
use std::path::PathBuf;
use svg::Svg;

#[derive(clap::Args)]
pub struct Options {
    #[arg(value_parser = crate::game)]
    game: &'static Entry,
    /// The moments to draw, in order: seconds, or one of fever, choice, act2, act3, finale, overdue,
    /// victory, overtime and end, with any seconds after it, as in fever+2. A run that has ended
    /// goes on showing its aftermath
    #[arg(long, value_delimiter = ',', required = true, value_parser = Moment::parse)]
    at: Vec<Moment>,
    #[arg(long)]
    out: PathBuf,
    #[arg(long, default_value = "deluxe")]
    mode: String,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[arg(long, default_value_t = 0)]
    checkpoint: u8,
    #[arg(long, default_value = "ace", value_parser = crate::skill)]
    pilot: Skill,
    /// Stall, HugEdge, Circle or Milk
    #[arg(long, value_parser = cheat)]
    cheat: Option<Cheat>,
    /// Draw the whole of a window of this size, such as 390x844, and not the field alone
    #[arg(long, value_parser = size)]
    window: Option<Vec2>,
    #[arg(long)]
    chinese: bool,
    #[arg(long, default_value_t = 3)]
    columns: u32,
    /// Picture px to a field px
    #[arg(long, default_value_t = 1.0)]
    scale: f32,
    #[arg(long)]
    high_contrast: bool,
}

fn cheat(name: &str) -> Result<Cheat> {
    let is_named = |cheat: &Cheat| format!("{cheat:?}").eq_ignore_ascii_case(name);
    Cheat::ALL.into_iter().find(is_named).context("no such cheat")
}

fn size(text: &str) -> Result<Vec2> {
    let (width, height) = text.split_once('x').context("not WIDTHxHEIGHT")?;
    Ok(vec2(width.parse()?, height.parse()?))
}

/// A pilot's run with its scene.
struct Flight {
    run: Run,
    scene: Scene,
    pilot: Pilot,
    /// It goes on after the run has ended.
    elapsed: Tick,
    /// The latest milestone, and when it came.
    passed: (Milestone, Tick),
}

impl Flight {
    fn step(&mut self) {
        if !self.run.is_over() {
            self.run.step(self.pilot.input(&self.run));
            self.scene.react(&self.run);
        }
        self.scene.advance(&self.run, DT, 1.0);
        self.elapsed += 1;
    }

    fn fly_to(&mut self, Moment { after, seconds }: Moment) {
        let (latest, _) = self.passed;
        if after == Milestone::Start {
            self.passed = (after, 0);
        } else if after != latest {
            while !after.is_now(&self.run) && !self.run.is_over() {
                self.step();
            }
            self.passed = (after, self.elapsed);
        }
        let (_, from) = self.passed;
        while self.elapsed < from + ticks(seconds) {
            self.step();
        }
    }
}

pub fn run(options: &Options) -> Result<()> {
    const GUTTER: u32 = 6;
    let entry = options.game;
    let mode = entry.mode(&options.mode).context("no such mode")?;
    let setup = Setup { checkpoint: options.checkpoint, ..Setup::seeded(options.seed) };
    let run = entry.start(mode, &setup).map_err(|error| anyhow!("{error:?}"))?;
    let mut scene = (entry.scene)(&run);
    scene.set_comfort(Comfort { high_contrast: options.high_contrast, reduced_motion: false });
    let mut pilot = (entry.pilot)(options.pilot.play_style(), options.seed);
    if let Some(cheat) = options.cheat {
        pilot.try_cheat(cheat);
    }
    let size = options.window.unwrap_or(run.field());
    let mut flight = Flight { run, scene, pilot, elapsed: 0, passed: (Milestone::Start, 0) };

    let fonts = usvg::FontdbResolver::system();
    let resolvers = usvg::Resolvers { font: &fonts, ..Default::default() };
    let language = if options.chinese { Language::Chinese } else { Language::English };
    let width = (size.x * options.scale) as u32;
    let height = (size.y * options.scale) as u32;
    let count = options.at.len() as u32;
    let columns = options.columns.min(count);
    let rows = count.div_ceil(options.columns);
    let mut sheet = blank(columns * (width + GUTTER), rows * (height + GUTTER))?;
    for (index, &moment) in (0..).zip(&options.at) {
        flight.fly_to(moment);
        let Flight { run, scene, .. } = &flight;
        let mut pen = Pen::default();
        scene.draw(run, 1.0, None, &mut pen);
        let status = run.status();
        println!(
            "{:.1} s: {} draws, score {}, {:?}",
            nearmiss_sim::seconds(run.tick()),
            pen.draws.len(),
            status.score,
            status.outcome
        );
        let mut svg = Svg::new(language);
        match options.window {
            Some(window) => window::draw(run, scene, mode, window, &mut svg),
            None => svg.draws(&pen.draws),
        }
        let tree = usvg::Tree::from_str(&svg.document(size), &Default::default(), &resolvers)?;
        let mut frame = blank(width, height)?;
        let scale = tiny_skia::Transform::from_scale(options.scale, options.scale);
        resvg::render(&tree, scale, &mut frame.as_mut());
        let left = index % columns * (width + GUTTER);
        let top = index / columns * (height + GUTTER);
        let paint = tiny_skia::PixmapPaint::default();
        let unmoved = tiny_skia::Transform::identity();
        sheet.draw_pixmap(left as i32, top as i32, frame.as_ref(), &paint, unmoved, None);
    }
    Ok(sheet.save_png(&options.out)?)
}

fn blank(width: u32, height: u32) -> Result<tiny_skia::Pixmap> {
    tiny_skia::Pixmap::new(width, height).context("nothing to draw")
}
