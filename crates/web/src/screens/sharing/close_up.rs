//! A run seen from close by, as the card and the clip show it.

use crate::ui::words::{self, fill};
use nearmiss_client::{Camera, CloseCall, Runner};
use nearmiss_sim::{Vec2, vec2};
use nearmiss_stage::{Color, Paint, Pen};

/// One frame. What lies beyond the field is covered in the game's `ground`.
pub fn draw(Runner { run, scene, .. }: &Runner, camera: &Camera, ground: Color) -> Pen {
    let mut pen = Pen::default();
    pen.is_wordless = true;
    scene.draw(run, 1.0, None, &mut pen);
    let field = run.field();
    let band = camera.view.max_element();
    let size = field + 2.0 * band;
    for corner in [-Vec2::splat(band), vec2(-band, field.y)] {
        pen.rect(corner, size.with_y(band), 0.0, Paint::Fill(ground));
    }
    for corner in [-Vec2::splat(band), vec2(field.x, -band)] {
        pen.rect(corner, size.with_x(band), 0.0, Paint::Fill(ground));
    }
    pen
}

/// As in "Missed by 0.4 px". A gap is never rounded down to nothing.
pub fn caption(call: CloseCall) -> String {
    let tenths = ((call.gap * 10.0).round() as u32).max(1);
    fill(&words::MISSED_BY, &[&format_args!("{}.{}", tenths / 10, tenths % 10)])
}
