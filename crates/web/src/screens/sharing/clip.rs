//! Films five seconds of a run as a looping GIF, one small piece of work at a time.

use crate::platform::canvas::{Painter, Surface};
use nearmiss_client::{
    Camera, Follow,
    excerpt::{CLIP, Excerpt},
    gif::Gif,
    score_bar,
};
use nearmiss_games::Unit;
use nearmiss_sim::{TICKS_PER_SECOND, Tick, Vec2, vec2};
use nearmiss_stage::{Color, Paint, Pen, ScoreBar};

const LARGEST_FIELD: Vec2 = vec2(420.0, 400.0);
/// Twenty frames a second, which a GIF's hundredths can say exactly.
const FRAME: Tick = 6;
const FRAMES: Tick = CLIP / FRAME;

pub struct Clip {
    excerpt: Excerpt,
    unit: Unit,
    camera: Camera,
    field: Painter,
    bar: Painter,
    gif: Gif,
    /// How many pieces of work are done.
    done: Tick,
    has_lives: bool,
}

pub enum Filming {
    UnderWay {
        percent: u32,
    },
    /// With the whole file.
    Done(Vec<u8>),
}

impl Clip {
    pub fn new(mut excerpt: Excerpt, unit: Unit) -> Self {
        // Scenery that slid would change every pixel of every frame, and triple the file.
        excerpt.runner.scene.hold_scenery();
        let run = &excerpt.runner.run;
        let has_map = !excerpt.runner.scene.small_map(run).draws.is_empty();
        let mut camera = Camera::fit(run.field(), LARGEST_FIELD, Follow::of(false, has_map));
        camera.follow(run.player(), 1.0);
        let size = (camera.view * camera.zoom).floor() + vec2(0.0, ScoreBar::ROW_HEIGHT);
        let surface = Surface::for_reading(size);
        let gif = Gif::new(
            size.x as u16,
            size.y as u16,
            FRAMES as usize,
            (FRAME * 100 / TICKS_PER_SECOND) as u16,
        );
        let field = Painter::on(surface.clone(), camera.zoom);
        let bar = Painter::on(surface, 1.0);
        Self { has_lives: run.status().lives > 1, excerpt, unit, camera, field, bar, gif, done: 0 }
    }

    pub fn work_a_little(&mut self) -> Filming {
        self.done += 1;
        match self.done {
            1 => self.paint(),
            2 => self.gif.learn_colors(&self.bar.surface.pixels()),
            done if done <= FRAMES + 2 => {
                self.gif.add(&self.bar.surface.pixels());
                self.excerpt.play(FRAME);
                self.paint();
            }
            _ => return Filming::Done(self.gif.finish()),
        }
        Filming::UnderWay { percent: self.done * 100 / (FRAMES + 2) }
    }

    fn paint(&mut self) {
        let runner = &self.excerpt.runner;
        let mut pen = Pen::default();
        runner.scene.draw(&runner.run, 1.0, None, &mut pen);
        self.camera.follow(runner.run.player(), FRAME as f32 / TICKS_PER_SECOND as f32);
        self.field.paint(
            &pen.draws,
            self.camera.origin - vec2(0.0, ScoreBar::ROW_HEIGHT / self.camera.zoom),
        );
        let width = self.bar.surface.size().x;
        let mut pen = Pen::default();
        pen.rect(vec2(-8.0, 0.0), vec2(width, ScoreBar::ROW_HEIGHT), 0.0, Paint::Fill(Color::INK));
        score_bar(&runner.run, self.unit, None, self.has_lives).draw_row(&mut pen, width - 16.0);
        self.bar.paint(&pen.draws, vec2(-8.0, 0.0));
    }
}
