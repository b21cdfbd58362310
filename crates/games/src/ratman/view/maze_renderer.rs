//! Draws a maze that changes a little at a time, at a cost that does not grow with its size. The
//! whole maze, cheese included, is one layer, and each cell that changes gets a small patch.

use super::{
    CatPose,
    art::{CALM_EYES, CATNIP_GREEN, CHEESE, HALO, PORTAL},
    draw_cat, draw_rat, facing,
    scenery::{HIGH_CONTRAST, ROOMS, Room, food},
};
use crate::ratman::maze::{CELL, Maze, Tile, centre, ways::Dir};
use nearmiss_sim::{IVec2, Vec2, geometry::wave};
use nearmiss_stage::{Layer, Pen};

/// Past this many patches, the oldest are merged into blocks of this side in px.
const MAX_PATCHES: usize = 320;
const BLOCK: f32 = 8.0 * CELL;
/// Past this many changes at once, the whole maze is painted afresh.
const MAX_CHANGES: usize = 40;
const MAX_HALOS: usize = 12;
/// A portal swells for half of this many seconds, and shrinks for the other half.
const PORTAL_PULSE: f32 = 4.0;

/// Keep one for as long as a maze is on show.
#[derive(Default)]
pub struct MazeRenderer {
    shown: Option<Shown>,
    /// The whole maze comes first.
    patches: Vec<Patch>,
    portals: Vec<(IVec2, Dir)>,
    /// The corners of the part that is painted, where that is not the whole maze.
    window: Option<(Vec2, Vec2)>,
}

/// What the patches add up to.
struct Shown {
    maze: Maze,
    room: &'static Room,
}

struct Patch {
    layer: Layer,
    top_left: Vec2,
}

impl Patch {
    fn half_size(&self) -> Vec2 {
        self.layer.0.size / 2.0
    }

    fn centre(&self) -> Vec2 {
        self.top_left + self.half_size()
    }
}

impl MazeRenderer {
    /// Says that only the part between these corners will be seen, so that a maze which is zoomed
    /// far in need not be painted whole. A margin is painted too, to scroll into.
    pub fn crop(&mut self, from: Vec2, to: Vec2) {
        let is_painted =
            |(first, last): (Vec2, Vec2)| from.cmpge(first).all() && to.cmple(last).all();
        if !self.window.is_some_and(is_painted) {
            let margin = (to - from) / 5.0;
            let snap = |at: Vec2| (at / CELL).round() * CELL;
            self.window = Some((snap(from - margin), snap(to + margin)));
            self.shown = None;
        }
    }

    /// Draws any draft over the whole of [`Maze::field`], with the rat and the cats on their cells.
    pub fn draw(&mut self, maze: &Maze, pen: &mut Pen) {
        self.draw_room(maze, &ROOMS[0], pen);
        let rat = maze.rat().map(centre);
        if let Some(at) = rat {
            draw_rat(pen, at, facing(Dir::Left), 0.0);
        }
        for (index, &cell) in maze.cats().iter().enumerate() {
            let at = centre(cell);
            let eyes = &CALM_EYES;
            let pose =
                CatPose { at, heading: Dir::Left, stride: 0.0, eyes, fur: None, opacity: 1.0 };
            draw_cat(pen, index, &pose, rat.unwrap_or(at));
        }
    }

    pub(super) fn draw_room(&mut self, maze: &Maze, room: &'static Room, pen: &mut Pen) {
        self.update(maze, if pen.high_contrast { &HIGH_CONTRAST } else { room });
        for patch in &self.patches {
            pen.layer(&patch.layer, patch.top_left);
        }
        let pulse = wave(pen.clock / PORTAL_PULSE);
        for &(cell, dir) in &self.portals {
            // Sizes come in a few steps, since each is baked.
            let size = 1.0 + (pulse * 4.0).round() / 32.0;
            pen.sprite(&PORTAL, centre(cell)).turn(facing(dir)).size(size).fade(0.8 + 0.2 * pulse);
            // The portal would hide any food that lies in its mouth.
            if let Some(food) = maze.tile(cell).and_then(food) {
                pen.sprite(food, centre(cell));
            }
        }
        let glow = 0.55 + 0.35 * wave(pen.clock);
        let catnip = maze.tiles().iter().enumerate().filter(|(_, tile)| **tile == Tile::Catnip);
        for (spot, _) in catnip.take(MAX_HALOS) {
            pen.sprite(&HALO, centre(maze.cell(spot))).tint(CATNIP_GREEN).fade(glow);
        }
    }

    fn update(&mut self, maze: &Maze, room: &'static Room) {
        if let Some(shown) = &self.shown
            && std::ptr::eq(shown.room, room)
            && shown.maze.size() == maze.size()
        {
            if shown.maze == *maze {
                return;
            }
            self.repaint_changes(maze, room, changes(&shown.maze, maze));
        } else {
            self.repaint_all(maze, room);
        }
        self.portals = maze.portals();
        self.shown = Some(Shown { maze: maze.clone(), room });
    }

    fn repaint_changes(&mut self, maze: &Maze, room: &Room, changes: Vec<(Vec2, f32)>) {
        if changes.len() > MAX_CHANGES {
            self.repaint_all(maze, room);
            return;
        }
        for (at, reach) in changes {
            self.repaint(maze, room, at, reach);
            if self.patches.len() > MAX_PATCHES {
                let oldest = &self.patches[1];
                let block = (oldest.centre() / BLOCK).floor();
                self.repaint(maze, room, (block + 0.5) * BLOCK, BLOCK / 2.0 + CELL);
            }
        }
    }

    fn repaint_all(&mut self, maze: &Maze, room: &Room) {
        self.repaint(maze, room, Vec2::ZERO, f32::MAX);
    }

    /// Paints the square that reaches this far from `at`, and drops the patches that it hides.
    fn repaint(&mut self, maze: &Maze, room: &Room, at: Vec2, reach: f32) {
        let (first, last) = self.window.unwrap_or((Vec2::ZERO, maze.field()));
        let from = (at - reach).max(first).max(Vec2::ZERO);
        let to = (at + reach).min(last).min(maze.field());
        if to.cmple(from).any() {
            return;
        }
        let sticks_out =
            |patch: &Patch| (patch.centre() - at).abs().cmpgt(reach - patch.half_size()).any();
        self.patches.retain(sticks_out);
        self.patches.push(Patch { layer: room.picture(maze, from, to - from), top_left: from });
    }
}

/// The middle of each tile that differs, and how far from there the difference shows.
fn changes(old: &Maze, new: &Maze) -> Vec<(Vec2, f32)> {
    let reach = |tile| match tile {
        Tile::Floor | Tile::Cheese => CHEESE.radius,
        Tile::Catnip => CELL / 2.0,
        Tile::Wall | Tile::Door => 1.5 * CELL,
    };
    let mut changes = Vec::new();
    for (spot, (&was, &is)) in old.tiles().iter().zip(new.tiles()).enumerate() {
        if was != is {
            changes.push((centre(new.cell(spot)), reach(was).max(reach(is))));
        }
    }
    changes
}
