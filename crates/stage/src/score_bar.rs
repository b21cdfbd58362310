//! The score, the multiplier and the lives as art: in a row above a field, or a column beside it.

use crate::{
    Art, Color, Paint, Pen,
    art::{art, path},
    digits::fitted,
    rgb,
};
use nearmiss_sim::{Vec2, vec2};

const HEART_SHAPE: &str = "M0 8C-13-1-7-11 0-4C7-11 13-1 0 8z";
static HEART: Art =
    art(12.0, &[path(HEART_SHAPE).stroke(Color::INK, 4.0), path(HEART_SHAPE).fill(Color::DANGER)]);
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
    /// The percentage of the fever's meter that is full.
    pub fever: u8,
    /// The way through three acts and a finale, at 50 to each.
    pub way: Option<u8>,
}

impl ScoreBar {
    /// The height of a row and the size of a column, in the units that they are drawn in.
    pub const ROW_HEIGHT: f32 = 44.0;
    pub const COLUMN: Vec2 = vec2(130.0, 172.0);

    pub fn draw_row(&self, pen: &mut Pen, width: f32) {
        let middle = Self::ROW_HEIGHT / 2.0;
        let mut right = width;
        if let Some(lives) = self.lives {
            draw_hearts(pen, lives, vec2(right - 2.0, middle), 0.9);
            right -= hearts_width(lives, 0.9) + 4.0;
        }
        if let Some(streak) = self.streak {
            draw_multiplier(pen, streak, self.fever, vec2(right - 22.0, middle), 17.5);
            right -= 46.0;
        }
        if let Some(way) = self.way {
            draw_way(pen, way, vec2(5.0, Self::ROW_HEIGHT - 4.0), right - 12.0);
        }
        // The score moves up to make room for the way, and shrinks to make room for the lead.
        let middle = if self.way.is_some() { middle - 3.0 } else { middle };
        let rise = if self.lead.is_some() { 6.0 } else { 0.0 };
        let size = 2.0 - rise / 14.0;
        pen.figure_within(&self.score, vec2(3.0, middle - rise), right - 4.0, size, Color::WHITE);
        if let Some(lead) = &self.lead {
            pen.figure_within(lead, vec2(3.0, middle + 12.0), right, 0.8, lead_color(lead));
        }
    }

    /// It leaves a line at the top for the name of the stage.
    pub fn draw_column(&self, pen: &mut Pen) {
        let mut at = vec2(Self::COLUMN.x / 2.0, 46.0);
        if let Some(way) = self.way {
            draw_way(pen, way, vec2(14.0, 21.0), Self::COLUMN.x - 28.0);
        }
        let size = fitted(&self.score, Self::COLUMN.x - 8.0, 2.4);
        pen.figure(&self.score, at, size, Color::WHITE, 1.0);
        if let Some(lead) = &self.lead {
            at.y += 26.0;
            pen.figure(lead, at, 1.0, lead_color(lead), 1.0);
            at.y -= 10.0;
        }
        if let Some(streak) = self.streak {
            at.y += 50.0;
            draw_multiplier(pen, streak, self.fever, at, 26.0);
            at.y += 8.0;
        }
        if let Some(lives) = self.lives {
            let width = hearts_width(lives, 1.2);
            draw_hearts(pen, lives, at + vec2(width / 2.0, 37.0), 1.2);
        }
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

/// A dial whose rim runs out with the multiplier's time, inside a ring that fills toward fever.
fn draw_multiplier(
    pen: &mut Pen,
    (multiplier, percent): (u32, u8),
    fever: u8,
    at: Vec2,
    radius: f32,
) {
    let color = if multiplier > 1 { Color::NEAR_MISS } else { DIM };
    let rim = radius * 0.17;
    pen.circle(at, radius, Paint::Fill(Color::INK.mix(color, 0.04 * multiplier as f32)));
    pen.circle(at, radius, Paint::Stroke(Color::INK.mix(DIM, 0.3), rim));
    if multiplier > 1 {
        pen.arc(at, radius, f32::from(percent) / 100.0, color, rim);
    }
    if fever > 0 {
        pen.arc(at, radius + rim * 0.95, f32::from(fever) / 100.0, Color::GOLD, rim * 0.9);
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
