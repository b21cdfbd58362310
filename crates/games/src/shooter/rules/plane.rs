//! The player's plane: flying, firing, bombs and lives.

use super::{
    Event, Hit, Sky,
    acts::{LANCE, SCATTER, SEEKERS},
    modes::{Command, Rules},
};
use nearmiss_sim::{DT, Input, Tick, Vec2, ticks, vec2};

pub const SHOT_RADIUS: f32 = 5.0;
/// Shots start this far ahead of the plane's centre.
pub const NOSE: f32 = 25.0;
const BARREL_SPACING: f32 = 8.0;
/// The angle between neighbouring shots, and the same in focus.
const FAN: f32 = 5.0;
const FOCUSED_FAN: f32 = 0.4;
/// A bomb still saves the plane this long after a hit.
pub const RESCUE_WINDOW: Tick = ticks(0.15);
/// How long nothing can hurt the plane after a bomb or a lost life.
pub const SHIELD: Tick = ticks(2.5);
pub const BOMB_DAMAGE: u32 = 40;
const BLAST_SPEED: f32 = 800.0;
/// A blast ends at this radius, which covers the field from any corner.
pub const BLAST_REACH: f32 = 820.0;

#[derive(Clone)]
pub struct Shot {
    /// Tells it from the others, for bots.
    pub number: u32,
    pub at: Vec2,
    pub velocity: Vec2,
    pub damage: u32,
    /// For a lance, how long until it can strike again.
    pub piercing: Option<Tick>,
}

/// A ring that grows and sweeps bullets away.
#[derive(Clone, Copy)]
pub struct Blast {
    pub centre: Vec2,
    pub radius: f32,
}

#[derive(Clone, Default)]
pub struct Plane {
    pub at: Vec2,
    pub was: Vec2,
    pub command: Command,
    pub lives: u32,
    pub bombs: u32,
    /// The weapon level, from 0.
    pub weapon: usize,
    pub shield: Tick,
    pub blast: Option<Blast>,
    /// A hit that has landed, and how long is left to answer it with a bomb.
    pub pending_hit: Option<(Hit, Tick)>,
    /// Whether its journey keeps it from harm. Unlike with a shield, a graze still counts.
    is_safe: bool,
    reloading: Tick,
    special_held: bool,
}

impl Plane {
    /// Practice begins with a weapon level for each checkpoint that it skips.
    pub fn new(rules: &Rules, checkpoint: u8) -> Self {
        let weapon = usize::from(checkpoint).min(rules.barrels.len() - 1);
        let (start, lives, bombs) = (rules.start, rules.lives, rules.bombs_a_life);
        Self { at: start, was: start, lives, bombs, weapon, ..Self::default() }
    }

    /// Whether a bullet could hit it now. Only then does a graze count.
    pub fn is_exposed(&self) -> bool {
        self.shield == 0 && self.pending_hit.is_none()
    }

    pub(super) fn take_hit(&mut self, hit: Hit, events: &mut Vec<Event>) {
        if self.is_exposed() && !self.is_safe {
            let can_bomb = self.bombs > 0;
            self.pending_hit = Some((hit, if can_bomb { RESCUE_WINDOW } else { 0 }));
            events.extend(can_bomb.then_some(Event::HitPending));
        }
    }
}

impl Sky {
    pub(super) fn fly_plane(&mut self, input: Input, events: &mut Vec<Event>) {
        let (plane, command) = (&mut self.plane, self.rules.command(input));
        let fresh_press = command.fire && !plane.command.fire;
        let bomb = input.special && !plane.special_held && plane.bombs > 0 && plane.blast.is_none();
        (plane.was, plane.command, plane.special_held) = (plane.at, command, input.special);
        if plane.pending_hit.is_none() {
            plane.at = self.rules.travel(plane.at, input, DT);
        }
        plane.shield = plane.shield.saturating_sub(1);
        plane.is_safe = self.tally.is_safe();
        // Lesson: reload
        plane.reloading = plane.reloading.saturating_sub(1);
        let is_loaded = plane.reloading == 0;
        let fires = fresh_press || (command.fire && is_loaded);

        if fires {
            self.shoot(events);
        }
        if bomb {
            self.bomb(events);
        }
        self.spread_blast();
    }

    fn shoot(&mut self, events: &mut Vec<Event>) {
        let (weapon, is_mighty) = (self.weapon(), self.tally.is_mighty());
        let level = if is_mighty { self.rules.barrels.len() - 1 } else { self.plane.weapon };
        let (usual, fan) =
            (self.rules.barrels[level], if self.plane.command.focus { FOCUSED_FAN } else { FAN });
        let (barrels, damage, fan, reload_percent) = match weapon {
            Some(LANCE) => (1, usual + 1, 0.0, 100),
            Some(SCATTER) => (usual + 2, 1, 2.0 * fan + 1.0, 100),
            Some(SEEKERS) => (usual, 1, 2.0 * FAN, 120),
            _ => (usual, 1, fan, 100),
        };
        let (damage, piercing) = (damage.into(), (weapon == Some(LANCE)).then_some(0));
        for barrel in 0..barrels {
            let aside = f32::from(barrel) - f32::from(barrels - 1) / 2.0;
            let heading = -Vec2::from_angle((aside * fan).to_radians()).perp();
            let muzzle = vec2(aside * BARREL_SPACING, -NOSE);
            // Lesson: shot_speed
            let at = self.plane.at + muzzle;
            let velocity = heading * self.rules.shot_speed;

            self.shots_fired += 1;
            self.shots.push(Shot { number: self.shots_fired, at, velocity, damage, piercing });
        }
        self.plane.reloading =
            self.rules.reload * reload_percent / if is_mighty { 150 } else { 100 };
        events.push(Event::Shot);
    }

    fn bomb(&mut self, events: &mut Vec<Event>) {
        self.plane.bombs -= 1;
        events.push(Event::Bombed { rescue: self.plane.pending_hit.take().is_some() });
        for enemy in &mut self.enemies {
            enemy.hurt(BOMB_DAMAGE, &self.rules);
        }
        self.clear_the_air();
    }

    /// Clears the air for a fresh start, at the cost of the multiplier.
    fn clear_the_air(&mut self) {
        self.plane.shield = SHIELD;
        self.plane.blast = Some(Blast { centre: self.plane.at, radius: 0.0 });
        self.tally.streak.end();
    }

    fn spread_blast(&mut self) {
        let Some(Blast { centre, radius }) = self.plane.blast else { return };
        self.bullets.flying.retain(|bullet| bullet.at.distance(centre) > radius);
        let grown = Blast { centre, radius: radius + BLAST_SPEED * DT };
        self.plane.blast = (radius < BLAST_REACH).then_some(grown);
    }

    /// Takes a life once the time for a rescue has run out.
    pub(super) fn resolve_hit(&mut self, events: &mut Vec<Event>) {
        let plane = &mut self.plane;
        let Some((hit, left)) = plane.pending_hit else { return };
        plane.pending_hit = left.checked_sub(1).map(|left| (hit, left));
        if left == 0 && self.tally.spares() {
            self.clear_the_air();
        } else if left == 0 {
            plane.lives -= 1;
            events.push(Event::LifeLost(hit));
            if plane.lives > 0 {
                plane.bombs = self.rules.bombs_a_life;
                plane.weapon = plane.weapon.saturating_sub(1);
                self.clear_the_air();
            }
        }
    }
}
