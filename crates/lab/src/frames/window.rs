//! A frame as the page lays it out in a window, with the score bar and the surroundings. The touch
//! controls and the notices are the page's own, and are left out.

use super::svg::Svg;
use nearmiss_client::{Follow, Layout, score_bar};
use nearmiss_games::{Mode, Touch};
use nearmiss_sim::{Run, Vec2};
use nearmiss_stage::{Pen, Scene, Surround};

pub fn draw(run: &Run, scene: &Scene, mode: &Mode, window: Vec2, svg: &mut Svg) {
    let has_map = !scene.small_map(run).draws.is_empty();
    let follow = Follow::of(scene.is_close_up(run), has_map);
    let is_turned = mode.touch == Touch::SteerAndThrust && window.y > window.x;
    let mut layout = Layout::of(run.field(), window, follow, is_turned);
    layout.camera.follow(run.player(), 1.0);
    draw_surroundings(run, scene, &layout, svg);
    draw_field(run, scene, &layout, svg);
    draw_bar(run, mode, &layout, svg);
}

fn draw_surroundings(run: &Run, scene: &Scene, layout: &Layout, svg: &mut Svg) {
    let zoom = layout.camera.zoom;
    let corner = layout.field.centre - layout.field.half;
    let min = -corner / zoom;
    let around = Surround::new(min, min + layout.room / zoom, layout.field.half * 2.0 / zoom);
    let transform = format!("translate({} {})scale({zoom})", corner.x, corner.y);
    svg.group(&transform, |svg| svg.draws(&scene.surroundings(run, around).draws));
}

fn draw_field(run: &Run, scene: &Scene, layout: &Layout, svg: &mut Svg) {
    let camera = layout.camera;
    let mut pen = Pen::default();
    pen.is_turned = layout.is_turned;
    pen.close_up = camera.close_up();
    pen.set_zoom(camera.zoom);
    scene.draw(run, 1.0, None, &mut pen);
    let Vec2 { x, y } = layout.field.centre;
    let degrees = if layout.is_turned { -90 } else { 0 };
    let transform = format!("translate({x} {y})rotate({degrees})scale({})", camera.zoom);
    let shift = format!("translate({} {})", -camera.origin.x, -camera.origin.y);
    svg.group(&transform, |svg| {
        svg.clipped(-camera.view / 2.0, camera.view, |svg| {
            svg.group(&shift, |svg| svg.draws(&pen.draws));
        });
    });
}

fn draw_bar(run: &Run, mode: &Mode, layout: &Layout, svg: &mut Svg) {
    let bar = score_bar(run, mode.unit, None, false);
    let mut pen = Pen::default();
    pen.set_zoom(layout.bar_scale);
    if layout.is_beside {
        bar.draw_column(&mut pen);
    } else {
        bar.draw_row(&mut pen, 2.0 * layout.bar.half.x / layout.bar_scale);
    }
    let Vec2 { x, y } = layout.bar.centre - layout.bar.half;
    let transform = format!("translate({x} {y})scale({})", layout.bar_scale);
    svg.group(&transform, |svg| svg.draws(&pen.draws));
}
