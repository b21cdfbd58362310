//! The kinds of enemy, and how one flies and fires.

use super::{
    Event,
    gun::{Aim::*, Ammo::*, Bullets, Gun, Muzzle, NO_FIRE_DISTANCE, TURRET, fan, ring, single},
    modes::Rules,
    on_field,
};
use nearmiss_sim::{DT, Tick, Vec2, ticks, vec2};

/// The share of the way to its path's velocity that an enemy goes in a second.
const AGILITY: f32 = 3.5;
/// An enemy is out of sight this far beyond its hit shape.
const OUT_OF_SIGHT: f32 = 24.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// Classic's only enemy.
    Fighter,
    Raider,
    Manta,
    Dart,
    Gyro,
    Heron,
    Burr,
    Gunship,
    Albatross,
    Kraken,
    Phoenix,
    Kite,
    /// A harmless target in fever.
    Balloon,
}

pub struct Spec {
    /// The hit shape is a circle of this radius, drawn out by `span` to each side.
    pub radius: f32,
    pub span: f32,
    /// How many shots it takes.
    pub health: u32,
    pub points: u32,
    /// Whether killing it turns every bullet into a coin.
    pub big: bool,
    pub guns: &'static [Gun],
}

const FIGHTER: Spec = Spec {
    radius: 20.0,
    span: 0.0,
    health: 1,
    points: 100,
    big: false,
    guns: &[single(Slug, 200.0, 1.5)],
};
const RAIDER: Spec = Spec {
    radius: 13.0,
    span: 2.0,
    health: 4,
    points: 100,
    big: false,
    guns: &[single(Amber, 175.0, 1.3).stars()],
};
const MANTA: Spec = Spec {
    radius: 11.0,
    span: 10.0,
    health: 22,
    points: 250,
    big: false,
    guns: &[fan(Amber, 5, 15.0, 135.0, 1.5).burst(2, 0.16, 0.0).stars()],
};
const DART: Spec = Spec { radius: 9.0, span: 0.0, health: 10, points: 150, big: false, guns: &[] };
const GYRO: Spec = Spec {
    radius: 14.0,
    span: 0.0,
    health: 40,
    points: 400,
    big: false,
    guns: &[ring(Rose, 18, 110.0, 1.2).stars()],
};
const HERON: Spec = Spec {
    radius: 11.0,
    span: 6.0,
    health: 26,
    points: 300,
    big: false,
    guns: &[single(Needle, 235.0, 1.7).burst(5, 0.09, -8.0).stars()],
};
const BURR: Spec = Spec {
    radius: 13.0,
    span: 0.0,
    health: 24,
    points: 200,
    big: false,
    guns: &[ring(Feather, 8, 120.0, 2.4).burst(2, 0.14, 0.0).aim(Spin(0.0))],
};
const GUNSHIP: Spec = Spec {
    radius: 12.0,
    span: 30.0,
    health: 210,
    points: 1500,
    big: true,
    guns: &[
        ring(Rose, 5, 105.0, 0.22).aim(Spin(47.0)).stars(),
        fan(Shell, 3, 24.0, 130.0, 2.2).after(1.0),
    ],
};
const KITE: Spec = Spec {
    radius: 13.0,
    span: 4.0,
    health: 44,
    points: 300,
    big: false,
    guns: &[single(Feather, 170.0, 0.36).aim(Spin(0.0)).stars()],
};
const BALLOON: Spec =
    Spec { radius: 15.0, span: 0.0, health: 1, points: 10, big: false, guns: &[] };
/// A boss's phases give it its health and guns.
const BOSS: Spec =
    Spec { radius: 18.0, span: 66.0, health: 1, points: 10_000, big: true, guns: &[] };

impl Kind {
    pub fn spec(self) -> &'static Spec {
        match self {
            Self::Fighter => &FIGHTER,
            Self::Raider => &RAIDER,
            Self::Manta => &MANTA,
            Self::Dart => &DART,
            Self::Gyro => &GYRO,
            Self::Heron => &HERON,
            Self::Burr => &BURR,
            Self::Gunship => &GUNSHIP,
            Self::Kite => &KITE,
            Self::Balloon => &BALLOON,
            Self::Albatross | Self::Kraken | Self::Phoenix => &BOSS,
        }
    }

    pub fn is_boss(self) -> bool {
        matches!(self, Self::Albatross | Self::Kraken | Self::Phoenix)
    }
}

/// One part of a path. The last one goes on until the enemy has left.
#[derive(Clone, Copy)]
pub enum Manoeuvre {
    /// For these seconds, at this speed to the right and this speed down.
    Fly(f32, f32, f32),
    /// Stops for these seconds, showing a line to where the plane was.
    TakeAim(f32),
    /// Dives along that line at this speed.
    Dive(f32),
}

