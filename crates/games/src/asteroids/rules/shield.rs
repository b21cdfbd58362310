//! A shield that near misses charge, and that takes one hit. `Rules::near_misses_a_shield` switches
//! this on.

use super::{
    Asteroids, Event,
    modes::Rules,
    rock::{Kind, Rock},
};
use nearmiss_sim::{Tick, ticks};

/// After the shield breaks, the rocket smashes whatever it touches for this long.
pub const GRACE: Tick = ticks(1.0);

#[derive(Clone, Default)]
pub struct Shield {
    /// The near misses toward it.
    pub charge: u32,
    /// The ticks of [`GRACE`] that are left.
    pub grace: Tick,
}

impl Shield {
    pub fn new(rules: &Rules) -> Self {
        let charge = if rules.starts_shielded { rules.near_misses_a_shield } else { None };
        Self { charge: charge.unwrap_or(0), grace: 0 }
    }

    pub fn step(&mut self) {
        self.grace = self.grace.saturating_sub(1);
    }
}

impl Asteroids {
    pub fn has_shield(&self) -> bool {
        self.rules.near_misses_a_shield == Some(self.shield.charge)
    }

    /// Call for each near miss.
    pub(super) fn charge_shield(&mut self, events: &mut Vec<Event>) {
        if self.rules.near_misses_a_shield.is_none() || self.has_shield() || self.tally.is_overdue()
        {
            return;
        }
        self.shield.charge += 1;
        if self.has_shield() {
            events.push(Event::ShieldCharged);
        }
    }

    /// Call when a rock hits. The shield is used before any that the journey has given.
    pub(super) fn survives_hit(&mut self, events: &mut Vec<Event>) -> bool {
        if self.has_shield() && !self.tally.is_safe() {
            self.shield = Shield { charge: 0, grace: GRACE };
            self.tally.streak.end();
            self.tally.count_hit();
            events.push(Event::ShieldBroke);
        }
        self.shield.grace > 0 || self.tally.absorbs_hit()
    }

    /// For a rock that has not hurt the rocket. Returns whether it is gone.
    pub(super) fn smash(&mut self, rock: &Rock, events: &mut Vec<Event>) -> bool {
        if rock.kind == Kind::Hole {
            return false;
        }
        events.push(Event::Smashed(*rock));
        self.reward_smash(rock, events);
        true
    }
}
