//! Steering the rat.

use super::{
    map::MazeMap,
    maze::ways::Dir,
    walker::{UNITS_A_CELL, UNITS_A_PX, Walker},
};
use nearmiss_sim::{IVec2, Input, Vec2};

#[derive(Clone, Copy)]
pub struct Rat {
    pub walker: Walker,
    /// The newest direction pressed.
    pub wanted: Option<Dir>,
    /// False until it first sets off.
    under_way: bool,
    held: IVec2,
    /// What is left of a cut corner, in px.
    aside: Vec2,
}

impl Rat {
    pub fn new(map: &MazeMap) -> Self {
        let walker = Walker::new(&map.maze, map.rat_start);
        Self { walker, wanted: None, under_way: false, held: IVec2::ZERO, aside: Vec2::ZERO }
    }

    /// Notes a direction that was not held a tick ago. Of two at once, the turn counts.
    pub fn read_input(&mut self, input: Input) {
        let held = input.eight_way();
        if held == self.held {
            return;
        }
        let mut pressed = None;
        for dir in Dir::ALL {
            let is_new = held.dot(dir.step()) > 0 && self.held.dot(dir.step()) <= 0;
            if is_new && (pressed.is_none() || dir.crosses(self.walker.heading)) {
                pressed = Some(dir);
            }
        }
        self.wanted = pressed.or(self.wanted);
        self.held = held;
    }

    /// Moves for one tick, and returns the centre that it reached, if any.
    pub fn run(&mut self, map: &MazeMap, pace: u32, corner_cut: f32) -> Option<usize> {
        let MazeMap { maze, floor, .. } = map;
        if self.walker.progress > 0 && self.wanted == Some(self.walker.heading.back()) {
            self.walker.turn_back(maze);
        }
        let cut = self.cut_corner(map, (corner_cut * UNITS_A_PX) as u32);
        let reached = self.walker.walk(maze, pace, |spot, heading| {
            let is_open = |dir| floor.next(spot, dir).is_some();
            if self.wanted.is_some_and(is_open) {
                self.under_way = true;
                self.wanted
            } else if self.under_way && is_open(heading) {
                Some(heading)
            } else {
                None
            }
        });
        if self.aside != Vec2::ZERO {
            self.aside = self.aside.move_towards(Vec2::ZERO, pace as f32 / UNITS_A_PX);
            self.walker.place(maze, self.aside);
        }
        reached.or(cut)
    }

    /// Takes a turn up to `corner_cut` units early or late, and slides the rest of the way.
    fn cut_corner(&mut self, map: &MazeMap, corner_cut: u32) -> Option<usize> {
        let walker = &mut self.walker;
        let turn = self.wanted.filter(|dir| dir.crosses(walker.heading) && walker.progress > 0)?;
        // Lesson: corner_cut
        let is_just_past = walker.progress <= corner_cut;
        let is_nearly_there = UNITS_A_CELL - walker.progress <= corner_cut;

        let (corner, past) = if is_just_past {
            (walker.spot, walker.progress as f32)
        } else if is_nearly_there {
            (walker.ahead(&map.maze), walker.progress as f32 - UNITS_A_CELL as f32)
        } else {
            return None;
        };
        map.floor.next(corner, turn)?;
        self.aside = walker.heading.step().as_vec2() * past / UNITS_A_PX;
        walker.spot = corner;
        walker.heading = turn;
        walker.progress = 0;
        Some(corner)
    }
}
