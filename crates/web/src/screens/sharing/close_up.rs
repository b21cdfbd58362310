//! A run seen from close by, as the card and the clip show it.

use crate::ui::words::{self, fill};
use nearmiss_client::{Camera, CloseCall, Runner};
use nearmiss_stage::{Color, Paint, Pen};

/// One frame. Beyond the field lies the game's `ground`, and a hazard that is out there still shows.
pub fn draw(Runner { run, scene, .. }: &Runner, camera: &Camera, ground: Color) -> Pen {
    let mut frame = Pen::default();
    frame.is_wordless = true;
    scene.draw(run, 1.0, None, &mut frame);
    let mut pen = Pen::default();
    pen.rect(camera.origin, camera.view, 0.0, Paint::Fill(ground));
    pen.draws.append(&mut frame.draws);
    pen
}

/// As in "Missed by 0.4 px". A gap is never rounded down to nothing.
pub fn caption(call: CloseCall) -> String {
    let tenths = ((call.gap * 10.0).round() as u32).max(1);
    fill(&words::MISSED_BY, &[&format_args!("{}.{}", tenths / 10, tenths % 10)])
}
