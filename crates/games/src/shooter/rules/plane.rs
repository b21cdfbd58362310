//! The player's plane: flying, firing and lives.

use super::{
    Event, FIELD, Hit, Sky,
    bombs::{Blast, RESCUE_WINDOW},
    modes::{Controls, Rules},
};
use nearmiss_sim::{DT, Input, Tick, Vec2, vec2};

pub const SHOT_RADIUS: f32 = 5.0;
/// Shots start this far ahead of the plane's centre.
pub const NOSE: f32 = 25.0;
const BARREL_SPACING: f32 = 8.0;

#[derive(Clone)]
pub struct Shot {
    /// Tells it from the others, for bots.
    pub number: u32,
    pub at: Vec2,
    pub velocity: Vec2,
    pub damage: u32,
    /// For a lance, how long until it can strike again.
    pub piercing: Option<Tick>,
    /// The height at which its range ends.
    pub spent_above: f32,
    pub is_rocket: bool,
}

/// What an input asks of the plane.
#[derive(Clone, Copy, Default)]
pub struct Command {
    pub velocity: Vec2,
    pub fire: bool,
    pub focus: bool,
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
    pub has_wingmen: bool,
    /// Nothing can hurt it for this long.
    pub shield: Tick,
    pub blast: Option<Blast>,
    /// A hit that has landed, and how long is left to answer it with a bomb.
    pub pending_hit: Option<(Hit, Tick)>,
    /// Whether its journey keeps it from harm. Unlike with a shield, a graze still counts.
    is_safe: bool,
    reloading: Tick,
    pub(super) was_bomb_held: bool,
}

impl Plane {
    /// Practice begins with the wingmen, and a weapon level for each checkpoint that it skips.
    pub fn new(rules: &Rules, checkpoint: u8) -> Self {
        Self {
            at: rules.start,
            was: rules.start,
            lives: rules.lives,
            bombs: rules.bombs_a_life,
            weapon: usize::from(checkpoint).min(rules.barrels.len() - 1),
            has_wingmen: rules.wingmen && checkpoint > 0,
            ..Self::default()
        }
    }

    /// Whether a bullet could hit it now. Only then does a graze count.
    pub fn is_exposed(&self) -> bool {
        self.shield == 0 && self.pending_hit.is_none()
    }

    pub(super) fn take_hit(&mut self, hit: Hit, events: &mut Vec<Event>) {
        if !self.is_exposed() || self.is_safe {
            return;
        }
        if self.bombs > 0 {
            self.pending_hit = Some((hit, RESCUE_WINDOW));
            events.push(Event::HitPending);
        } else {
            self.pending_hit = Some((hit, 0));
        }
    }
}

impl Rules {
    pub fn command(&self, input: Input) -> Command {
        match self.controls {
            Controls::Sideways => {
                // Lesson: speed
                let direction = input.eight_way().x as f32;
                let velocity = vec2(direction * self.speed, 0.0);

                Command { velocity, fire: input.action, focus: false }
            }
            Controls::Free { focus_speed } => {
                let speed = if input.action { focus_speed } else { self.speed };
                Command { velocity: input.stick() * speed, fire: true, focus: input.action }
            }
        }
    }

    /// Where the plane is after holding `input` for `seconds`. The pilot plans with this too.
    pub fn travel(&self, from: Vec2, input: Input, seconds: f32) -> Vec2 {
        let inset = Vec2::splat(self.inset);
        (from + self.command(input).velocity * seconds).clamp(inset, FIELD - inset)
    }
}

impl Sky {
    pub(super) fn fly_plane(&mut self, input: Input, events: &mut Vec<Event>) {
        let plane = &mut self.plane;
        let command = self.rules.command(input);
        let fresh_press = command.fire && !plane.command.fire;
        plane.command = command;
        plane.was = plane.at;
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
        self.step_bombs(input.special, events);
    }

    fn shoot(&mut self, events: &mut Vec<Event>) {
        let salvo = self.salvo();
        for barrel in 0..salvo.barrels {
            let aside = f32::from(barrel) - f32::from(salvo.barrels - 1) / 2.0;
            let heading = -Vec2::from_angle((aside * salvo.fan).to_radians()).perp();
            let muzzle = vec2(aside * BARREL_SPACING, -NOSE);
            // Lesson: shot_speed
            let at = self.plane.at + muzzle;
            let velocity = heading * self.rules.shot_speed;

            self.shots_fired += 1;
            self.shots.push(Shot {
                number: self.shots_fired,
                at,
                velocity,
                damage: salvo.damage,
                piercing: if salvo.pierces { Some(0) } else { None },
                spent_above: at.y - salvo.range,
                is_rocket: false,
            });
        }
        self.plane.reloading = salvo.reload;
        events.push(Event::Shot);
    }

    /// Takes a life once the time for a rescue has run out.
    pub(super) fn resolve_hit(&mut self, events: &mut Vec<Event>) {
        let Some((hit, left)) = self.plane.pending_hit else { return };
        if left > 0 {
            self.plane.pending_hit = Some((hit, left - 1));
            return;
        }
        self.plane.pending_hit = None;
        if self.tally.absorbs_hit() {
            self.clear_the_air();
            return;
        }
        self.plane.lives -= 1;
        events.push(Event::LifeLost(hit));
        if self.plane.lives > 0 {
            self.plane.bombs = self.rules.bombs_a_life;
            self.plane.weapon = self.plane.weapon.saturating_sub(1);
            self.clear_the_air();
        }
    }
}
