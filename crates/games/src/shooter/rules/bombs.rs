//! Bombs, which clear the air and can undo a hit. `Rules::bombs_a_life` switches this on.

use super::{Event, Sky};
use nearmiss_sim::{DT, Tick, Vec2, ticks};

/// A bomb still saves the plane this long after a hit.
pub const RESCUE_WINDOW: Tick = ticks(0.15);
/// How long nothing can hurt the plane after a bomb or a lost life.
pub const SHIELD: Tick = ticks(2.5);
pub const BOMB_DAMAGE: u32 = 40;
const BLAST_SPEED: f32 = 800.0;
/// A blast ends at this radius, which covers the field from any corner.
pub const BLAST_REACH: f32 = 820.0;

/// A ring that grows and sweeps bullets away.
#[derive(Clone, Copy)]
pub struct Blast {
    pub centre: Vec2,
    pub radius: f32,
}

impl Sky {
    /// A bomb goes off as the button goes down.
    pub(super) fn step_bombs(&mut self, is_held: bool, events: &mut Vec<Event>) {
        let is_pressed = is_held && !self.plane.was_bomb_held;
        self.plane.was_bomb_held = is_held;
        if is_pressed && self.plane.bombs > 0 && self.plane.blast.is_none() {
            self.bomb(events);
        }
        self.spread_blast();
    }

    fn bomb(&mut self, events: &mut Vec<Event>) {
        events.push(Event::Bombed { rescue: self.plane.pending_hit.is_some() });
        self.plane.bombs -= 1;
        self.plane.pending_hit = None;
        for enemy in &mut self.enemies {
            enemy.hurt(BOMB_DAMAGE, &self.rules);
        }
        self.clear_the_air();
    }

    /// Gives a fresh start, at the cost of the multiplier.
    pub(super) fn clear_the_air(&mut self) {
        self.plane.shield = SHIELD;
        self.plane.blast = Some(Blast { centre: self.plane.at, radius: 0.0 });
        self.tally.streak.end();
    }

    fn spread_blast(&mut self) {
        let Some(blast) = &mut self.plane.blast else { return };
        self.bullets.flying.retain(|bullet| bullet.at.distance(blast.centre) > blast.radius);
        if blast.radius < BLAST_REACH {
            blast.radius += BLAST_SPEED * DT;
        } else {
            self.plane.blast = None;
        }
    }
}
