//! Gems, which destroyed hunters leave behind for a few seconds.

use super::{Event, arena::inside_walls, hunt::Hunt, journey::GEMS_TAKEN, monster::Monster};
use nearmiss_sim::{DT, Tick, Vec2, step_and_retain, ticks};

const GEM_LASTS: Tick = ticks(4.0);
const GEM_REACH: f32 = 20.0;
const HOARD_REACH: f32 = 14.0;
/// A gem slides to a hero who comes this near.
const GEM_PULLED_WITHIN: f32 = 56.0;
const GEM_PULL_SPEED: f32 = 300.0;
/// The fastest that a gem is thrown, and the share of its speed that it loses in a second.
const GEM_THROW_SPEED: f32 = 140.0;
const GEM_DRAG: f32 = 4.0;

#[derive(Clone)]
pub struct Gem {
    /// Tells it from the others, for bots.
    pub number: u32,
    pub at: Vec2,
    pub velocity: Vec2,
    pub left: Tick,
    /// A hoard's gems are not: they stay where they lie, and must be stepped on.
    pub is_loose: bool,
}

impl Gem {
    pub fn reach(&self) -> f32 {
        if self.is_loose { GEM_REACH } else { HOARD_REACH }
    }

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
        self.gems.push(Gem {
            number: monster.number,
            at: monster.at,
            velocity,
            left: GEM_LASTS,
            is_loose: true,
        });
    }

    pub(super) fn move_gems(&mut self, hero: Vec2, events: &mut Vec<Event>) {
        step_and_retain(&mut self.gems, |gem| {
            if gem.at.distance(hero) <= gem.reach() {
                self.tally.count_feat(GEMS_TAKEN);
                let points = self.tally.earn(self.rules.gem_points);
                events.push(Event::GemTaken { at: gem.at, points });
                return false;
            }
            if gem.is_loose {
                gem.slide(hero);
            }
            gem.left -= 1;
            gem.left > 0
        });
    }
}
