//! Enemy fire. Every pattern in the game, from one aimed bullet to a boss's flower, is a [`Gun`].

use super::{Event, on_field};
use nearmiss_sim::{DT, Pass, Tick, Vec2, geometry::wave, seconds, ticks, vec2};

/// A gun glows for this long before it fires.
pub const WIND_UP: Tick = ticks(0.6);
/// Nothing fires from nearer to the plane than this.
pub const NO_FIRE_DISTANCE: f32 = 80.0;
/// A boss's turrets are this far to each side: no plane can be too near both.
pub const TURRET: Vec2 = vec2(90.0, 0.0);
/// The greatest radius of any [`Ammo`].
pub const LARGEST_BULLET: f32 = 9.0;
/// Bullets are freed this far outside the field, when they are out of sight.
const FREED_BEYOND: f32 = 14.0;
/// How much faster than the rest the tip of a petal flies, as a share.
const PETAL_DEPTH: f32 = 0.2;
/// Each lap of the stages adds this share to every bullet's speed, and to every ring's bullets.
const HARDER_A_LAP: f32 = 0.5;
/// Each lap adds this many bullets to a fan. A lone one grows into a fan of this spread.
const WIDER_A_LAP: u32 = 2;
const SPREAD_OF_A_SINGLE: f32 = 14.0;

/// A crescent starts out turning by this many radians a second, and loses this share of that in a
/// second. It ends up straight, and so always leaves the field.
const CURL: f32 = 0.6;
const UNCURLING: f32 = 0.5;

/// Each has a look of its own, so keep each to one way of moving.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ammo {
    /// Classic's.
    Slug,
    /// Spreads in rings.
    Rose,
    /// Is aimed at the plane.
    Amber,
    /// Is aimed, and fast.
    Needle,
    /// Streams along a line that takes no notice of the plane.
    Feather,
    /// Is aimed, slow and large.
    Shell,
    /// Curves.
    Crescent,
}

impl Ammo {
    pub fn radius(self) -> f32 {
        match self {
            Self::Needle | Self::Feather => 2.5,
            Self::Rose | Self::Amber | Self::Crescent => 3.5,
            Self::Slug => 5.0,
            Self::Shell => LARGEST_BULLET,
        }
    }
}

#[derive(Clone, Copy)]
pub enum Aim {
    AtPlane,
    /// Turns by this many degrees a second, starting straight down.
    Spin(f32),
    /// Swings this many degrees to each side of straight down, once in this many seconds.
    Sway(f32, f32),
}

#[derive(Clone, Copy)]
pub struct Gun {
    ammo: Ammo,
    pub count: u8,
    /// The angle between neighbours in a fan; 0 for a ring.
    spread: f32,
    speed: f32,
    aim: Aim,
    every: Tick,
    delay: Tick,
    volleys: Tick,
    between_volleys: Tick,
    /// What each volley of a burst adds to the speed.
    speed_step: f32,
    petals: u8,
    has_stars: bool,
    pub on_turrets: bool,
}

/// `count` bullets, `spread` degrees apart, at the plane, every so many seconds.
pub const fn fan(ammo: Ammo, count: u8, spread: f32, speed: f32, every: f32) -> Gun {
    Gun {
        ammo,
        count,
        spread,
        speed,
        aim: Aim::AtPlane,
        every: ticks(every),
        delay: 0,
        volleys: 1,
        between_volleys: 1,
        speed_step: 0.0,
        petals: 0,
        has_stars: false,
        on_turrets: false,
    }
}

/// One bullet at the plane. Later laps make a fan of it.
pub const fn single(ammo: Ammo, speed: f32, every: f32) -> Gun {
    fan(ammo, 1, SPREAD_OF_A_SINGLE, speed, every)
}

/// `count` bullets all round, one of them at the plane.
pub const fn ring(ammo: Ammo, count: u8, speed: f32, every: f32) -> Gun {
    fan(ammo, count, 0.0, speed, every)
}

impl Gun {
    pub const fn aim(self, aim: Aim) -> Self {
        Self { aim, ..self }
    }

    /// Fires several volleys each time, `apart` seconds apart, each `speed_step` px/s faster than
    /// the last. Slowing them draws the burst out into a line.
    pub const fn burst(self, volleys: u32, apart: f32, speed_step: f32) -> Self {
        Self { volleys, between_volleys: ticks(apart), speed_step, ..self }
    }

    /// Starts this many seconds late.
    pub const fn after(self, delay: f32) -> Self {
        Self { delay: ticks(delay), ..self }
    }

    /// Opens a ring into a flower.
    pub const fn petals(self, petals: u8) -> Self {
        Self { petals, ..self }
    }

    /// One bullet of each burst has a star beside it, where the rules have stars.
    pub const fn stars(self) -> Self {
        Self { has_stars: true, ..self }
    }

    /// Fires from both of a boss's turrets, as mirror images.
    pub const fn turrets(self) -> Self {
        Self { on_turrets: true, ..self }
    }

