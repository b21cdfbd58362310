//! In fever the bare floor is laid with wheels of cheese, so that an emptied maze is a feast too.
//! `Rules::feast` switches this on.

use super::{
    Event, Ratman,
    maze::{MAX_SIDE, Tile, centre},
};
use nearmiss_sim::IVec2;

/// The chain does not raise this, or it would pay to linger in a maze for another fever.
const WHEEL_POINTS: u32 = 150;

/// A bit for each cell that the rat has been near in this fever, row by row.
pub type Visited = [u64; MAX_SIDE as usize];

impl Ratman {
    pub fn is_feasting(&self) -> bool {
        self.rules.feast && self.tally.is_in_fever() && !self.tally.is_resting()
    }

    /// During a feast, wheels lie on every other cell.
    pub fn has_wheel(&self, cell: IVec2) -> bool {
        (cell.x + cell.y) % 2 == 0
            && self.map.maze.tile(cell) == Some(Tile::Floor)
            && self.visited[cell.y as usize] & (1 << cell.x) == 0
            && self.map.to_the_open.at(self.map.maze.spot(cell)) == 0
    }

    /// Call for each cell of the maze that fever draws cheese from.
    pub(super) fn feast_on(&mut self, cell: IVec2, events: &mut Vec<Event>) {
        if self.is_feasting() && self.has_wheel(cell) {
            self.score_cheese(WHEEL_POINTS, events);
            events.push(Event::Wheel { at: centre(cell) });
        }
        self.visited[cell.y as usize] |= 1 << cell.x;
    }
}
