//! Painting. A stroke reaches the draft only when it ends, as one change.

use super::{MazeEditor, draft::EditKind};
use crate::Tab;
use nearmiss_games::ratman::maze::{Brush, Maze, Tile};
use nearmiss_sim::{IVec2, geometry::Rect};

pub const ERASER: Brush = Brush::Tile(Tile::Floor);

/// Keys 1 to 8. The last has no brush, and moves the view.
pub const TOOLS: [Option<Brush>; 8] = [
    Some(Brush::Tile(Tile::Wall)),
    Some(ERASER),
    Some(Brush::Tile(Tile::Cheese)),
    Some(Brush::Tile(Tile::Catnip)),
    Some(Brush::Rat),
    Some(Brush::Cat),
    Some(Brush::Tile(Tile::Door)),
    None,
];

/// A maze has room for four.
#[derive(Debug, PartialEq, Eq)]
pub struct FifthCat;

pub(super) struct Stroke {
    pub maze: Maze,
    brush: Brush,
}

impl MazeEditor {
    pub fn brush(&self) -> Option<Brush> {
        if self.is_visiting { None } else { TOOLS[self.work.tool] }
    }

    pub fn is_painting(&self) -> bool {
        self.stroke.is_some()
    }

    /// `cell` and its mirror images.
    pub fn twins(&self, cell: IVec2) -> [IVec2; 4] {
        let across = (self.maze().size() - 1 - 2 * cell) * self.work.mirror;
        [cell, cell + across * IVec2::X, cell + across * IVec2::Y, cell + across]
    }

    /// Takes back any stroke that is being made. With a brush, [`MazeEditor::move_cursor`] then paints.
    pub fn begin_stroke(&mut self, brush: Option<Brush>) {
        self.stroke = match brush {
            Some(brush) if !self.is_visiting => Some(Stroke { maze: self.maze().clone(), brush }),
            _ => None,
        };
        self.is_checked = false;
    }

    pub fn end_stroke(&mut self, tab: &mut Tab) {
        if let Some(stroke) = self.stroke.take() {
            self.edit(tab, stroke.maze, EditKind::Paint);
        }
    }

    /// Paints every cell on the way that is `in_view`, so that a quick stroke has no gaps.
    pub fn move_cursor(&mut self, to: IVec2, in_view: Rect) -> Result<(), FifthCat> {
        let mut from = self.work.cursor;
        self.work.cursor = to;
        let Some(mut stroke) = self.stroke.take() else { return Ok(()) };
        if !matches!(stroke.brush, Brush::Tile(_)) {
            // The rat or a cat is carried, and leaves no trail.
            stroke.maze = self.maze().clone();
            from = to;
        }
        let steps = (to - from).abs().max_element();
        let mut result = Ok(());
        let images = if stroke.brush == Brush::Rat { 1 } else { 4 };
        for step in 0..=steps {
            let cell = from.as_vec2().lerp(to.as_vec2(), step as f32 / steps.max(1) as f32).round();
            if !in_view.contains(cell + 0.5) {
                continue;
            }
            for &twin in &self.twins(cell.as_ivec2())[..images] {
                let is_painted = stroke.maze.paint(twin, stroke.brush);
                if !is_painted && stroke.maze.tile(twin).is_some() {
                    result = Err(FifthCat);
                }
            }
        }
        self.stroke = Some(stroke);
        self.is_checked = false;
        result
    }
}
