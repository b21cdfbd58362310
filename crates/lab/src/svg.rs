//! A draw list as an SVG document.

use nearmiss_sim::Vec2;
use nearmiss_stage::{
    Color, Paint,
    art::{Part, Shape, rect},
    draw::{Draw, Sprite},
};

#[derive(Default)]
pub struct Svg {
    body: String,
}

impl Svg {
    pub fn of(draws: &[Draw], size: Vec2) -> String {
        let mut svg = Self::default();
        svg.draws(draws);
        let Vec2 { x, y } = size;
        let body = svg.body;
        format!(r#"<svg xmlns="http://www.w3.org/2000/svg" width="{x}" height="{y}">{body}</svg>"#)
    }

    fn draws(&mut self, draws: &[Draw]) {
        for draw in draws {
            match draw {
                Draw::Sprite(sprite) => self.sprite(sprite),
                Draw::Part(part) => self.part(part, Color::WHITE),
                Draw::Lines(points, paint) => {
                    let points: String =
                        points.iter().map(|at| format!("{},{} ", at.x, at.y)).collect();
                    self.element(&format!(r#"polyline points="{points}""#), *paint, Color::WHITE);
                }
                // No fonts are loaded, so a bar shows where the words go.
                Draw::Label(label) => {
                    let length = label.words.get(Default::default()).len() as f32;
                    let width = (label.room * 0.7).min(label.size * 0.55 * length);
                    let height = label.size * 0.6;
                    let corner = label.at - Vec2::new(width, height) / 2.0;
                    let bar = rect(corner.x, corner.y, width, height, 3.0).fill(label.color);
                    self.part(&bar, Color::WHITE);
                }
                Draw::Layer(layer, Vec2 { x, y }) => {
                    let Vec2 { x: width, y: height } = layer.0.size;
                    self.body +=
                        &format!(r#"<svg x="{x}" y="{y}" width="{width}" height="{height}">"#);
                    self.draws(&layer.0.draws);
                    self.body += "</svg>";
                }
            }
        }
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
