//! A way out that opens before the last crumbs are eaten, so that nobody has to fetch them.
//! `Rules::hole_opens_at` switches this on.

use super::{
    Event, Ratman,
    journey::MAZES_SWEPT,
    maze::{Maze, Tile, centre, ways::Dir},
};
use nearmiss_sim::IVec2;

/// Far enough from the rat to be seen in time, and near enough to be no errand.
const STEPS_AWAY: i32 = 9;

impl Ratman {
    /// Call when cheese has been eaten. There is no running away from the big cat.
    pub(super) fn open_hole_if_due(&mut self, events: &mut Vec<Event>) {
        let Some(percent) = self.rules.hole_opens_at else { return };
        let is_due = self.map.cheese_left > 0 && self.map.has_at_most(percent);
        if is_due && self.big_cat.is_none() {
            self.open_hole(events);
        }
    }

    pub(super) fn open_hole(&mut self, events: &mut Vec<Event>) {
        if self.hole.is_some() {
            return;
        }
        if let Some(cell) = self.place_for_hole() {
            self.map.dig([cell]);
            self.hole = Some(self.map.maze.spot(cell));
            events.push(Event::HoleOpened { at: centre(cell) });
        }
    }

    /// A niche in a wall, so that nobody leaves by accident. A maze of thin walls has none.
    fn place_for_hole(&self) -> Option<IVec2> {
        let maze = &self.map.maze;
        let from_rat = self.map.floor.distances(|spot| spot == self.rat.walker.spot);
        let mut best: Option<(IVec2, i32)> = None;
        for cell in maze.cells() {
            let Some(mouth) = mouth_of_niche(maze, cell) else { continue };
            if self.litters.iter().any(|litter| litter.at == centre(cell)) {
                continue;
            }
            let error = (from_rat.at(mouth) - STEPS_AWAY).abs();
            if from_rat.reaches(mouth) && best.is_none_or(|(_, least)| error < least) {
                best = Some((cell, error));
            }
        }
        best.map(|(cell, _)| cell)
    }

    pub(super) fn is_in_hole(&self) -> bool {
        self.hole == Some(self.rat.walker.spot) && self.rat.walker.progress == 0
    }

    /// Call when a maze is cleared. Returns what that earned beyond the usual.
    pub(super) fn reward_sweep(&mut self) -> u32 {
        if self.hole.is_none() || self.map.cheese_left > 0 {
            return 0;
        }
        self.tally.count_feat(MAZES_SWEPT);
        self.tally.earn(self.rules.sweep_points)
    }
}

/// The one open spot beside `cell`, if it is an inner wall that has only one.
fn mouth_of_niche(maze: &Maze, cell: IVec2) -> Option<usize> {
    let is_wall = |cell| maze.tile(cell) == Some(Tile::Wall);
    if !is_wall(cell) || maze.is_on_border(cell) {
        return None;
    }
    let sides = Dir::ALL.map(|dir| cell + dir.step());
    let mut open_sides = sides.into_iter().filter(|&side| !is_wall(side));
    match (open_sides.next(), open_sides.next()) {
        (Some(mouth), None) => Some(maze.spot(mouth)),
        _ => None,
    }
}