#[derive(Clone)]
pub struct Enemy {
    /// Tells it from the others, for bots. The sky gives it one when it is sent in.
    pub number: u32,
    pub kind: Kind,
    pub at: Vec2,
    pub velocity: Vec2,
    pub facing: Vec2,
    pub health: u32,
    /// The manoeuvres still to fly. With none, it keeps its velocity.
    pub path: &'static [Manoeuvre],
    /// 1, or -1 to mirror its path and its fire.
    pub side: f32,
    pub guns: &'static [Gun],
    /// How long its guns have been at work.
    pub gun_clock: Tick,
    /// For this long it neither fires nor takes damage.
    pub invulnerable_for: Tick,
    pub carries_weapon: bool,
    pub is_guard: bool,
    pub since_hurt: Tick,
    /// How long it has been at this manoeuvre, and how long on the field.
    manoeuvring_for: Tick,
    in_sight: Tick,
}

impl Enemy {
    /// An enemy just out of sight above the field.
    pub fn new(kind: Kind, x: f32) -> Self {
        let Spec { health, guns, .. } = *kind.spec();
        Self {
            number: 0,
            kind,
            at: vec2(x, -Self::margin(kind)),
            velocity: Vec2::ZERO,
            facing: Vec2::Y,
            health,
            path: &[],
            side: 1.0,
            guns,
            gun_clock: 0,
            invulnerable_for: 0,
            carries_weapon: false,
            is_guard: false,
            since_hurt: Tick::MAX,
            manoeuvring_for: 0,
            in_sight: 0,
        }
    }

    fn margin(kind: Kind) -> f32 {
        kind.spec().radius + kind.spec().span + OUT_OF_SIGHT
    }

    pub fn has_left(&self) -> bool {
        self.velocity.dot(self.at - super::FIELD / 2.0) > 0.0
            && !on_field(self.at, Self::margin(self.kind))
    }

    /// Whether it has been on the field long enough to ram and to be hurt.
    pub fn is_in_play(&self, rules: &Rules) -> bool {
        self.in_sight >= rules.entry_grace
    }

    pub fn is_taking_aim(&self) -> bool {
        matches!(self.path, [Manoeuvre::TakeAim(_), ..])
    }

    /// Whether its hit shape comes within `reach` of `point`.
    #[inline]
    pub fn touches(&self, point: Vec2, reach: f32, rules: &Rules) -> bool {
        let Spec { radius, span, .. } = *self.kind.spec();
        let offset = point - self.at;
        // Comparing heights first rules out nearly every pair cheaply.
        offset.y.abs() <= radius + reach
            && rules.distance(offset - vec2(offset.x.clamp(-span, span), 0.0)) <= radius + reach
    }

    pub fn hurt(&mut self, damage: u32, rules: &Rules) {
        if self.invulnerable_for == 0 && self.is_in_play(rules) {
            self.health = self.health.saturating_sub(damage);
            self.since_hurt = 0;
        }
    }

    pub(super) fn fly(&mut self, plane: Vec2, events: &mut Vec<Event>) {
        if let [manoeuvre, later @ ..] = self.path {
            let (lasts, wanted) = match *manoeuvre {
                Manoeuvre::Fly(lasts, right, down) => (lasts, vec2(right * self.side, down)),
                Manoeuvre::TakeAim(lasts) => (lasts, Vec2::ZERO),
                Manoeuvre::Dive(speed) => (0.0, self.facing * speed),
            };
            if self.manoeuvring_for == 0 && self.is_taking_aim() {
                self.velocity = Vec2::ZERO;
                self.facing = (plane - self.at).normalize_or(Vec2::Y);
                events.push(Event::TakingAim);
            }
            self.velocity = self.velocity.lerp(wanted, AGILITY * DT);
            self.manoeuvring_for += 1;
            if self.manoeuvring_for >= ticks(lasts) && !later.is_empty() {
                self.path = later;
                self.manoeuvring_for = 0;
            }
        }
        self.at += self.velocity * DT;
        if on_field(self.at, 0.0) {
            self.in_sight += 1;
        }
        self.since_hurt = self.since_hurt.saturating_add(1);
        self.invulnerable_for = self.invulnerable_for.saturating_sub(1);
    }

    /// Where a gun fires from. A boss that the plane is too near uses its further turret.
    pub fn muzzle(&self, plane: Vec2) -> Vec2 {
        let is_near = self.kind.is_boss() && self.at.distance(plane) < NO_FIRE_DISTANCE;
        if is_near { self.at + TURRET * (self.at.x - plane.x).signum() } else { self.at }
    }

    pub(super) fn fire_guns(
        &mut self,
        plane: Vec2,
        bullets: &mut Bullets,
        events: &mut Vec<Event>,
    ) {
        if self.invulnerable_for > 0 || !on_field(self.at, 0.0) {
            return;
        }
        self.gun_clock += 1;
        for gun in self.guns {
            if gun.winds_up(self.gun_clock) {
                events.push(Event::WindingUp);
            }
            // On most ticks no volley is due, and so no muzzle is needed.
            if gun.volley(self.gun_clock).is_none() {
                continue;
            }
            let mut fire =
                |at, side| bullets.fire(gun, self.gun_clock, Muzzle { at, side }, plane, events);
            if gun.on_turrets {
                fire(self.at - TURRET, -1.0);
                fire(self.at + TURRET, 1.0);
            } else {
                fire(self.muzzle(plane), self.side);
            }
        }
    }
}
