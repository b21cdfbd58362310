//! Vector art as constant data. A renderer bakes each piece once, at the screen's own size.
//!
//! ```
//! use nearmiss_stage::{Art, Color, art::*, rgb};
//!
//! static COIN: Art = art(14.0, &[
//!     circle(0.0, 0.0, 8.0).glow(Color::GOLD, 5.0),
//!     circle(0.0, 0.0, 8.0).fill(Color::GOLD),
//!     path("M0-4V4").stroke(rgb(0xb9791a), 2.0),
//! ]);
//! ```

use crate::Color;

/// A picture around its own centre, in field px. Keep it in a `static`: its address names it.
#[derive(Debug, PartialEq)]
pub struct Art {
    /// How far from the centre anything reaches, glow included. Whatever lies beyond is cut off.
    pub radius: f32,
    pub parts: &'static [Part],
}

pub const fn art(radius: f32, parts: &'static [Part]) -> Art {
    Art { radius, parts }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Part {
    pub shape: Shape,
    pub paint: Paint,
    /// Whether the shape is painted again, flipped left to right.
    pub mirrored: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    /// SVG path data.
    Path(&'static str),
    Ellipse {
        x: f32,
        y: f32,
        radius_x: f32,
        radius_y: f32,
    },
    Rect {
        left: f32,
        top: f32,
        width: f32,
        height: f32,
        corner: f32,
    },
}

/// Gradients and glows are slow without a GPU: keep them in art and layers, which are baked.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Paint {
    Fill(Color),
    /// A line of this width, with round ends and corners.
    Stroke(Color, f32),
    /// The shape blurred so that it spreads by about this many px.
    Glow(Color, f32),
    /// A gradient between two colours, from the first height down to the second.
    Shade([Color; 2], [f32; 2]),
    /// An ellipse of this colour that fades to nothing at its edge.
    Haze(Color),
}

pub const fn path(data: &'static str) -> Shape {
    Shape::Path(data)
}

pub const fn circle(x: f32, y: f32, radius: f32) -> Shape {
    ellipse(x, y, radius, radius)
}

pub const fn ellipse(x: f32, y: f32, radius_x: f32, radius_y: f32) -> Shape {
    Shape::Ellipse { x, y, radius_x, radius_y }
}

pub const fn rect(left: f32, top: f32, width: f32, height: f32, corner: f32) -> Shape {
    Shape::Rect { left, top, width, height, corner }
}

impl Shape {
    pub const fn paint(self, paint: Paint) -> Part {
        Part { shape: self, paint, mirrored: false }
    }

    pub const fn fill(self, color: Color) -> Part {
        self.paint(Paint::Fill(color))
    }

    pub const fn stroke(self, color: Color, width: f32) -> Part {
        self.paint(Paint::Stroke(color, width))
    }

    pub const fn glow(self, color: Color, spread: f32) -> Part {
        self.paint(Paint::Glow(color, spread))
    }

    pub const fn shade(self, colors: [Color; 2], heights: [f32; 2]) -> Part {
        self.paint(Paint::Shade(colors, heights))
    }

    pub const fn haze(self, color: Color) -> Part {
        self.paint(Paint::Haze(color))
    }
}

impl Part {
    /// Paints this part on both sides of the centre line.
    pub const fn mirror(self) -> Self {
        Self { mirrored: true, ..self }
    }
}
