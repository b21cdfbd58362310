//! Draws a maze that changes a little at a time, at a cost that does not grow with its size. The
//! whole maze, cheese included, is one layer, and each cell that changes gets a small patch.

use super::{
    CatPose,
    cast::{CALM_EYES, CATNIP_GREEN, CHEESE, HALO, PORTAL},
    draw_cat, draw_rat, facing,
    pantry::{HIGH_CONTRAST, ROOMS, Room},
};
use crate::ratman::maze::{CELL, Maze, Tile, centre, ways::Dir};
use nearmiss_sim::{IVec2, Vec2, geometry::wave};
use nearmiss_stage::{Layer, Pen};

/// Past this many patches, or this many changes at once, the whole maze is painted afresh.
const MAX_PATCHES: usize = 320;
const MAX_CHANGES: usize = 40;
const MAX_HALOS: usize = 12;
/// A portal swells for half of this many seconds, and shrinks for the other half.
const PORTAL_PULSE: f32 = 4.0;

/// Keep one for as long as a maze is on show.
#[derive(Default)]
pub struct Easel {
    shown: Option<(Maze, &'static Room)>,
    /// The whole maze, then the patches, each with its top left corner.
    layers: Vec<(Layer, Vec2)>,
    portals: Vec<(IVec2, Dir)>,
}

impl Easel {
    /// Draws any draft over the whole of [`Maze::field`], with the rat and the cats on their cells.
    pub fn draw(&mut self, maze: &Maze, pen: &mut Pen) {
        self.draw_room(maze, &ROOMS[0], pen);
        let rat = maze.rat().map(centre);
        if let Some(at) = rat {
            draw_rat(pen, at, facing(Dir::Left), 0.0);
        }
        for (index, &cell) in maze.cats().iter().enumerate() {
            let (at, eyes) = (centre(cell), &CALM_EYES);
            let pose =
                CatPose { at, heading: Dir::Left, stride: 0.0, eyes, fur: None, opacity: 1.0 };
            draw_cat(pen, index, &pose, rat.unwrap_or(at));
        }
    }

    pub(super) fn draw_room(&mut self, maze: &Maze, room: &'static Room, pen: &mut Pen) {
        self.update(maze, if pen.high_contrast { &HIGH_CONTRAST } else { room });
        for (layer, at) in &self.layers {
            pen.layer(layer, *at);
        }
        let pulse = wave(pen.clock / PORTAL_PULSE);
        for &(cell, dir) in &self.portals {
            // Sizes come in a few steps, since each is baked.
            let size = 1.0 + (pulse * 4.0).round() / 32.0;
            pen.sprite(&PORTAL, centre(cell)).turn(facing(dir)).size(size).fade(0.8 + 0.2 * pulse);
        }
        let glow = 0.55 + 0.35 * wave(pen.clock);
        let catnip = maze.tiles().iter().enumerate().filter(|(_, tile)| **tile == Tile::Catnip);
        for (spot, _) in catnip.take(MAX_HALOS) {
            pen.sprite(&HALO, centre(maze.cell(spot))).tint(CATNIP_GREEN).fade(glow);
        }
    }

    fn update(&mut self, maze: &Maze, room: &'static Room) {
        let mut changes = Vec::new();
        let is_alike = match &self.shown {
            Some((shown, was)) if std::ptr::eq(*was, room) && shown.size() == maze.size() => {
                if shown == maze {
                    return;
                }
                for (spot, (&old, &new)) in shown.tiles().iter().zip(maze.tiles()).enumerate() {
                    // Food keeps to its cell; a wall or a door also changes those round it.
                    let reach = |tile| match tile {
                        Tile::Floor | Tile::Cheese => CHEESE.radius,
                        Tile::Catnip => CELL / 2.0,
                        Tile::Wall | Tile::Door => 1.5 * CELL,
                    };
                    if old != new {
                        changes.push((centre(maze.cell(spot)), reach(old).max(reach(new))));
                    }
                }
                true
            }
            _ => false,
        };
        if !is_alike || changes.len() > MAX_CHANGES || self.layers.len() > MAX_PATCHES {
            self.layers.clear();
            changes = vec![(Vec2::ZERO, f32::MAX)];
        }
        for (at, reach) in changes {
            let (from, to) = ((at - reach).max(Vec2::ZERO), (at + reach).min(maze.field()));
            self.layers.push((room.picture(maze, from, to - from), from));
        }
        (self.portals, self.shown) = (maze.portals(), Some((maze.clone(), room)));
    }
}
