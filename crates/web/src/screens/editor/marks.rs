//! Cells as SVG: the marks on those at fault, and the library's small pictures.

use crate::platform::dom;
use nearmiss_games::ratman::maze::{Maze, Problem};
use nearmiss_sim::IVec2;

/// Each row has its own path, so that a stroke redraws only its rows.
#[derive(Default)]
pub struct Marks {
    rows: Vec<String>,
}

impl Marks {
    pub fn show(&mut self, problems: &[Problem]) {
        let paths = dom::all("#marks path");
        self.rows.resize(paths.len(), String::new());
        for ((row, path), shown) in (0..).zip(paths).zip(&mut self.rows) {
            let in_row = |Problem { cells, .. }: &Problem| {
                let start = |row| cells.partition_point(|cell| cell.y < row);
                outline(&cells[start(row)..start(row + 1)])
            };
            let marks: String = problems.iter().map(in_row).collect();
            if *shown != marks {
                dom::set(&path, "d", &marks);
                *shown = marks;
            }
        }
        // Even an empty layer over the canvas would be blended on every frame.
        dom::flag(&dom::get("#marks"), "hidden", self.rows.iter().all(String::is_empty));
    }
}

/// An SVG path round each run of `cells` along a row. They are in reading order.
pub fn outline(cells: &[IVec2]) -> String {
    let mut path = String::new();
    for run in cells.chunk_by(|&cell, &next| next == cell + IVec2::X) {
        path += &format!("M{0} {1}h{2}v1H{0}z", run[0].x, run[0].y, run.len());
    }
    path
}

pub fn view_box(maze: &Maze) -> String {
    format!("0 0 {} {}", maze.size().x, maze.size().y)
}
