//! Gems, which destroyed hunters leave behind for a few seconds.

use super::{Event, arena::inside_walls, hunt::Hunt, journey::GEMS_TAKEN, monster::Monster};
use nearmiss_sim::{DT, Tick, Vec2, step_and_retain, ticks};

const GEM_POINTS: u32 = 50;
pub const GEM_LASTS: Tick = ticks(4.0);
pub const GEM_REACH: f32 = 20.0;
/// A gem slides to a hero who comes this near.
const GEM_PULLED_WITHIN: f32 = 56.0;
const GEM_PULL_SPEED: f32 = 300.0;
/// The fastest that a gem is thrown, and the share of its speed that it loses in a second.
const GEM_THROW_SPEED: f32 = 140.0;
const GEM_DRAG: f32 = 4.0;

#[derive(Clone)]
pub struct Gem {
    /// That of the monster that it was.
    pub number: u32,
    pub at: Vec2,
    pub velocity: Vec2,
    pub left: Tick,
}

impl Gem {
    fn slide(&mut self, hero: Vec2) {
        let distance = self.at.distance(hero);
        if distance <= GEM_PULLED_WITHIN {
            self.velocity = (hero - self.at) / distance * GEM_PULL_SPEED;
        } else {
            self.velocity *= 1.0 - GEM_DRAG * DT;
        }
        self.at = inside_walls(self.at + self.velocity * DT);
    }
}

impl Hunt {
    pub(super) fn drop_gem(&mut self, monster: &Monster) {
        let velocity = self.drops.direction() * GEM_THROW_SPEED * self.drops.unit();
        self.gems.push(Gem { number: monster.number, at: monster.at, velocity, left: GEM_LASTS });
    }

    pub(super) fn move_gems(&mut self, hero: Vec2, events: &mut Vec<Event>) {
        step_and_retain(&mut self.gems, |gem| {
            if gem.at.distance(hero) <= GEM_REACH {
                self.tally.count_feat(GEMS_TAKEN);
                let points = self.tally.earn(GEM_POINTS);
                events.push(Event::GemTaken { at: gem.at, points });
                return false;
            }
            gem.slide(hero);
            gem.left -= 1;
            if gem.left == 0 {
                events.push(Event::GemLost { at: gem.at });
            }
            gem.left > 0
        });
    }
}
