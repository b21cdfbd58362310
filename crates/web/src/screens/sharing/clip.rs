//! Films five seconds of a run as a looping GIF, one small piece of work at a time.

use super::close_up;
use crate::platform::canvas::{Painter, Surface};
use nearmiss_client::{
    Camera, Follow, Runner,
    excerpt::{CLIP, Excerpt, FRAMES},
    gif::Gif,
    route::Recording,
    score_bar,
};
use nearmiss_games::Unit;
use nearmiss_sim::{TICKS_PER_SECOND, Tick, Vec2, seconds, vec2};
use nearmiss_stage::{Color, Paint, Pen, ScoreBar};

const LARGEST_FIELD: Vec2 = vec2(420.0, 400.0);
/// A close call is filmed at this size, and shows this many field px across.
const CLOSE_UP: Vec2 = vec2(480.0, 400.0);
const CLOSE_WIDTH: f32 = 280.0;

pub struct Clip {
    excerpt: Excerpt,
    unit: Unit,
    ground: Color,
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
    pub fn new(mut excerpt: Excerpt, Recording { game, mode, .. }: &Recording) -> Self {
        // Scenery that slid would change every pixel of every frame, and triple the file.
        excerpt.runner.scene.hold_scenery();
        let camera = camera_for(&excerpt);
        let size = (camera.view * camera.zoom).floor() + vec2(0.0, ScoreBar::ROW_HEIGHT);
        let surface = Surface::for_reading(size);
        let hundredths_a_frame = CLIP / FRAMES * 100 / TICKS_PER_SECOND;
        let gif =
            Gif::new(size.x as u16, size.y as u16, FRAMES as usize, hundredths_a_frame as u16);
        Self {
            has_lives: excerpt.runner.run.status().lives > 1,
            field: Painter::on(surface.clone(), camera.zoom),
            bar: Painter::on(surface, 1.0),
            unit: mode.unit,
            ground: game.ground,
            done: 0,
            excerpt,
            camera,
            gif,
        }
    }

    pub fn work_a_little(&mut self) -> Filming {
        self.done += 1;
        match self.done {
            1 => self.paint(),
            2 => self.gif.learn_colors(&self.bar.surface.pixels()),
            done if done <= FRAMES + 2 => {
                self.gif.add(&self.bar.surface.pixels());
                self.excerpt.play(self.excerpt.ticks_after_frame(done - 3));
                self.paint();
            }
            _ => return Filming::Done(self.gif.finish()),
        }
        Filming::UnderWay { percent: self.done * 100 / (FRAMES + 2) }
    }

    fn paint(&mut self) {
        let runner = &self.excerpt.runner;
        if self.excerpt.close_call().is_none() {
            self.camera.follow(runner.run.player(), seconds(CLIP / FRAMES));
        }
        let pen = close_up::draw(runner, &self.camera, self.ground);
        let under_bar = vec2(0.0, ScoreBar::ROW_HEIGHT / self.camera.zoom);
        self.field.paint(&pen.draws, self.camera.origin - under_bar);

        let width = self.bar.surface.size().x;
        let mut pen = Pen::default();
        pen.rect(vec2(-8.0, 0.0), vec2(width, ScoreBar::ROW_HEIGHT), 0.0, Paint::Fill(Color::INK));
        if let Some(call) = self.excerpt.close_call() {
            let middle = vec2(width / 2.0 - 8.0, ScoreBar::ROW_HEIGHT / 2.0);
            pen.text(close_up::caption(call), middle, 26.0, Color::NEAR_MISS);
        } else {
            score_bar(&runner.run, self.unit, None, self.has_lives)
                .draw_row(&mut pen, width - 16.0);
        }
        self.bar.paint(&pen.draws, vec2(-8.0, 0.0));
    }
}

/// That of a close call stands still, close to where it happens.
fn camera_for(excerpt: &Excerpt) -> Camera {
    let Runner { run, scene, .. } = &excerpt.runner;
    if let Some(call) = excerpt.close_call() {
        return Camera::around(run.field(), CLOSE_UP, CLOSE_WIDTH, call.at);
    }
    let has_map = !scene.small_map(run).draws.is_empty();
    let mut camera = Camera::fit(run.field(), LARGEST_FIELD, Follow::of(false, has_map));
    camera.follow(run.player(), 1.0);
    camera
}
