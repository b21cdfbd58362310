//! The draw list: one frame as plain data, in field px. Views write it with a [`Pen`], and a
//! renderer reads it.

use crate::{
    Art, Color, Language, Paint, Text,
    art::{self, Part},
};
use nearmiss_sim::{
    DT, LONGEST_STEP, Vec2,
    geometry::{Rect, wrap},
    vec2,
};
use std::{fmt::Display, rc::Rc};

#[derive(Clone, Debug, PartialEq)]
pub enum Draw {
    Sprite(Sprite),
    Part(Part),
    /// Straight lines through these points. A fill closes them.
    Lines(Vec<Vec2>, Paint),
    /// A layer with its top left corner at this point.
    Layer(Layer, Vec2),
    Label(Label),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Words {
    Translated(&'static Text),
    Plain(String),
}

impl Words {
    pub fn get(&self, language: Language) -> &str {
        match self {
            Self::Translated(text) => text.get(language),
            Self::Plain(text) => text,
        }
    }
}

/// One line of words around a point. Each costs about ten sprites.
#[derive(Clone, Debug, PartialEq)]
pub struct Label {
    pub words: Words,
    pub at: Vec2,
    pub angle: f32,
    /// The height of its letters, and the width that it is squeezed to if need be.
    pub size: f32,
    pub room: f32,
    pub color: Color,
}

/// One piece of art, placed. Each tint and size is baked apart, so draw them from small sets;
/// position, opacity and stretch may change freely.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprite {
    pub art: &'static Art,
    pub at: Vec2,
    pub angle: f32,
    pub size: f32,
    pub stretch: Vec2,
    pub tint: Color,
    pub opacity: f32,
}

impl Draw {
    /// Multiplies its opacity. A layer has none, so it returns whether there was one.
    pub fn fade(&mut self, share: f32) -> bool {
        match self {
            Self::Layer(..) => return false,
            Self::Sprite(sprite) => sprite.opacity *= share,
            Self::Label(label) => fade_color(&mut label.color, share),
            Self::Part(Part { paint, .. }) | Self::Lines(_, paint) => match paint {
                Paint::Shade([top, bottom], _) => {
                    fade_color(top, share);
                    fade_color(bottom, share);
                }
                Paint::Fill(color)
                | Paint::Stroke(color, _)
                | Paint::Glow(color, _)
                | Paint::Haze(color) => fade_color(color, share),
            },
        }
        true
    }
}

fn fade_color(color: &mut Color, share: f32) {
    let Color([.., opacity]) = color;
    *opacity = (f32::from(*opacity) * share + 0.5) as u8;
}

impl Sprite {
    /// Turns it clockwise, in radians.
    pub fn turn(&mut self, angle: f32) -> &mut Self {
        self.angle = angle;
        self
    }

    /// A lasting scale, baked sharp.
    pub fn size(&mut self, size: f32) -> &mut Self {
        self.size = size;
        self
    }

    /// A passing squash along the art's own axes; a negative part flips it. This costs about
    /// three plain sprites, so keep it for a few at a time.
    pub fn stretch(&mut self, x: f32, y: f32) -> &mut Self {
        self.stretch = vec2(x, y);
        self
    }

    pub fn tint(&mut self, tint: Color) -> &mut Self {
        self.tint = tint;
        self
    }

    pub fn fade(&mut self, opacity: f32) -> &mut Self {
        self.opacity = opacity;
        self
    }
}

/// A picture that stands still, such as a sky or a maze. It is painted once and then copied, so
/// make it when the view starts and keep it. Copying costs by area: an opaque layer is cheap, and
/// a see-through one as large as the field is not.
#[derive(Clone, Debug, PartialEq)]
pub struct Layer(pub Rc<Picture>);

#[derive(Debug, PartialEq)]
pub struct Picture {
    pub size: Vec2,
    pub opaque: bool,
    pub draws: Vec<Draw>,
}

impl Layer {
    /// A layer that is see-through wherever `pen` has not painted.
    pub fn clear(size: Vec2, pen: Pen) -> Self {
        Self(Rc::new(Picture { size, opaque: false, draws: pen.draws }))
    }

