//! A draw list as an SVG document.

use nearmiss_sim::Vec2;
use nearmiss_stage::{
    Color, Language, Paint,
    art::{Part, Shape},
    draw::{Draw, Label, Sprite},
};

const FONTS: &str = "'Noto Sans CJK SC', 'Segoe UI', 'Helvetica Neue', 'DejaVu Sans'";

pub struct Svg {
    body: String,
    language: Language,
}

impl Svg {
    pub fn new(language: Language) -> Self {
        Self { body: String::new(), language }
    }

    pub fn document(&self, Vec2 { x, y }: Vec2) -> String {
        let body = &self.body;
        format!(r#"<svg xmlns="http://www.w3.org/2000/svg" width="{x}" height="{y}">{body}</svg>"#)
    }

    pub fn group(&mut self, transform: &str, draw: impl FnOnce(&mut Self)) {
        self.body += &format!(r#"<g transform="{transform}">"#);
        draw(self);
        self.body += "</g>";
    }

    /// Shows only what `draw` puts between zero and `size`, with its corner at `x` and `y`.
    pub fn clipped(&mut self, Vec2 { x, y }: Vec2, size: Vec2, draw: impl FnOnce(&mut Self)) {
        let Vec2 { x: width, y: height } = size;
        self.body += &format!(r#"<svg x="{x}" y="{y}" width="{width}" height="{height}">"#);
        draw(self);
        self.body += "</svg>";
    }

    pub fn draws(&mut self, draws: &[Draw]) {
        for draw in draws {
            match draw {
                Draw::Sprite(sprite) => self.sprite(sprite),
                Draw::Part(part) => self.part(part, Color::WHITE),
                Draw::Lines(points, paint) => {
                    let points: String =
                        points.iter().map(|at| format!("{},{} ", at.x, at.y)).collect();
                    self.element(&format!(r#"polyline points="{points}""#), *paint, Color::WHITE);
                }
                Draw::Label(label) => self.label(label),
                Draw::Layer(layer, corner) => {
                    self.clipped(*corner, layer.0.size, |svg| svg.draws(&layer.0.draws));
                }
            }
        }
    }

    fn label(&mut self, Label { words, at, angle, size, room, color }: &Label) {
        let line = words.get(self.language);
        // The page measures its words to squeeze them into their room. This guesses.
        let ems: f32 = line.chars().map(|it| if it.is_ascii() { 0.54 } else { 1.0 }).sum();
        let squeeze = (room / (ems * size)).min(1.0);
        let line = line.replace('&', "&amp;").replace('<', "&lt;");
        let degrees = angle.to_degrees();
        let transform = format!("translate({} {})rotate({degrees})scale({squeeze} 1)", at.x, at.y);
        self.body += &format!(
            r#"<text transform="{transform}" y="{}" font-size="{size}" font-family="{FONTS}" font-weight="bold" text-anchor="middle" fill="{}">{line}</text>"#,
            size * 0.36,
            color.css()
        );
    }

    fn sprite(&mut self, sprite: &Sprite) {
        let Sprite { art, at, angle, size, stretch, tint, opacity } = *sprite;
        let degrees = angle.to_degrees();
        let scale = stretch * size;
        let radius = art.radius;
        let id = self.id();
        let transform =
            format!("translate({} {})rotate({degrees})scale({} {})", at.x, at.y, scale.x, scale.y);
        // Cut at the art's radius, so that whatever a renderer may lose shows here.
        self.body += &format!(r#"<clipPath id="{id}"><circle r="{radius}"/></clipPath>"#);
        self.body +=
            &format!(r#"<g transform="{transform}" opacity="{opacity}" clip-path="url(#{id})">"#);
        for part in art.parts {
            self.part(part, tint);
        }
        self.body += "</g>";
    }

    fn part(&mut self, part: &Part, tint: Color) {
        let element = match part.shape {
            Shape::Path(data) => format!(r#"path d="{data}""#),
            Shape::Ellipse { x, y, radius_x, radius_y } => {
                format!(r#"ellipse cx="{x}" cy="{y}" rx="{radius_x}" ry="{radius_y}""#)
            }
            Shape::Rect { left, top, width, height, corner } => {
                let corner = corner.min(width / 2.0).min(height / 2.0);
                format!(
                    r#"rect x="{left}" y="{top}" width="{width}" height="{height}" rx="{corner}""#
                )
            }
        };
        self.element(&element, part.paint, tint);
        if part.mirrored {
            self.element(&format!(r#"{element} transform="scale(-1 1)""#), part.paint, tint);
        }
    }

    fn element(&mut self, element: &str, paint: Paint, tint: Color) {
        let id = self.id();
        let css = |color: Color| color.tinted(tint).css();
        let stops = |from, to| {
            format!(
                r#"<stop stop-color="{}"/><stop offset="1" stop-color="{}"/>"#,
                css(from),
                css(to)
            )
        };
        self.body += &match paint {
            Paint::Fill(color) => format!(r#"<{element} fill="{}"/>"#, css(color)),
            Paint::Stroke(color, width) => format!(
                r#"<{element} fill="none" stroke="{}" stroke-width="{width}" stroke-linecap="round" stroke-linejoin="round"/>"#,
                css(color)
            ),
            Paint::Glow(color, spread) => format!(
                r#"<filter id="{id}" x="-2" y="-2" width="5" height="5"><feGaussianBlur stdDeviation="{}"/></filter><{element} fill="{}" filter="url(#{id})"/>"#,
                spread / 2.0,
                css(color)
            ),
            Paint::Shade([from, to], [top, bottom]) => format!(
                r#"<linearGradient id="{id}" gradientUnits="userSpaceOnUse" x2="0" y1="{top}" y2="{bottom}">{}</linearGradient><{element} fill="url(#{id})"/>"#,
                stops(from, to)
            ),
            Paint::Haze(color) => format!(
                r#"<radialGradient id="{id}">{}</radialGradient><{element} fill="url(#{id})"/>"#,
                stops(color, color.alpha(0.0))
            ),
        };
    }

    /// A name that nothing else in the document has.
    fn id(&self) -> String {
        format!("n{}", self.body.len())
    }
}
