//! Numerals drawn as art, so that figures on the field look the same on every device.

use crate::{
    Art, Color, Pen,
    art::{Part, art, path},
};
use nearmiss_sim::Vec2;

const ADVANCE: f32 = 10.5;
const CHARACTERS: &str = "0123456789+x-,.:";

const fn outlined(data: &'static str) -> [Part; 2] {
    [path(data).stroke(Color::INK, 5.5), path(data).stroke(Color::TINT, 2.6)]
}

static GLYPHS: [Art; CHARACTERS.len()] = [
    art(10.0, &outlined("M-3-2a3 3.5 0 0 1 6 0v4a3 3.5 0 0 1-6 0z")),
    art(10.0, &outlined("M-2-3.5l2.5-2v11")),
    art(10.0, &outlined("M-3-3c0-3.5 6-3.5 6 .3C3 0-3 2-3 5.5h6")),
    art(10.0, &outlined("M-3-5.5h6L0-1c4.5 0 4.5 9-3 5.8")),
    art(10.0, &outlined("M0-5.5l-3.5 8h7M2-.5v6")),
    art(10.0, &outlined("M3-5.5h-5L-2.6-1C5-2.5 5 8-3 5")),
    art(10.0, &outlined("M1.5-5.5Q-3-2-3 2.5a3 3 0 1 0 .4-1.5")),
    art(10.0, &outlined("M-3-5.5h6l-4 11")),
    art(10.0, &outlined("M0-.6a2.5 2.5 0 1 1 .1 0a3.1 3.1 0 1 1-.1 0")),
    art(10.0, &outlined("M-1.5 5.5Q3 2 3-2.5a3 3 0 1 0-.4 1.5")),
    art(10.0, &outlined("M-3 0h6M0-3v6")),
    art(10.0, &outlined("M-2.5-1l5 6M2.5-1l-5 6")),
    art(10.0, &outlined("M-3 0h6")),
    art(10.0, &outlined("M.3 5.2l-1 2")),
    art(10.0, &outlined("M0 5.4v.1")),
    art(10.0, &outlined("M0-2v.1M0 3v.1")),
];

fn advance(character: char) -> f32 {
    if matches!(character, ',' | '.' | ':') { ADVANCE / 2.0 } else { ADVANCE }
}

/// At size 1.
fn width_of(figure: &str) -> f32 {
    figure.chars().map(advance).sum()
}

impl Pen {
    /// Writes digits and `+x-,.:` around `centre`, in the arcade's own numerals. At size 1 they are
    /// 14 px tall. With any other character in it, it is written as [`Pen::text`] writes.
    pub fn figure(&mut self, figure: &str, centre: Vec2, size: f32, color: Color, opacity: f32) {
        if !figure.chars().all(|it| it == ' ' || CHARACTERS.contains(it)) {
            self.text(figure, centre, 18.0 * size, color.alpha(opacity));
            return;
        }
        let along = -self.down().perp();
        let angle = self.upright();
        let mut start = -width_of(figure) / 2.0;
        for character in figure.chars() {
            if let Some(index) = CHARACTERS.find(character) {
                let at = centre + along * (start + advance(character) / 2.0) * size;
                self.sprite(&GLYPHS[index], at).size(size).turn(angle).tint(color).fade(opacity);
            }
            start += advance(character);
        }
    }

    /// The same from `left`, at size `most` or as much less as makes it no wider than `room`.
    pub fn figure_within(&mut self, figure: &str, left: Vec2, room: f32, most: f32, color: Color) {
        let size = fitted(figure, room, most);
        self.figure(figure, left + Vec2::X * width_of(figure) * size / 2.0, size, color, 1.0);
    }
}

/// In steps, since each size is baked apart.
pub(crate) fn fitted(figure: &str, room: f32, most: f32) -> f32 {
    ((room / width_of(figure) * 10.0).floor() / 10.0).clamp(0.5, most)
}
