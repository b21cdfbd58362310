//! Trails of coins, which curve in to the tip of a bar, so that following one makes a near miss.
//! Each coin keeps the multiplier alive. A pattern's `trails` switch this on.

use super::{
    Blocks, Event,
    gate::{Bar, Gate, LOWER, UPPER},
    journey::RINGMASTER,
    patterns::BLOCK,
};
use nearmiss_sim::{Game, Vec2, vec2};

const COIN_POINTS: u32 = 10;
/// For taking every coin of a trail.
const TRAIL_POINTS: u32 = 60;
/// What a coin is worth to the Ringmaster, as a share of the usual.
const RINGMASTER_SHARE: f32 = 0.5;
const COIN_RADIUS: f32 = 14.0;
/// How far a coin is from the bar's tip, by how many places it is from the middle of the gate.
const HEIGHTS: [f32; 10] = [23.0, 26.0, 35.0, 49.0, 66.0, 80.0, 86.0, 80.0, 66.0, 49.0];
/// The last trail of a pattern swoops on this many places, through the rest that follows.
pub const LONG_TAIL: u8 = 9;

#[derive(Clone, Copy, Debug)]
pub struct Trail {
    /// From -1, by the upper bar, to 1, by the lower.
    pub side: f32,
    /// How many coins come before the middle of the gate, and how many after.
    pub before: u8,
    pub after: u8,
    /// A bit for each coin.
    pub taken: u16,
}

impl Trail {
    pub fn count(self) -> u8 {
        self.before + 1 + self.after
    }

    /// Whether following it makes a near miss.
    pub fn is_by_a_bar(self) -> bool {
        self.side.abs() == 1.0
    }

    /// How far it reaches beyond its gate, on the side where that is further.
    pub fn overhang(self) -> f32 {
        f32::from(self.after + 1) * BLOCK
    }
}

impl Gate {
    /// The y at which its trail is nearest to a bar, once it has slid `further`.
    pub fn trail_peak(&self, further: f32) -> Option<f32> {
        Some(self.middle_after(further) + self.trail?.side * (self.gap / 2.0 - HEIGHTS[0]))
    }

    /// The bar that the coins lead to pays double, so that keeping to one side is no way to win.
    pub fn shave_factor(&self, bar: Bar) -> u32 {
        let Some(trail) = self.trail.filter(|trail| trail.is_by_a_bar()) else { return 1 };
        let led_to = if trail.side < 0.0 { UPPER } else { LOWER };
        if bar.slot == led_to { 2 } else { 1 }
    }

    /// Shows `see` the number and the place of each coin that is left.
    pub fn coins(&self, mut see: impl FnMut(u8, Vec2)) {
        let (Some(trail), Some(peak)) = (self.trail, self.trail_peak(0.0)) else { return };
        for number in (0..trail.count()).filter(|number| trail.taken & (1 << number) == 0) {
            let places = f32::from(number) - f32::from(trail.before);
            let bend = HEIGHTS[usize::from(number.abs_diff(trail.before))] - HEIGHTS[0];
            let x = self.left + self.width / 2.0 + places * BLOCK;
            see(number, vec2(x, peak - trail.side * bend));
        }
    }
}

impl Blocks {
    /// How near the square's centre must come to a coin's to take it.
    pub fn coin_reach(&self) -> f32 {
        (self.square().half.x + COIN_RADIUS) * self.pickup_factor()
    }

    /// `index` is that of a gate, which may have no trail.
    pub(super) fn meet_coins(&mut self, index: usize, events: &mut Vec<Event>) {
        let Some(mut trail) = self.gates[index].trail else { return };
        let gate = self.gates[index];
        let player = self.player();
        let reach = self.coin_reach();
        if gate.distance_beside(player.x) > trail.overhang() + reach {
            return;
        }
        gate.coins(|number, at| {
            if at.distance_squared(player) <= reach * reach {
                trail.taken |= 1 << number;
                self.take_coin(trail, at, events);
            }
        });
        self.gates[index].trail = Some(trail);
    }

    fn take_coin(&mut self, trail: Trail, at: Vec2, events: &mut Vec<Event>) {
        let taken = trail.taken.count_ones() as u8;
        let ends_trail = taken == trail.count();
        let worth = if ends_trail { COIN_POINTS + TRAIL_POINTS } else { COIN_POINTS };
        let share = self.tally.cost(RINGMASTER, RINGMASTER_SHARE);
        let points = self.tally.earn((worth as f32 * share) as u32);
        self.tally.count_goal_points(points);
        self.tally.streak.renew();
        events.push(Event::Coin { at, points, taken, ends_trail });
    }
}
