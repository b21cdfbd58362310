//! One canvas, and how shapes and paints are drawn on it. Between calls it has no transform.

use crate::platform::{
    dom::{self, Element},
    js,
};
use nearmiss_sim::{Vec2, vec2};
use nearmiss_stage::{
    Color, Language, Paint,
    art::{Part, Shape},
    draw::Label,
};
use std::{f64::consts::TAU, rc::Rc};
use wasm_bindgen::prelude::*;
use web_sys::{CanvasGradient, CanvasRenderingContext2d, HtmlCanvasElement, Path2d};

#[derive(Clone)]
pub struct Surface {
    pub canvas: HtmlCanvasElement,
    pub(super) context: CanvasRenderingContext2d,
    /// A canvas that is not on the page is freed with the last clone of its surface.
    _offscreen: Option<Rc<Offscreen>>,
}

struct Offscreen(HtmlCanvasElement);

impl Drop for Offscreen {
    fn drop(&mut self) {
        free(&self.0);
    }
}

/// iOS counts a canvas's memory until it is resized to nothing.
pub fn free(canvas: &HtmlCanvasElement) {
    canvas.set_width(0);
    canvas.set_height(0);
}

/// Where the origin of a drawing goes, in pixels, and how it is turned and scaled.
#[derive(Clone, Copy)]
pub struct Placement {
    pub at: Vec2,
    pub angle: f32,
    pub scale: Vec2,
}

impl Placement {
    pub const NONE: Self = Self { at: Vec2::ZERO, angle: 0.0, scale: Vec2::ONE };
}

#[wasm_bindgen]
extern "C" {
    /// `web-sys` wraps these in `try`, which is slow for calls made thousands of times a frame.
    type Unchecked;
    #[wasm_bindgen(method, js_name = drawImage)]
    fn draw_image(
        this: &Unchecked,
        image: &HtmlCanvasElement,
        sx: f32,
        sy: f32,
        sw: f32,
        sh: f32,
        x: f32,
        y: f32,
        w: f32,
        h: f32,
    );
    #[wasm_bindgen(method, js_name = setTransform)]
    fn set_transform(this: &Unchecked, a: f32, b: f32, c: f32, d: f32, e: f32, f: f32);
}

impl Surface {
    pub fn new(size: Vec2, opaque: bool) -> Self {
        Self::offscreen(Self::on(dom::create("canvas"), opaque), size)
    }

    /// One whose [`Surface::pixels`] will be read.
    pub fn for_reading(size: Vec2) -> Self {
        let canvas: Element = dom::create("canvas");
        let options = js::object(&[("alpha", false.into()), ("willReadFrequently", true.into())]);
        js::try_call(&canvas, "getContext", &["2d".into(), options]);
        Self::offscreen(Self::on(canvas, true), size)
    }

    fn offscreen(surface: Self, size: Vec2) -> Self {
        surface.resize(size.max(Vec2::ONE));
        Self { _offscreen: Some(Rc::new(Offscreen(surface.canvas.clone()))), ..surface }
    }

    /// On a canvas of the page, which is freed when its markup is replaced.
    pub fn on(canvas: Element, opaque: bool) -> Self {
        let canvas: HtmlCanvasElement = canvas.unchecked_into();
        let options = js::object(&[("alpha", (!opaque).into())]);
        let context = canvas.get_context_with_context_options("2d", &options).ok().flatten();
        let context = context.expect("the browser gives no 2D canvas").unchecked_into();
        Self { canvas, context, _offscreen: None }
    }

    pub fn size(&self) -> Vec2 {
        vec2(self.canvas.width() as f32, self.canvas.height() as f32)
    }

    pub fn resize(&self, size: Vec2) {
        if size != self.size() {
            self.reset(size);
        }
    }

    /// Resizes it, and blanks it even if it had that size.
    pub fn reset(&self, size: Vec2) {
        self.canvas.set_width(size.x as u32);
        self.canvas.set_height(size.y as u32);
    }

    pub fn clear(&self) {
        self.context.clear_rect(0.0, 0.0, self.size().x.into(), self.size().y.into());
    }

    /// Red, green, blue and opacity, row by row.
    pub fn pixels(&self) -> Vec<u8> {
        let image =
            self.context.get_image_data(0.0, 0.0, self.size().x.into(), self.size().y.into());
        image.map(|image| image.data().0).unwrap_or_default()
    }

    pub fn place(&self, Placement { at, angle, scale }: Placement) {
        let turn = if angle == 0.0 { Vec2::X } else { Vec2::from_angle(angle) };
        let across = turn * scale.x;
        let down = turn.perp() * scale.y;
        self.unchecked().set_transform(across.x, across.y, down.x, down.y, at.x, at.y);
    }

    /// Copies a box of `source` to `to`.
    pub fn copy(&self, source: &Self, from: Vec2, size: Vec2, to: Vec2) {
        self.unchecked().draw_image(
            &source.canvas,
            from.x,
            from.y,
            size.x,
            size.y,
            to.x,
            to.y,
            size.x,
            size.y,
        );
    }

    /// Copies a box of `source`, scaled by `zoom`, to `to`.
    pub fn copy_zoomed(&self, source: &Self, from: Vec2, size: Vec2, to: Vec2, zoom: f32) {
        self.place(Placement { at: to, angle: 0.0, scale: Vec2::splat(zoom) });
        self.copy(source, from, size, Vec2::ZERO);
        self.place(Placement::NONE);
    }