    /// A layer that `pen` has covered completely.
    pub fn opaque(size: Vec2, pen: Pen) -> Self {
        Self(Rc::new(Picture { size, opaque: true, draws: pen.draws }))
    }
}

/// Copies of a layer that merely met would show a hairline between whole pixels.
const OVERLAP: f32 = 2.0;
/// In CSS px.
const LEAST_LETTERS: f32 = 14.0;

/// Writes the draw list, back to front, and knows the moment that is being drawn.
#[derive(Debug, Default)]
pub struct Pen {
    pub draws: Vec<Draw>,
    /// Seconds into the run. It stands still before the first press and after the end.
    pub time: f32,
    /// Seconds for idle animation, which goes on while the run waits.
    pub clock: f32,
    /// Seconds for scrolling scenery: like `clock`, but still after the end and under reduced
    /// motion.
    pub scroll: f32,
    /// How many seconds this frame lies behind the latest tick: from 0 to one tick.
    pub lag: f32,
    /// Whether the player wants high contrast, for art that holds both scenery and walls.
    pub high_contrast: bool,
    /// Whether the player wants less motion. Leave out what rushes or ripples.
    pub reduced_motion: bool,
    /// Whether frames are running late. Leave out what a crowd can do without, such as shadows.
    pub is_thrifty: bool,
    /// Whether the field is shown a quarter turn to the left, so that figures must turn back.
    pub is_turned: bool,
    /// Whether to leave out titles and lessons, which a close-up picture would cut in half.
    pub is_wordless: bool,
    /// Letters are no smaller than this, which [`Pen::set_zoom`] works out.
    least_letters: f32,
    /// The part of the field that is on the screen, where that is not all of it.
    pub close_up: Option<Rect>,
}

impl Pen {
    /// Says how many CSS px a px of this pen is shown as, so that words stay large enough to read.
    pub fn set_zoom(&mut self, zoom: f32) {
        self.least_letters = LEAST_LETTERS / zoom;
    }

    /// By how much to enlarge whatever holds words. It goes in steps, since each size is baked apart.
    pub fn text_scale(&self) -> f32 {
        ((self.least_letters / LEAST_LETTERS * 10.0).ceil() / 10.0).max(1.0)
    }

    /// The part of this `field` that is on the screen.
    pub fn visible(&self, field: Vec2) -> Rect {
        self.close_up.unwrap_or(Rect::between(Vec2::ZERO, field))
    }

    /// A size that is given across and down the screen, along the field's own axes.
    pub fn on_screen(&self, size: Vec2) -> Vec2 {
        if self.is_turned { vec2(size.y, size.x) } else { size }
    }

    /// Where to draw something that moved from `was` to `now` in the latest tick.
    pub fn between(&self, was: Vec2, now: Vec2) -> Vec2 {
        if was.distance(now) > LONGEST_STEP { now } else { now.lerp(was, self.lag / DT) }
    }

    /// Where to draw something that is now `at` and moves at `velocity` px/s.
    pub fn moving(&self, at: Vec2, velocity: Vec2) -> Vec2 {
        at - velocity * self.lag
    }

    pub fn sprite(&mut self, art: &'static Art, at: Vec2) -> &mut Sprite {
        let stretch = Vec2::ONE;
        let tint = Color::WHITE;
        let sprite = Sprite { art, at, angle: 0.0, size: 1.0, stretch, tint, opacity: 1.0 };
        match self.draws.push_mut(Draw::Sprite(sprite)) {
            Draw::Sprite(sprite) => sprite,
            _ => unreachable!(),
        }
    }

    /// Scales the sprites from draw number `first` on, about `centre`.
    pub fn shrink(&mut self, first: usize, centre: Vec2, scale: f32) {
        for draw in &mut self.draws[first..] {
            if let Draw::Sprite(sprite) = draw {
                sprite.at = centre.lerp(sprite.at, scale);
                sprite.size *= scale;
            }
        }
    }

    /// The way that is down on the screen.
    pub fn down(&self) -> Vec2 {
        if self.is_turned { Vec2::NEG_X } else { Vec2::Y }
    }

