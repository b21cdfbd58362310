//! Moving from cell centre to cell centre, in whole units so that no error builds up.

use super::maze::{CELL, Maze, centre, ways::Dir};
use nearmiss_sim::{DT, Vec2, geometry::wrap, vec2};

/// A cell in units. Both of Classic's speeds are a whole number of them a tick.
pub const UNITS_A_CELL: u32 = 5400;
pub const UNITS_A_PX: f32 = UNITS_A_CELL as f32 / CELL;

/// The units a tick that cross a cell in `seconds`.
pub const fn pace(seconds: f32) -> u32 {
    (UNITS_A_CELL as f32 * DT / seconds + 0.5) as u32
}

#[derive(Clone, Copy, Debug)]
pub struct Walker {
    /// The centre that it is on, or has behind it.
    pub spot: usize,
    pub heading: Dir,
    /// The units that it has gone toward the next centre.
    pub progress: u32,
    /// Its place on the field, now and a tick ago.
    pub at: Vec2,
    pub was: Vec2,
}

impl Walker {
    pub fn new(maze: &Maze, spot: usize) -> Self {
        let at = centre(maze.cell(spot));
        Self { spot, heading: Dir::Left, progress: 0, at, was: at }
    }

    /// The centre that it is on, or has before it.
    pub fn ahead(&self, maze: &Maze) -> usize {
        let cell = maze.cell(self.spot);
        maze.spot(if self.progress == 0 { cell } else { maze.beside(cell, self.heading) })
    }

    pub fn turn_back(&mut self, maze: &Maze) {
        self.spot = self.ahead(maze);
        self.heading = self.heading.back();
        self.progress = (UNITS_A_CELL - self.progress) % UNITS_A_CELL;
    }

    /// Whether it can go `units` on without leaving a centre or reaching one.
    pub fn stays_between_centres(&self, units: u32) -> bool {
        self.progress > 0 && self.progress + units < UNITS_A_CELL
    }

    /// Goes `units` on. On each centre `choose` gives the way to go, or `None` to stop.
    /// Returns the centre that it reached, if any.
    pub fn walk(
        &mut self,
        maze: &Maze,
        mut units: u32,
        mut choose: impl FnMut(usize, Dir) -> Option<Dir>,
    ) -> Option<usize> {
        let mut reached = None;
        while units > 0 {
            if self.progress == 0 {
                let Some(dir) = choose(self.spot, self.heading) else { break };
                self.heading = dir;
            }
            let step = units.min(UNITS_A_CELL - self.progress);
            self.progress += step;
            units -= step;
            if self.progress == UNITS_A_CELL {
                self.spot = self.ahead(maze);
                self.progress = 0;
                reached = Some(self.spot);
            }
        }
        self.place(maze, Vec2::ZERO);
        reached
    }

    /// Works out `at`, which lies `aside` from the middle of the corridor.
    #[inline]
    pub fn place(&mut self, maze: &Maze, aside: Vec2) {
        let along = self.heading.step().as_vec2() * (self.progress as f32 / UNITS_A_PX);
        let at = centre(maze.cell(self.spot)) + along + aside;
        let field = maze.field();
        self.at = vec2(wrap(at.x, field.x), wrap(at.y, field.y));
    }
}
