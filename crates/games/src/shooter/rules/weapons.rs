//! How the plane fires: its usual guns, and the three weapons that are perks of the journey.

use super::{Sky, on_field, plane::Shot};
use nearmiss_sim::{DT, Perk, Tick, ticks};

/// One heavy shot, which goes through whatever it hits. The wingmen fire half as often.
pub const LANCE: Perk = Perk::Own(0);
/// Two more barrels, spread twice as wide, whose shots fly two thirds as far.
pub const SCATTER: Perk = Perk::Own(1);
/// Shots turn toward an enemy, and come less often.
pub const SEEKERS: Perk = Perk::Own(2);

/// The angle between neighbouring shots, and the same in focus.
const FAN: f32 = 5.0;
const FOCUSED_FAN: f32 = 0.4;
/// Further than the field is high.
const RANGE: f32 = 700.0;
/// A lance that has struck does no more harm for this long, by when it is through.
const PIERCING: Tick = ticks(0.08);
/// The share of the way to its target's direction that a seeker turns in a second.
const SEEKING: f32 = 5.0;
/// In percent: how long seekers take to reload, and how fast any weapon fires in fever.
const SEEKERS_RELOAD: f32 = 120.0;
const FEVER_FIRE_RATE: u32 = 150;

/// The shots that are fired together.
pub struct Salvo {
    pub barrels: u8,
    pub damage: u32,
    /// The angle between neighbours.
    pub fan: f32,
    pub pierces: bool,
    pub range: f32,
    /// How long until the next.
    pub reload: Tick,
}

impl Sky {
    /// The latest that was chosen, if any.
    pub fn weapon(&self) -> Option<Perk> {
        let [first, second, third, gift] = self.tally.journey.as_ref()?.taken;
        // A twist's gift is last in the list, and came first.
        let mut newest_first = [third, second, first, gift].into_iter().flatten();
        newest_first.find(|perk| matches!(perk, Perk::Own(_)))
    }

    /// `factor` while the plane carries this weapon and pays its cost, and otherwise 1.
    pub fn cost_of(&self, weapon: Perk, factor: f32) -> f32 {
        if self.weapon() == Some(weapon) { self.tally.cost(weapon, factor) } else { 1.0 }
    }

    /// What the plane would fire now. In fever its guns are at their best.
    pub fn salvo(&self) -> Salvo {
        let is_in_fever = self.tally.is_in_fever();
        let level = if is_in_fever { self.rules.barrels.len() - 1 } else { self.plane.weapon };
        let barrels = self.rules.barrels[level];
        let fan = if self.plane.command.focus { FOCUSED_FAN } else { FAN };
        let fire_rate = if is_in_fever { FEVER_FIRE_RATE } else { 100 };
        let reload = |percent: u32| self.rules.reload * percent / fire_rate;
        let range = RANGE * self.cost_of(SCATTER, 2.0 / 3.0);
        let usual = Salvo { barrels, damage: 1, fan, pierces: false, range, reload: reload(100) };
        match self.weapon() {
            Some(LANCE) => Salvo {
                barrels: 1,
                damage: u32::from(barrels) + 1,
                fan: 0.0,
                pierces: true,
                ..usual
            },
            Some(SCATTER) => Salvo { barrels: barrels + 2, fan: 2.0 * fan + 1.0, ..usual },
            Some(SEEKERS) => {
                let percent = SEEKERS_RELOAD * self.cost_of(SEEKERS, 1.25);
                Salvo { fan: 2.0 * FAN, reload: reload(percent as u32), ..usual }
            }
            _ => usual,
        }
    }

    /// They make for the enemy that is most nearly straight ahead of the plane.
    pub(super) fn steer_seekers(&mut self) {
        if self.weapon() != Some(SEEKERS) {
            return;
        }
        let plane = self.plane.at;
        let places = self.enemies.iter().map(|enemy| enemy.at);
        let ahead = places.filter(|&at| on_field(at, 0.0) && at.y < plane.y);
        let target = ahead.min_by(|a, b| (a.x - plane.x).abs().total_cmp(&(b.x - plane.x).abs()));
        let Some(target) = target else { return };
        for shot in self.shots.iter_mut().filter(|shot| shot.at.y > target.y) {
            let wanted = (target - shot.at).normalize_or_zero() * self.rules.shot_speed;
            shot.velocity = shot.velocity.lerp(wanted, SEEKING * DT);
        }
    }
}

impl Shot {
    /// Counts down a lance's way through what it has struck, and says whether it is still inside.
    pub(super) fn pass_through(&mut self) -> bool {
        match &mut self.piercing {
            Some(left) if *left > 0 => {
                *left -= 1;
                true
            }
            _ => false,
        }
    }

    pub(super) fn note_strike(&mut self) {
        if let Some(left) = &mut self.piercing {
            *left = PIERCING;
        }
    }
}
