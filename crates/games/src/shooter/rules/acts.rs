//! Deluxe's journey: a stage to each act, the Phoenix for a finale, and the three weapons.

use super::{FIELD, Sky, campaign::Pacing, on_field, plane::Shot};
use nearmiss_sim::{DT, Itinerary, Perk, Tick, Vec2, ticks, vec2};

/// One heavy shot, which goes through whatever it hits.
pub const LANCE: Perk = Perk::Own(0);
/// Two more barrels, spread twice as wide.
pub const SCATTER: Perk = Perk::Own(1);
/// Shots turn toward an enemy, and come less often.
pub const SEEKERS: Perk = Perk::Own(2);
/// What `Feats::own` count.
pub const CLOSE_KILLS: usize = 0;
pub const COINS_TAKEN: usize = 1;

/// A lance that has struck does no more harm for this long, by when it is through.
pub const PIERCING: Tick = ticks(0.08);
/// In fever, bullets that come this near to the plane turn into coins.
pub const FEVER_REACH: f32 = 64.0;
/// The share of the way to its target's direction that a seeker turns in a second.
const SEEKING: f32 = 5.0;

pub static ITINERARY: Itinerary = Itinerary {
    perks: [
        Perk::Daredevil,
        Perk::Patience,
        Perk::SecondChance,
        Perk::Hothead,
        LANCE,
        SCATTER,
        SEEKERS,
    ],
    act_lasts: None,
    fever_needs: 16,
    chain: 4.0,
    shields_at_first: 0,
    offers_at: [vec2(126.0, 380.0), vec2(FIELD.x - 126.0, 380.0)],
    offer_reach: 38.0,
    offers_drift: 0.0,
    prize: 80_000,
};

pub static PACING: Pacing = Pacing {
    last_wave_by: [ticks(27.0), ticks(40.0), ticks(41.0)],
    boss_comes: [ticks(33.0), ticks(48.0), ticks(49.0)],
    phase_lasts: ticks(8.5),
    health_percent: 42,
};

impl Sky {
    /// The latest that was chosen, if any.
    pub fn weapon(&self) -> Option<Perk> {
        let [first, second, third, gift] = self.tally.journey.as_ref()?.taken;
        // A twist's gift is last in the list, and came first.
        [third, second, first, gift].into_iter().find(|perk| matches!(perk, Some(Perk::Own(_))))?
    }

    pub(super) fn steer_seekers(&mut self) {
        let is_target =
            |enemy: &&super::Enemy| on_field(enemy.at, 0.0) && enemy.at.y < self.plane.at.y;
        let aside = |at: &Vec2| (at.x - self.plane.at.x).abs();
        let targets = self.enemies.iter().filter(is_target).map(|enemy| enemy.at);
        let Some(target) = targets.min_by(|a, b| aside(a).total_cmp(&aside(b))) else { return };
        for Shot { at, velocity, .. } in self.shots.iter_mut().filter(|shot| shot.at.y > target.y) {
            let wanted = (target - *at).normalize_or_zero() * self.rules.shot_speed;
            *velocity = velocity.lerp(wanted, SEEKING * DT);
        }
    }
}
