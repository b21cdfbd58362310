//! A snack that crosses the maze, and scores if the rat meets it. `Rules::snacks_at` switches this on.

use super::{
    Event, Ratman,
    maze::ways::{Access, Distances, Ways},
    walker::{Walker, pace},
};

const SNACK_PACE: u32 = pace(0.3);
pub const SNACK_REACH: f32 = 16.0;

#[derive(Clone)]
pub struct Snack {
    pub walker: Walker,
    across: Ways,
    to_exit: Distances,
}

impl Ratman {
    pub(super) fn move_snack(&mut self, events: &mut Vec<Event>) {
        let Some(Snack { walker, across, to_exit }) = &mut self.snack else {
            if self.is_snack_due() {
                self.send_snack(events);
            }
            return;
        };
        walker.was = walker.at;
        walker.walk(&self.map.maze, SNACK_PACE, |spot, _| across.toward(spot, to_exit));
        let at = walker.at;
        if self.map.distance(at, self.rat.walker.at) < SNACK_REACH {
            self.snack = None;
            let points = self.tally.earn(self.level().snack_points);
            events.push(Event::SnackEaten { at, points });
        } else if to_exit.at(walker.spot) == 0 {
            self.snack = None;
            events.push(Event::SnackLeft { at });
        }
    }

    fn is_snack_due(&self) -> bool {
        let Some(&percent) = self.rules.snacks_at.get(self.snacks_sent) else { return false };
        self.map.has_at_most(percent) && self.big_cat.is_none()
    }

    /// A snack crosses from one side to the other, between portals where there are some.
    fn send_snack(&mut self, events: &mut Vec<Event>) {
        let maze = &self.map.maze;
        let across = maze.ways(Access::FloorWithoutPortals);
        let range = across.distances(|spot| spot == self.map.rat_start);
        let row = self.snack_random.below(maze.size().y as u32) as i32;
        // The spot that is furthest right (1) or left (-1), and of those the nearest to that row.
        let furthest = |side: i32| {
            let spots = (0..maze.tiles().len()).filter(|&spot| range.reaches(spot));
            let rank = |&spot: &usize| (maze.cell(spot).x * side, -(maze.cell(spot).y - row).abs());
            spots.max_by_key(rank).expect("the rat's start is in its range")
        };
        let side = self.snack_random.sign() as i32;
        let walker = Walker::new(maze, furthest(side));
        let exit = furthest(-side);
        let to_exit = across.distances(|spot| spot == exit);
        self.snack = Some(Snack { walker, across, to_exit });
        self.snacks_sent += 1;
        events.push(Event::SnackCame { at: walker.at });
    }
}