    /// The angle of what stands upright on the screen.
    pub fn upright(&self) -> f32 {
        if self.is_turned { std::f32::consts::FRAC_PI_2 } else { 0.0 }
    }

    /// Writes anything that can be printed around `centre`, in letters `size` px high.
    pub fn text(&mut self, text: impl Display, centre: Vec2, size: f32, color: Color) {
        const WIDER_THAN_ANY_FIELD: f32 = 10_000.0;
        let words = Words::Plain(text.to_string());
        let angle = self.upright();
        self.draws.push(Draw::Label(Label {
            words,
            at: centre,
            angle,
            size,
            room: WIDER_THAN_ANY_FIELD,
            color,
        }));
    }

    /// The same in the player's language, and squeezed to `room` px if it is wider.
    pub fn label(&mut self, words: &'static Text, at: Vec2, size: f32, room: f32, color: Color) {
        let words = Words::Translated(words);
        let size = size.max(self.least_letters);
        let angle = self.upright();
        self.draws.push(Draw::Label(Label { words, at, angle, size, room, color }));
    }

    pub fn part(&mut self, part: Part) {
        self.draws.push(Draw::Part(part));
    }

    pub fn parts(&mut self, parts: &[Part]) {
        for part in parts {
            self.part(*part);
        }
    }

    pub fn rect(&mut self, top_left: Vec2, size: Vec2, corner: f32, paint: Paint) {
        self.part(art::rect(top_left.x, top_left.y, size.x, size.y, corner).paint(paint));
    }

    pub fn circle(&mut self, centre: Vec2, radius: f32, paint: Paint) {
        self.part(art::circle(centre.x, centre.y, radius).paint(paint));
    }

    pub fn line(&mut self, from: Vec2, to: Vec2, color: Color, width: f32) {
        self.lines(vec![from, to], Paint::Stroke(color, width));
    }

    pub fn lines(&mut self, points: Vec<Vec2>, paint: Paint) {
        self.draws.push(Draw::Lines(points, paint));
    }

    /// Part of a ring, clockwise from the top, for a `share` from 0 to 1.
    pub fn arc(&mut self, centre: Vec2, radius: f32, share: f32, color: Color, width: f32) {
        const SEGMENTS: u8 = 32;
        let step = share * std::f32::consts::TAU / f32::from(SEGMENTS);
        let top = -self.down() * radius;
        let point = |index: u8| centre + Vec2::from_angle(step * f32::from(index)).rotate(top);
        self.lines((0..=SEGMENTS).map(point).collect(), Paint::Stroke(color, width));
    }

    pub fn layer(&mut self, layer: &Layer, top_left: Vec2) {
        self.draws.push(Draw::Layer(layer.clone(), top_left));
    }

    /// Repeats a layer sideways, `offset` px to the left. It must be wider than the field.
    pub fn scroll_left(&mut self, layer: &Layer, top: f32, offset: f32) {
        let period = layer.0.size.x - OVERLAP;
        let left = -wrap(offset, period);
        self.layer(layer, vec2(left, top));
        self.layer(layer, vec2(left + period, top));
    }

    /// Repeats a layer up and down, `offset` px downward. It must be taller than the field.
    pub fn scroll_down(&mut self, layer: &Layer, offset: f32) {
        let period = layer.0.size.y - OVERLAP;
        let top = wrap(offset, period);
        self.layer(layer, vec2(0.0, top));
        self.layer(layer, vec2(0.0, top - period));
    }

    /// A pair of pupils, `apart` px from each other around `at`, that look toward `target`.
    pub fn pupils(&mut self, at: Vec2, apart: f32, radius: f32, target: Vec2) {
        let glance = (target - at).normalize_or_zero() * radius * 0.7;
        let across = self.on_screen(vec2(apart, 0.0));
        for side in [-0.5, 0.5] {
            self.sprite(&PUPIL, at + glance + side * across).size(radius / PUPIL.radius);
        }
    }
}

static PUPIL: Art = art::art(
    4.0,
    &[art::circle(0.0, 0.0, 4.0).fill(Color::INK), art::circle(-1.3, -1.3, 1.2).fill(Color::WHITE)],
);
