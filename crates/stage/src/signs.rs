//! Words on the field: a line on a dark plate, and a lesson that points at what it is about.

use crate::{Color, Language, Paint, Pen, Text};
use nearmiss_sim::{Vec2, geometry::Rect, vec2};

const LESSON_SECONDS: f32 = 3.2;
/// From a lesson's subject to the middle of its words, in px.
const LESSON_OFFSET: f32 = 66.0;

impl Pen {
    /// One line on a plate, as near to `at` as keeps it on the screen. Returns the plate.
    pub fn sign(&mut self, words: &'static Text, at: Vec2, size: f32, field: Vec2) -> Rect {
        let size = size * self.text_scale();
        let visible = self.visible(field);
        let most = 2.0 * self.on_screen(visible.half).x - 1.5 * size;
        let room = (ems(words) * size).min(most);
        let plate = self.on_screen(vec2(room + size, 1.7 * size));
        let at = visible.grown(-plate / 2.0).nearest(at);
        self.rect(at - plate / 2.0, plate, 0.6 * size, Paint::Fill(Color::INK.alpha(0.8)));
        self.label(words, at, size, room, Color::WHITE);
        Rect::around(at, plate)
    }
}

/// About how many letter heights wide these words are in either language. Only the page can
/// measure them.
fn ems(words: &Text) -> f32 {
    let length = |language| words.get(language).chars().count() as f32;
    (0.56 * length(Language::English)).max(length(Language::Chinese))
}

#[derive(Clone, Copy)]
pub(crate) struct Lesson {
    pub words: &'static Text,
    pub subject: Vec2,
    /// Whether the words are above the subject. They keep to the side that they began on.
    pub is_above: bool,
    pub seconds_shown: f32,
}

impl Lesson {
    pub fn is_over(&self) -> bool {
        self.seconds_shown > LESSON_SECONDS
    }

    pub fn draw(&self, pen: &mut Pen, field: Vec2) {
        /// The pointer stops this many px short of the subject's centre.
        const CLEARANCE: f32 = 24.0;
        let side = if self.is_above { -1.0 } else { 1.0 };
        let at = self.subject + pen.down() * side * LESSON_OFFSET;
        let plate = pen.sign(self.words, at, 15.0, field);
        let from = plate.nearest(self.subject);
        let to = self.subject.move_towards(from, CLEARANCE);
        pen.line(from, to, Color::WHITE.alpha(0.8), 2.5);
    }
}