    /// Lets `draw` touch only this box.
    pub fn within(&self, corner: Vec2, size: Vec2, draw: impl FnOnce()) {
        self.context.save();
        self.context.begin_path();
        self.context.rect(corner.x.into(), corner.y.into(), size.x.into(), size.y.into());
        self.context.clip();
        draw();
        self.context.restore();
    }

    pub fn part(&self, part: &Part, tint: Color, mut place: Placement) {
        let _ = self.shape(part.shape, part.paint, tint, place);
        if part.mirrored {
            place.scale.x = -place.scale.x;
            let _ = self.shape(part.shape, part.paint, tint, place);
        }
    }

    /// Writes one bold line from `start` on its baseline, squeezed to `most_width` if need be.
    pub fn text(&self, line: &str, size: f32, color: Color, start: Vec2, most_width: f32) {
        let size = dom::px(size);
        let font = format!("800 {size} ui-rounded, 'Segoe UI', Roboto, system-ui, sans-serif");
        self.context.set_font(&font);
        self.context.set_fill_style_str(&color.css());
        let x = start.x.into();
        let y = start.y.into();
        let _ = self.context.fill_text_with_max_width(line, x, y, most_width.into());
    }

    pub fn label(
        &self,
        &Label { ref words, at, angle, size, room, color }: &Label,
        field: Placement,
    ) {
        /// From the middle of a line to its baseline, as a share of its size.
        const DROP: f32 = 0.36;
        let is_chinese = dom::find(&format!("html[lang={}]", Language::Chinese.tag())).is_some();
        let line = words.get(if is_chinese { Language::Chinese } else { Language::English });
        self.place(Placement { at: field.at + at * field.scale, angle, ..field });
        self.context.set_text_align("center");
        self.text(line, size, color, vec2(0.0, size * DROP), room);
        self.context.set_text_align("start");
        self.place(Placement::NONE);
    }

    pub fn lines(&self, points: &[Vec2], paint: Paint, place: Placement) {
        let Ok(path) = Path2d::new() else { return };
        for point in points.iter() {
            path.line_to(point.x.into(), point.y.into());
        }
        let _ = self.paint(&path, paint, Color::WHITE, place);
    }

    fn shape(
        &self,
        shape: Shape,
        paint: Paint,
        tint: Color,
        mut place: Placement,
    ) -> Result<(), JsValue> {
        let path =
            Path2d::new_with_path_string(if let Shape::Path(data) = shape { data } else { "" })?;
        match (shape, paint) {
            (Shape::Path(_), _) => {}
            // A round gradient becomes an ellipse's by stretching a circle of radius 1.
            (Shape::Ellipse { x, y, radius_x, radius_y }, Paint::Haze(_)) => {
                place.at += Vec2::from_angle(place.angle).rotate(vec2(x, y) * place.scale);
                place.scale *= vec2(radius_x, radius_y);
                path.ellipse(0.0, 0.0, 1.0, 1.0, 0.0, 0.0, TAU)?;
            }
            (Shape::Ellipse { x, y, radius_x, radius_y }, _) => {
                path.ellipse(x.into(), y.into(), radius_x.into(), radius_y.into(), 0.0, 0.0, TAU)?;
            }
            (Shape::Rect { left, top, width, height, corner }, _) => {
                path.round_rect_with_f64(
                    left.into(),
                    top.into(),
                    width.into(),
                    height.into(),
                    corner.into(),
                )?;
            }
        }
        self.paint(&path, paint, tint, place)
    }

    fn paint(
        &self,
        path: &Path2d,
        paint: Paint,
        tint: Color,
        mut place: Placement,
    ) -> Result<(), JsValue> {
        /// A glow is the shadow of a shape that is drawn this many pixels out of sight.
        const FAR: f32 = 8192.0;
        let context = &self.context;
        let css = |color: Color| color.tinted(tint).css();
        let blend = |gradient: CanvasGradient, [from, to]: [Color; 2]| {
            context.set_fill_style_canvas_gradient(&gradient);
            gradient.add_color_stop(0.0, &css(from)).and(gradient.add_color_stop(1.0, &css(to)))
        };
        match paint {
            Paint::Fill(color) => context.set_fill_style_str(&css(color)),
            Paint::Stroke(color, width) => {
                context.set_stroke_style_str(&css(color));
                context.set_line_width(width.into());
                context.set_line_cap("round");
                context.set_line_join("round");
            }
            Paint::Glow(color, spread) => {
                context.save();
                context.set_fill_style_str("#000");
                context.set_shadow_color(&css(color));
                context.set_shadow_blur((spread * place.scale.y.abs()).into());
                context.set_shadow_offset_x(FAR.into());
                place.at.x -= FAR;
            }
            Paint::Shade(colors, [top, bottom]) => {
                blend(context.create_linear_gradient(0.0, top.into(), 0.0, bottom.into()), colors)?;
            }
            Paint::Haze(color) => {
                let gradient = context.create_radial_gradient(0.0, 0.0, 0.0, 0.0, 0.0, 1.0)?;
                blend(gradient, [color, color.alpha(0.0)])?;
            }
        }
        self.place(place);
        match paint {
            Paint::Stroke(..) => context.stroke_with_path(path),
            _ => context.fill_with_path_2d(path),
        }
        if matches!(paint, Paint::Glow(..)) {
            context.restore();
        }
        self.place(Placement::NONE);
        Ok(())
    }

    fn unchecked(&self) -> &Unchecked {
        self.context.unchecked_ref()
    }
}
