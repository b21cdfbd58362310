//! Two wingmen, who fly beside the plane and fire rockets. Nothing can hit them, and they stay for
//! the rest of the run. `Rules::wingmen` switches this on.

use super::{
    FIELD, Sky,
    pickup::{FALL_SPEED, Pickup, Prize},
    plane::Shot,
    weapons::LANCE,
};
use nearmiss_sim::{
    Tick, Vec2,
    geometry::{SIDES, wave},
    seconds, ticks, vec2,
};

/// When the pickup that brings them is dropped.
const CALLED_AT: Tick = ticks(5.0);
/// The right one's place beside the plane. It is well clear of the dot that the player watches.
const POST: Vec2 = vec2(46.0, 14.0);
/// The seconds between rockets, and the same in fever.
const RELOAD: f32 = 0.5;
const FEVER_RELOAD: f32 = 0.1;
/// In fever their fire sweeps out to this many degrees and back, once in this many seconds.
const SWEEP: f32 = 48.0;
const SWEEP_SECONDS: f32 = 0.8;
const ROCKET_SPEED: f32 = 560.0;
const ROCKET_DAMAGE: u32 = 3;

/// Where the wingmen of a plane that is `at` fly.
pub fn posts(at: Vec2) -> [Vec2; 2] {
    SIDES.map(|side| at + vec2(side * POST.x, POST.y))
}

impl Sky {
    pub(super) fn fly_wingmen(&mut self, now: Tick) {
        if self.plane.has_wingmen {
            self.fire_rockets(now);
        } else if self.rules.wingmen && now == CALLED_AT {
            self.pickups.push(Pickup {
                number: 0,
                prize: Prize::Wingmen,
                at: vec2(FIELD.x / 2.0, 0.0),
                velocity: vec2(0.0, FALL_SPEED),
            });
        }
    }

    fn fire_rockets(&mut self, now: Tick) {
        let (reload, sweep) =
            if self.tally.is_in_fever() { (FEVER_RELOAD, SWEEP) } else { (RELOAD, 0.0) };
        if !now.is_multiple_of(ticks(reload * self.cost_of(LANCE, 2.0))) {
            return;
        }
        let outward = sweep.to_radians() * (1.0 + wave(seconds(now) / SWEEP_SECONDS)) / 2.0;
        for (at, side) in posts(self.plane.at).into_iter().zip(SIDES) {
            self.shots_fired += 1;
            self.shots.push(Shot {
                number: self.shots_fired,
                // A wingman may be over the edge, and its rocket must not be lost there.
                at: at.clamp(Vec2::ZERO, FIELD),
                velocity: -Vec2::from_angle(side * outward).perp() * ROCKET_SPEED,
                damage: ROCKET_DAMAGE,
                piercing: None,
                spent_above: f32::NEG_INFINITY,
                is_rocket: true,
            });
        }
    }
}
