//! The whole of a large maze at a glance, for a screen that shows only part of it.

use crate::ratman::maze::{CELL, Maze, Tile};
use nearmiss_sim::{IVec2, vec2};
use nearmiss_stage::{Color, Layer, Paint, Pen, rgb};

/// A piece of cheese that is eaten repaints only this many rows.
const BAND: usize = 8;

#[derive(Default)]
pub struct SmallMap {
    bands: Vec<Band>,
}

/// A few rows as they were last painted.
struct Band {
    tiles: Vec<Tile>,
    layer: Layer,
}

impl SmallMap {
    pub fn draw(&mut self, maze: &Maze, pen: &mut Pen) {
        let width = maze.size().x as usize;
        for (index, tiles) in maze.tiles().chunks(BAND * width).enumerate() {
            if index == self.bands.len() {
                self.bands.push(paint_band(tiles, width));
            } else if self.bands[index].tiles != tiles {
                self.bands[index] = paint_band(tiles, width);
            }
            pen.layer(&self.bands[index].layer, vec2(0.0, (index * BAND) as f32 * CELL));
        }
    }
}

fn paint_band(tiles: &[Tile], width: usize) -> Band {
    let mut pen = Pen::default();
    for (y, row) in (0..).zip(tiles.chunks(width)) {
        let mut x = 0;
        for run in row.chunk_by(|one, next| one == next) {
            let color = match run[0] {
                Tile::Wall => rgb(0x2a2547),
                Tile::Floor | Tile::Door => Color::BLACK,
                Tile::Cheese | Tile::Catnip => rgb(0xb8932e),
            };
            let size = vec2(run.len() as f32, 1.0) * CELL;
            pen.rect(IVec2::new(x, y).as_vec2() * CELL, size, 0.0, Paint::Fill(color));
            x += run.len() as i32;
        }
    }
    let size = vec2(width as f32, (tiles.len() / width) as f32) * CELL;
    Band { tiles: tiles.into(), layer: Layer::opaque(size, pen) }
}
