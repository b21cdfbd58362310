//! The kinds of monster, and how each moves. None of them wraps.

use super::{Event, room::indoors};
use nearmiss_sim::{DT, Pass, Tick, Vec2, ticks};

/// The share of the way to its wanted velocity that a hunter goes in a second. It turns wide,
/// so a sidestep beats it.
const AGILITY: f32 = 2.6;
/// How much a hunter wants elbow room, against 1 for wanting the hero.
const SHOVE: f32 = 3.0;
/// A charger stalks for this long, then shows its line, charges, and is dazed by the wall.
const STALKS: Tick = ticks(1.6);
pub const AIMS: Tick = ticks(0.9);
const DAZED: Tick = ticks(1.2);
pub const CHARGE_SPEED: f32 = 380.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// Goes straight and bounces off the walls. Nothing destroys it.
    Bouncer,
    Chaser,
    Charger,
    /// A slow chaser that a gate bursts into splinters.
    Splitter,
    Splinter,
}

/// The hit radius and speed of each [`Kind`]. A bouncer's speed is the mode's to set.
const BODIES: [(f32, f32); 5] =
    [(11.0, 0.0), (8.0, 140.0), (12.0, 60.0), (16.0, 75.0), (7.0, 160.0)];

impl Kind {
    pub fn radius(self) -> f32 {
        BODIES[self as usize].0
    }

    pub fn speed(self) -> f32 {
        BODIES[self as usize].1
    }
}

/// What a monster is doing. Only a charger ever does anything but roam.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mood {
    Roaming,
    /// About to charge in this direction.
    Aiming(Vec2),
    Charging,
    Dazed,
}

#[derive(Clone)]
pub struct Monster {
    pub kind: Kind,
    pub at: Vec2,
    pub velocity: Vec2,
    pub mood: Mood,
    /// How long it has been in this mood.
    pub clock: Tick,
    pub pass: Pass,
    /// The push of its neighbours.
    pub shove: Vec2,
}

impl Monster {
    pub fn new(kind: Kind, at: Vec2, velocity: Vec2) -> Self {
        Self {
            kind,
            at,
            velocity,
            mood: Mood::Roaming,
            clock: 0,
            pass: Pass::Far,
            shove: Vec2::ZERO,
        }
    }

    pub fn step(&mut self, hero: Vec2, events: &mut Vec<Event>) {
        self.clock += 1;
        if self.kind != Kind::Bouncer {
            self.hunt((hero - self.at).normalize_or(Vec2::X), events);
        }
        let free = self.at + self.velocity * DT;
        self.at = indoors(free);
        if self.at == free {
            return;
        }
        if self.kind == Kind::Bouncer {
            self.velocity = Vec2::select(self.at.cmpeq(free), self.velocity, -self.velocity);
            self.at += self.at - free;
            events.push(Event::Bounced { at: self.at });
        } else if self.mood == Mood::Charging {
            self.begin(Mood::Dazed, Vec2::ZERO);
            events.push(Event::Crashed { at: self.at });
        }
    }

    fn hunt(&mut self, toward_hero: Vec2, events: &mut Vec<Event>) {
        match self.mood {
            Mood::Roaming if self.kind == Kind::Charger && self.clock >= STALKS => {
                self.begin(Mood::Aiming(toward_hero), Vec2::ZERO);
                events.push(Event::TakingAim);
            }
            Mood::Roaming => {
                let wanted = (toward_hero + self.shove * SHOVE).normalize_or_zero();
                self.velocity = self.velocity.lerp(wanted * self.kind.speed(), AGILITY * DT);
            }
            Mood::Aiming(line) if self.clock >= AIMS => {
                self.begin(Mood::Charging, line * CHARGE_SPEED);
                events.push(Event::Charging);
            }
            Mood::Dazed if self.clock >= DAZED => self.begin(Mood::Roaming, Vec2::ZERO),
            Mood::Aiming(_) | Mood::Charging | Mood::Dazed => {}
        }
    }

    fn begin(&mut self, mood: Mood, velocity: Vec2) {
        (self.mood, self.velocity, self.clock) = (mood, velocity, 0);
    }
}
