//! The kinds of monster, and how each moves. None of them wraps.

use super::{
    Event,
    arena::{inside_walls, outside},
};
use nearmiss_sim::{DT, Pass, Tick, Vec2, ticks};

/// The share of the way to its wanted velocity that a hunter goes in a second. It turns wide,
/// so a sidestep beats it.
const AGILITY: f32 = 2.6;
/// How much a hunter wants space, against 1 for wanting the hero.
const PUSH_WEIGHT: f32 = 3.0;
/// A charger follows for this long, then shows its line, charges, and is dazed by the wall.
const FOLLOWS_FOR: Tick = ticks(1.6);
pub const AIMS_FOR: Tick = ticks(0.9);
const DAZED_FOR: Tick = ticks(1.2);
/// A sleeper shows the way that it will go for this long before it wakes.
pub const STIRS_FOR: Tick = ticks(0.8);
pub const CHARGE_SPEED: f32 = 380.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// Goes straight and bounces off the walls.
    Bouncer,
    Chaser,
    Charger,
    /// A slow chaser that a gate bursts into splinters.
    Splitter,
    Splinter,
    /// A chaser that drifts through pillars, and makes for where the hero is going.
    Ghost,
    /// A great charger, which only its own charge through a gate hurts.
    King,
    /// One of the [`horde`](super::horde).
    Imp,
}

impl Kind {
    /// Where hit shapes are circles.
    pub fn radius(self) -> f32 {
        match self {
            Self::Bouncer => 11.0,
            Self::Chaser => 8.0,
            Self::Charger => 12.0,
            Self::Splitter => 16.0,
            Self::Splinter => 7.0,
            Self::Ghost => 9.0,
            Self::King => 27.0,
            Self::Imp => 6.0,
        }
    }

    /// Whether it comes in waves. Gates and fever destroy these in every revision.
    pub fn is_hunter(self) -> bool {
        !matches!(self, Self::Bouncer | Self::King)
    }

    /// How fast it follows the hero. The mode sets a bouncer's speed, and the wave an imp's.
    pub fn speed(self) -> f32 {
        match self {
            Self::Bouncer | Self::Imp => 0.0,
            Self::Chaser => 140.0,
            Self::Charger => 60.0,
            Self::Splitter => 75.0,
            Self::Splinter => 160.0,
            Self::Ghost => 120.0,
            Self::King => 85.0,
        }
    }
}

/// What a monster is doing. Most only ever roam.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Activity {
    Roaming,
    /// About to charge in this direction.
    Aiming(Vec2),
    Charging,
    Dazed,
    /// A bouncer, which will set out at this velocity.
    Asleep {
        lasts: Tick,
        then: Vec2,
    },
}

#[derive(Clone)]
pub struct Monster {
    /// Tells it from the others, for bots. The arena gives it one when it is marked.
    pub number: u32,
    pub kind: Kind,
    pub at: Vec2,
    pub velocity: Vec2,
    pub activity: Activity,
    /// How long it has been at this activity.
    pub clock: Tick,
    pub pass: Pass,
    /// The push of its neighbours.
    pub push: Vec2,
    /// For an imp, the index of another in the same cell of the horde's grid.
    pub next_in_cell: Option<u16>,
}

impl Monster {
    pub fn new(kind: Kind, at: Vec2, velocity: Vec2) -> Self {
        Self {
            number: 0,
            kind,
            at,
            velocity,
            activity: Activity::Roaming,
            clock: 0,
            pass: Pass::Far,
            push: Vec2::ZERO,
            next_in_cell: None,
        }
    }

    pub fn step(&mut self, hero: Vec2, events: &mut Vec<Event>) {
        self.clock += 1;
        if !matches!(self.kind, Kind::Bouncer | Kind::Imp) {
            self.hunt((hero - self.at).normalize_or(Vec2::X), events);
        } else if let Activity::Asleep { lasts, then } = self.activity
            && self.clock >= lasts
        {
            self.begin(Activity::Roaming, then);
        }
        let free = self.at + self.velocity * DT;
        self.at = inside_walls(free);
        if self.at == free {
            return;
        }
        if self.kind == Kind::Bouncer {
            if self.at.x != free.x {
                self.velocity.x = -self.velocity.x;
            }
            if self.at.y != free.y {
                self.velocity.y = -self.velocity.y;
            }
            // It comes back as far as it would have gone into the wall.
            self.at += self.at - free;
            events.push(Event::Bounced { at: self.at });
        } else if self.activity == Activity::Charging {
            self.crash(events);
        }
    }

    /// A bouncer rebounds, a charger is dazed, and the others slide round.
    #[inline]
    pub fn meet_pillars(&mut self, pillars: &[Vec2], events: &mut Vec<Event>) {
        let clear = outside(pillars, self.at, self.kind.radius());
        if clear == self.at || self.kind == Kind::Ghost {
            return;
        }
        let out = (clear - self.at).normalize_or_zero();
        self.at = clear;
        if self.kind == Kind::Bouncer && self.velocity.dot(out) < 0.0 {
            self.velocity = self.velocity.reflect(out);
            events.push(Event::Bounced { at: self.at });
        } else if self.activity == Activity::Charging {
            self.crash(events);
        }
    }

    fn hunt(&mut self, toward_hero: Vec2, events: &mut Vec<Event>) {
        match self.activity {
            Activity::Roaming
                if matches!(self.kind, Kind::Charger | Kind::King) && self.clock >= FOLLOWS_FOR =>
            {
                self.begin(Activity::Aiming(toward_hero), Vec2::ZERO);
                events.push(Event::TakingAim);
            }
            Activity::Roaming => {
                let wanted = (toward_hero + self.push * PUSH_WEIGHT).normalize_or_zero();
                self.velocity = self.velocity.lerp(wanted * self.kind.speed(), AGILITY * DT);
            }
            Activity::Aiming(line) if self.clock >= AIMS_FOR => {
                self.begin(Activity::Charging, line * CHARGE_SPEED);
                events.push(Event::Charging);
            }
            Activity::Dazed if self.clock >= DAZED_FOR => self.begin(Activity::Roaming, Vec2::ZERO),
            _ => {}
        }
    }

    pub fn crash(&mut self, events: &mut Vec<Event>) {
        self.begin(Activity::Dazed, Vec2::ZERO);
        events.push(Event::Crashed { at: self.at });
    }

    pub fn begin(&mut self, activity: Activity, velocity: Vec2) {
        self.activity = activity;
        self.velocity = velocity;
        self.clock = 0;
    }
}
