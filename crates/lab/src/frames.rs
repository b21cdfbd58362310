//! Strips of frames, to judge whether a pattern can be read without playing up to it.

use crate::svg::Svg;
use anyhow::{Context, Result, anyhow};
use nearmiss_games::{Entry, pilot::Skill};
use nearmiss_sim::{DT, Setup, ticks};
use nearmiss_stage::{Comfort, Pen};
use resvg::{tiny_skia, usvg};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Options {
    #[arg(value_parser = crate::game)]
    game: &'static Entry,
    /// The moments to draw, in seconds; a run that has ended goes on showing its aftermath
    #[arg(long, value_delimiter = ',', required = true)]
    at: Vec<f32>,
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
    #[arg(long, default_value_t = 3)]
    columns: u32,
    /// Picture px to a field px
    #[arg(long, default_value_t = 1.0)]
    scale: f32,
    #[arg(long)]
    high_contrast: bool,
}

pub fn run(options: &Options) -> Result<()> {
    const GUTTER: u32 = 6;
    let entry = options.game;
    let mode = entry.mode(&options.mode).context("no such mode")?;
    let setup = Setup { checkpoint: options.checkpoint, ..Setup::seeded(options.seed) };
    let mut run = entry.start(mode, &setup).map_err(|error| anyhow!("{error:?}"))?;
    let mut scene = (entry.scene)(&run);
    let mut pen = Pen::default();
    scene.set_comfort(Comfort { high_contrast: options.high_contrast, reduced_motion: false });
    let mut pilot = (entry.pilot)(options.pilot.play_style(), options.seed);

    let size = run.field() * options.scale;
    let width = size.x as u32;
    let height = size.y as u32;
    let count = options.at.len() as u32;
    let columns = options.columns.min(count);
    let rows = count.div_ceil(options.columns);
    let mut sheet = blank(columns * (width + GUTTER), rows * (height + GUTTER))?;
    let mut elapsed = 0;
    for (index, &moment) in (0..).zip(&options.at) {
        while elapsed < ticks(moment) {
            if !run.is_over() {
                run.step(pilot.input(&run));
                scene.react(&run);
            }
            scene.advance(&run, DT, 1.0);
            elapsed += 1;
        }
        scene.draw(&run, 1.0, None, &mut pen);
        println!("{moment} s: tick {}, {} draws, {:?}", run.tick(), pen.draws.len(), run.status());
        let frame = render(&Svg::of(&pen.draws, run.field()), width, height, options.scale)?;
        let left = index % columns * (width + GUTTER);
        let top = index / columns * (height + GUTTER);
        let paint = tiny_skia::PixmapPaint::default();
        let unmoved = tiny_skia::Transform::identity();
        sheet.draw_pixmap(left as i32, top as i32, frame.as_ref(), &paint, unmoved, None);
    }
    Ok(sheet.save_png(&options.out)?)
}

fn render(svg: &str, width: u32, height: u32, scale: f32) -> Result<tiny_skia::Pixmap> {
    let tree = usvg::Tree::from_str(svg, &Default::default(), &Default::default())?;
    let mut frame = blank(width, height)?;
    resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut frame.as_mut());
    Ok(frame)
}

fn blank(width: u32, height: u32) -> Result<tiny_skia::Pixmap> {
    tiny_skia::Pixmap::new(width, height).context("nothing to draw")
}