    /// How far through its wind-up it is, from 0 to 1. A gun that never pauses stays at 1.
    pub fn glow(&self, clock: Tick) -> f32 {
        let Some(since) = clock.checked_sub(self.delay) else { return 0.0 };
        let wound = if self.every > WIND_UP { since % self.every } else { since.min(WIND_UP) };
        let burst_ends = WIND_UP + (self.volleys - 1) * self.between_volleys;
        if wound > burst_ends { 0.0 } else { (wound as f32 / WIND_UP as f32).min(1.0) }
    }

    /// Whether a wind-up begins at this tick of the gun's clock.
    pub fn winds_up(&self, clock: Tick) -> bool {
        let since = clock.checked_sub(self.delay + 1);
        since.is_some_and(|since| since == 0 || self.every > WIND_UP && since % self.every == 0)
    }

    /// Which volley of its burst is due at this tick of the gun's clock, if any.
    pub(super) fn volley(&self, clock: Tick) -> Option<u32> {
        let into_burst = clock.checked_sub(self.delay + WIND_UP)? % self.every;
        let volley = into_burst / self.between_volleys;
        (volley < self.volleys && into_burst.is_multiple_of(self.between_volleys)).then_some(volley)
    }
}

#[derive(Clone)]
pub struct Bullet {
    /// Tells it from the others, for bots.
    pub number: u32,
    pub at: Vec2,
    pub velocity: Vec2,
    pub ammo: Ammo,
    pub pass: Pass,
    pub has_star: bool,
    /// How fast it turns, in radians a second.
    pub curl: f32,
}

impl Bullet {
    pub(super) fn fly(&mut self) {
        if self.ammo == Ammo::Crescent {
            self.velocity += self.velocity.perp() * self.curl * DT;
            self.curl *= 1.0 - UNCURLING * DT;
        }
        self.at += self.velocity * DT;
    }

    pub(super) fn has_left(&self) -> bool {
        // A crescent could curl back in, onto a plane at the edge.
        let margin = if self.ammo == Ammo::Crescent { self.ammo.radius() } else { FREED_BEYOND };
        !on_field(self.at, margin)
    }
}

#[derive(Clone)]
pub struct Bullets {
    pub flying: Vec<Bullet>,
    /// How many times the stages have been flown through.
    pub lap: u32,
    pub(super) fired: u32,
}

/// Where a gun fires from.
pub struct Muzzle {
    pub at: Vec2,
    /// 1, or -1 for the mirror image of its pattern.
    pub side: f32,
}

impl Bullets {
    /// A volley that would put more than this in the air is held back.
    pub const MOST: usize = 1200;

    pub fn new() -> Self {
        Self { flying: Vec::with_capacity(Self::MOST), lap: 0, fired: 0 }
    }

    pub fn add(&mut self, at: Vec2, velocity: Vec2, ammo: Ammo) -> &mut Bullet {
        self.fired += 1;
        self.flying.push_mut(Bullet {
            number: self.fired,
            at,
            velocity,
            ammo,
            pass: Pass::Far,
            has_star: false,
            curl: 0.0,
        })
    }

    /// Fires `gun` if a volley is due at `clock`, unless it is off the field or too near the plane.
    pub fn fire(
        &mut self,
        gun: &Gun,
        clock: Tick,
        muzzle: Muzzle,
        plane: Vec2,
        events: &mut Vec<Event>,
    ) {
        let Some(volley) = gun.volley(clock) else { return };
        let Muzzle { at: from, side } = muzzle;
        let harder = 1.0 + HARDER_A_LAP * self.lap as f32;
        let (count, spread) = if gun.spread == 0.0 {
            let count = (f32::from(gun.count) * harder) as u32;
            (count, 360.0 / count as f32)
        } else {
            (u32::from(gun.count) + WIDER_A_LAP * self.lap, gun.spread)
        };
        let no_room = self.flying.len() + count as usize > Self::MOST;
        if no_room || !on_field(from, 0.0) || from.distance(plane) < NO_FIRE_DISTANCE {
            return;
        }
        let turned = |heading: Vec2, degrees: f32| {
            Vec2::from_angle((degrees * side).to_radians()).rotate(heading)
        };
        let middle = match gun.aim {
            Aim::AtPlane => (plane - from).normalize(),
            Aim::Spin(rate) => turned(Vec2::Y, rate * seconds(clock)),
            Aim::Sway(swing, period) => turned(Vec2::Y, swing * wave(seconds(clock) / period)),
        };
        let speed = (gun.speed + gun.speed_step * volley as f32) * harder;
        let first = if gun.spread == 0.0 { 0.0 } else { -spread * (count - 1) as f32 / 2.0 };
        let middle_index = if gun.spread == 0.0 { 0 } else { count / 2 };
        for index in 0..count {
            let degrees = first + spread * index as f32;
            let bulge = PETAL_DEPTH * wave(f32::from(gun.petals) * degrees / 360.0);
            let velocity = turned(middle, degrees) * speed * (1.0 + bulge);
            let bullet = self.add(from, velocity, gun.ammo);
            bullet.has_star = gun.has_stars && volley == 0 && index == middle_index;
            bullet.curl = CURL * side;
        }
        events.push(Event::Fired { from, ammo: gun.ammo });
    }
}
