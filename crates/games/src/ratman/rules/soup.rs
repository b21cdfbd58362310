//! When the clock runs out the soup boils over, and fills the maze from the bottom. It drains only
//! for a new life or a new maze, so nobody can stay. `Itinerary::clocks` switches this on.

use super::{Catcher, Event, Ratman};
use nearmiss_sim::{Chapter, Tick, ticks};

/// It simmers at the maze's foot for this long, and then takes this long to reach the top.
const SIMMERS: Tick = ticks(2.0);
const RISES: Tick = ticks(9.0);

#[derive(Clone, Copy)]
pub struct Soup {
    pub began_at: Tick,
    age: Tick,
}

impl Soup {
    /// The y of its surface, in a maze of this height.
    pub fn surface(&self, height: f32) -> f32 {
        height * (1.0 - self.age.saturating_sub(SIMMERS) as f32 / RISES as f32)
    }
}

impl Ratman {
    pub(super) fn raise_soup(&mut self, events: &mut Vec<Event>) {
        if !self.tally.is_overdue() {
            return;
        }
        // A slow rat loses its points, but is left a way out of an act.
        if self.soup.is_none() && matches!(self.tally.chapter(), Some(Chapter::Act(_))) {
            self.open_hole(events);
        }
        let soup = self.soup.get_or_insert(Soup { began_at: self.now, age: 0 });
        soup.age += 1;
        if self.rat.walker.at.y > soup.surface(self.map.maze.field().y) {
            self.catch(Catcher::Soup, events);
        }
    }
}
