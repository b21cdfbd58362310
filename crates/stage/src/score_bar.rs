//! The score, the multiplier, the lives, the clock and fever as art: in a row above a field, or a column beside it.

use crate::{
    Art, Color, Paint, Pen, Text,
    art::{art, path},
    digits::fitted,
    rgb, text,
};
use nearmiss_sim::{Vec2, vec2};

const HEART_SHAPE: &str = "M0 8C-13-1-7-11 0-4C7-11 13-1 0 8z";
const FLAME_SHAPE: &str = "M0-9C1-4 7-2 7 3A7 6 0 0 1-7 3Q-7-1-4-3Q-3 0-1 0Q-3-5 0-9";
static HEART: Art =
    art(12.0, &[path(HEART_SHAPE).stroke(Color::INK, 4.0), path(HEART_SHAPE).fill(Color::DANGER)]);
static FLAME: Art = art(
    12.0,
    &[
        path(FLAME_SHAPE).stroke(Color::INK, 4.0),
        path(FLAME_SHAPE).fill(EMBER),
        path("M0 0Q5 5 0 8Q-5 5 0 0").fill(Color::GOLD),
    ],
);
static FEVER: Text = text("FEVER", "狂热");
const EMBER: Color = rgb(0xff7a2f);
const DIM: Color = rgb(0xb4aedc);
const BEHIND: Color = rgb(0xff9aa4);
/// More lives than this are one heart and a number.
const MOST_HEARTS: u32 = 3;
const HEARTS_APART: f32 = 20.0;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ScoreBar {
    pub score: String,
    /// How far ahead of a rival, with its sign.
    pub lead: Option<String>,
    /// The multiplier, and the percentage of its time that is left.
    pub streak: Option<(u32, u8)>,
    pub lives: Option<u32>,
    pub journey: Option<JourneyBar>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct JourneyBar {
    /// The way through three acts and a finale, at 50 to each.
    pub way: u8,
    pub seconds_left: Option<u32>,
    pub is_short_of_time: bool,
    /// The percentage of a fever that is left, or else of the way to the next.
    pub fever: u8,
    pub is_in_fever: bool,
}

impl ScoreBar {
    /// The height of a row and the size of a column, in the units that they are drawn in.
    pub const ROW_HEIGHT: f32 = 44.0;
    pub const COLUMN: Vec2 = vec2(130.0, 184.0);

    pub fn draw_row(&self, pen: &mut Pen, width: f32) {
        let mut right = width;
        if let Some(streak) = self.streak {
            draw_multiplier(pen, streak, vec2(right - 22.0, Self::ROW_HEIGHT / 2.0), 19.0);
            right -= 46.0;
        }
        // A journey takes a second line.
        let mut middle = Self::ROW_HEIGHT / 2.0;
        let mut size = 2.0;
        if let Some(journey) = self.journey {
            let half = (right / 2.0).floor();
            journey.draw_clock(pen, vec2(3.0, 35.0), half - 10.0);
            journey.draw_fever(pen, vec2(half, 35.0), half - 2.0);
            middle = 14.0;
            size = 1.6;
        }
        if let Some(lives) = self.lives {
            draw_hearts(pen, lives, vec2(right - 2.0, middle), 0.9);
            right -= hearts_width(lives, 0.9) + 4.0;
        }
        if let Some(lead) = &self.lead {
            let room = 0.42 * right;
            right -= room;
            pen.figure_within(lead, vec2(right, middle), room, 1.0, lead_color(lead));
        }
        pen.figure_within(&self.score, vec2(3.0, middle), right - 8.0, size, Color::WHITE);
    }

    /// It leaves a line at the top for the name of the stage.
    pub fn draw_column(&self, pen: &mut Pen) {
        const MARGIN: f32 = 8.0;
        let room = Self::COLUMN.x - 2.0 * MARGIN;
        let mut at = vec2(Self::COLUMN.x / 2.0, 54.0);
        if let Some(journey) = self.journey {
            journey.draw_clock(pen, vec2(MARGIN, 27.0), room);
        }
        let size = fitted(&self.score, Self::COLUMN.x - 8.0, 2.4);
        pen.figure(&self.score, at, size, Color::WHITE, 1.0);
        if let Some(lead) = &self.lead {
            at.y += 25.0;
            pen.figure(lead, at, 1.0, lead_color(lead), 1.0);
            at.y -= 12.0;
        }
        if let Some(streak) = self.streak {
            at.y += 47.0;
            draw_multiplier(pen, streak, at, 23.0);
        }
        if let Some(journey) = self.journey {
            at.y += 38.0;
            journey.draw_fever(pen, at.with_x(MARGIN), room);
            at.y -= 15.0;
        }
        if let Some(lives) = self.lives {
            let width = hearts_width(lives, 1.1);
            draw_hearts(pen, lives, at + vec2(width / 2.0, 37.0), 1.1);
        }
    }
}

impl JourneyBar {
    /// The time that is left, and then the way.
    fn draw_clock(self, pen: &mut Pen, left: Vec2, width: f32) {
        const CLOCK_WIDTH: f32 = 44.0;
        if let Some(seconds) = self.seconds_left {
            let color = if self.is_short_of_time { Color::DANGER } else { Color::WHITE };
            let time = format!("{}:{:02}", seconds / 60, seconds % 60);
            pen.figure_within(&time, left, CLOCK_WIDTH, 1.0, color);
        }
        let taken = if self.seconds_left.is_some() { CLOCK_WIDTH } else { 0.0 };
        draw_way(pen, self.way, left + Vec2::X * taken, width - taken);
    }

    /// A bar with its name on it.
    fn draw_fever(self, pen: &mut Pen, left: Vec2, width: f32) {
        const HEIGHT: f32 = 16.0;
        let corner = left + vec2(8.0, -HEIGHT / 2.0);
        let size = vec2(width - 8.0, HEIGHT);
        let filled = size.with_x(size.x * f32::from(self.fever) / 100.0);
        let fill = if self.is_in_fever { rgb(0xe0247c) } else { rgb(0xc2500f) };
        let rim = if self.is_in_fever { Color::GOLD } else { Color::INK.mix(EMBER, 0.6) };
        let letters = if self.is_in_fever { Color::WHITE } else { rgb(0xffd9b8) };
        pen.rect(corner, size, 5.0, Paint::Fill(Color::INK));
        pen.rect(corner, filled, 5.0, Paint::Fill(fill));
        pen.rect(corner, size, 5.0, Paint::Stroke(rim, 1.5));
        pen.label(&FEVER, corner + size / 2.0, 12.0, size.x - 20.0, letters);
        pen.sprite(&FLAME, left + vec2(8.0, -1.0));
    }
}

fn lead_color(lead: &str) -> Color {
    if lead.starts_with('-') { BEHIND } else { Color::NEAR_MISS }
}

/// A stretch for each act, and a red one for the finale.
fn draw_way(pen: &mut Pen, way: u8, left: Vec2, width: f32) {
    const GAP: f32 = 7.0;
    let length = (width - 3.0 * GAP) / 4.0;
    for (chapter, color) in (0..).zip([Color::WHITE, Color::WHITE, Color::WHITE, Color::DANGER]) {
        let from = left + Vec2::X * f32::from(chapter) * (length + GAP);
        let done = f32::from(way.saturating_sub(50 * chapter).min(50)) / 50.0;
        let color = if way == 200 { Color::GOLD } else { color };
        pen.line(from, from + Vec2::X * length, Color::INK.mix(color, 0.3), 4.0);
        if done > 0.0 {
            pen.line(from, from + Vec2::X * length * done, color, 4.0);
        }
    }
}

/// A dial whose rim runs out with the multiplier's time.
fn draw_multiplier(pen: &mut Pen, (multiplier, percent): (u32, u8), at: Vec2, radius: f32) {
    let color = if multiplier > 1 { Color::NEAR_MISS } else { DIM };
    let rim = radius * 0.17;
    pen.circle(at, radius, Paint::Fill(Color::INK.mix(color, 0.04 * multiplier as f32)));
    pen.circle(at, radius, Paint::Stroke(Color::INK.mix(DIM, 0.3), rim));
    if multiplier > 1 {
        pen.arc(at, radius, f32::from(percent) / 100.0, color, rim);
    }
    pen.figure(&format!("x{multiplier}"), at, radius / 17.0, color, 1.0);
}

fn hearts_width(lives: u32, size: f32) -> f32 {
    let places = if (1..=MOST_HEARTS).contains(&lives) { lives } else { 2 };
    HEARTS_APART * size * places as f32
}

fn draw_hearts(pen: &mut Pen, lives: u32, right: Vec2, size: f32) {
    let pitch = vec2(HEARTS_APART * size, 0.0);
    if (1..=MOST_HEARTS).contains(&lives) {
        for index in 0..lives {
            pen.sprite(&HEART, right - pitch * (index as f32 + 0.5)).size(size);
        }
    } else {
        pen.sprite(&HEART, right - pitch * 1.5).size(size);
        pen.figure(&lives.to_string(), right - pitch * 0.5, size * 1.1, Color::WHITE, 1.0);
    }
}
