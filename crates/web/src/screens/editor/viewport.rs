//! The maze on the screen, at any zoom. The browser scrolls a sheet as large as the zoomed maze,
//! and a canvas no larger than the window onto it paints the part that shows.

use crate::platform::{
    canvas::Painter,
    device,
    dom::{self, Element},
};
use nearmiss_games::ratman::{
    MazeRenderer,
    maze::{CELL, Maze},
};
use nearmiss_sim::{IVec2, Vec2, geometry::Rect};
use nearmiss_stage::{Color, Paint, Pen};

pub const ZOOM_STEP: f32 = 1.5;
/// Zooming in stops once a cell is this many CSS px, which is room for a finger.
const LARGE_CELL: f32 = 36.0;

pub struct Viewport {
    painter: Painter,
    renderer: MazeRenderer,
    /// Steps in from showing the whole maze.
    pub zoom: u8,
    /// The side of a cell in CSS px.
    cell: f32,
}

fn corner(element: &Element) -> Vec2 {
    let bounds = dom::bounds(element);
    bounds.centre - bounds.half
}

pub fn window() -> Rect {
    dom::bounds(&dom::get("#board"))
}

impl Viewport {
    pub fn new(zoom: u8) -> Self {
        let painter = Painter::new(dom::get("#board canvas"), true);
        Self { painter, renderer: MazeRenderer::default(), zoom, cell: 1.0 }
    }

    pub fn can_zoom(&self, closer: bool) -> bool {
        if closer { self.cell < LARGE_CELL } else { self.zoom > 0 }
    }

    pub fn fit(&mut self, size: IVec2) {
        let space = window().half * 2.0;
        let cells = size.as_vec2();
        let mut cell = (space / cells).min_element();
        let wanted = self.zoom;
        self.zoom = 0;
        while self.zoom < wanted && cell < LARGE_CELL {
            cell *= ZOOM_STEP;
            self.zoom += 1;
        }
        // Cells of whole pixels keep every wall equally thick.
        let ratio = device::pixel_ratio();
        cell = (cell * ratio).floor().max(1.0) / ratio;
        if self.cell != cell {
            self.cell = cell;
            self.renderer = MazeRenderer::default();
        }
        dom::set_size(&dom::get("#sheet"), cells * cell);
        self.painter.resize(space.min(cells * cell), cell / CELL);
    }

    /// Call when the browser may have dropped the canvases, and then [`Viewport::fit`].
    pub fn start_afresh(&mut self) {
        self.painter.start_afresh();
    }

    /// A point of the window, in cells from the maze's top left corner.
    pub fn locate(&self, at: Vec2) -> Vec2 {
        (at - corner(&dom::get("#sheet"))) / self.cell
    }

    /// The box, in cells, that holds the middle of every cell that shows at all.
    pub fn in_view(&self) -> Rect {
        let window = window();
        Rect::around(self.locate(window.centre), window.half * 2.0 / self.cell + 1.0)
    }

    /// Scrolls so that `point`, in cells, comes as near as it can to `at` in the window.
    pub fn hold(&self, point: Vec2, at: Vec2) {
        let shift = (point - self.locate(at)) * self.cell;
        dom::get("#board").scroll_by_with_x_and_y(shift.x.into(), shift.y.into());
    }

    /// Scrolls just enough to show a cell and its neighbours.
    pub fn reveal(&self, cell: IVec2) {
        let window = window();
        let point = cell.as_vec2() + 0.5;
        let offset = (point - self.locate(window.centre)) * self.cell;
        let reach = window.half - 1.5 * self.cell;
        self.hold(point, window.centre + offset.min(reach).max(-reach));
    }

    /// `mirror` has a 1 for each axis that is mirrored.
    pub fn paint(&mut self, maze: &Maze, high_contrast: bool, mirror: IVec2, cursors: &[IVec2]) {
        let mut pen = Pen::default();
        pen.high_contrast = high_contrast;
        let canvas = &self.painter.surface.canvas;
        let px = CELL / self.cell;
        let origin = self.locate(corner(canvas)) * CELL;
        self.renderer.crop(origin, origin + dom::size(canvas) * px);
        self.renderer.draw(maze, &mut pen);
        for axis in [IVec2::X, IVec2::Y] {
            if mirror.dot(axis) > 0 {
                let from = maze.field() * axis.as_vec2() / 2.0;
                pen.line(from, maze.field() - from, Color::NEAR_MISS.alpha(0.6), 2.0 * px);
            }
        }
        for cell in cursors {
            let outline = Paint::Stroke(Color::WHITE, 2.0 * px);
            pen.rect(cell.as_vec2() * CELL, Vec2::splat(CELL), 4.0, outline);
        }
        self.painter.paint(&pen.draws, origin);
    }
}
