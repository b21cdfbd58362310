//! The buttons of the editor's tools.

use crate::{
    platform::{
        canvas::Painter,
        dom::{self, Element},
    },
    ui::{
        self,
        words::{editor::*, fill, say},
    },
};
use nearmiss_client::editor::{EditorState, TOOLS};
use nearmiss_games::ratman::{
    MazeRenderer,
    maze::{Brush, CELL, MIN_SIDE, Maze, Tile, centre},
};
use nearmiss_sim::{IVec2, Vec2};
use nearmiss_stage::{Pen, Text};

pub static NAMES: [&Text; TOOLS.len()] =
    [&WALL, &FLOOR, &CHEESE, &CATNIP, &RAT, &CAT, &DOOR, &MOVE];

/// Gives each brush's button the middle of a small maze that the brush has painted.
pub fn paint_brushes() {
    const SIDE: f32 = 36.0;
    let middle = IVec2::splat(MIN_SIDE / 2);
    for (canvas, brush) in dom::all(".brushes canvas").into_iter().zip(TOOLS) {
        let mut maze = Maze::blank(IVec2::ZERO);
        let mut pen = Pen::default();
        let cells =
            if matches!(brush, Some(Brush::Tile(tile)) if tile.is_food()) { 1.0 } else { 1.6 };
        if matches!(brush, Some(Brush::Tile(tile)) if !tile.is_open()) {
            maze.paint(middle - IVec2::X, Brush::Tile(Tile::Wall));
            maze.paint(middle + IVec2::X, Brush::Tile(Tile::Wall));
        }
        if let Some(brush) = brush {
            maze.paint(middle, brush);
        }
        MazeRenderer::default().draw(&maze, &mut pen);
        let mut painter = Painter::new(canvas, true);
        painter.start_afresh();
        painter.resize(Vec2::splat(SIDE), SIDE / cells / CELL);
        painter.paint(&pen.draws, centre(middle) - cells * CELL / 2.0);
    }
}

/// Shows which tools are in hand.
pub fn show(work: &EditorState) {
    let press = |button: &Element, on: bool| dom::set(button, "aria-pressed", &on.to_string());
    for (index, button) in dom::all(".brushes button").iter().enumerate() {
        press(button, index == work.tool);
    }
    press(&dom::get("#mirror-x"), work.mirror.x > 0);
    press(&dom::get("#mirror-y"), work.mirror.y > 0);
    dom::class(&dom::get("#board"), "movable", TOOLS[work.tool].is_none());
}

/// Tells a screen reader what the cursor is on.
pub fn announce_cell(maze: &Maze, cell: IVec2) {
    if let Some(index) = TOOLS.iter().position(|&brush| brush == maze.brush_at(cell)) {
        ui::announce(&fill(&AT_CELL, &[&say(NAMES[index]), &(cell.x + 1), &(cell.y + 1)]));
    }
}
