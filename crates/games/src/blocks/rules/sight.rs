//! What a bot sees.

use super::{
    Blocks, FIELD, balloons,
    gate::{Fork, LOWER, UPPER},
};
use nearmiss_sim::{DT, Thing, geometry::Rect, vec2};

// The series of ids. Each of a gate's three bars has its own.
const BARS: [u32; 3] = [1, 2, 3];
const GAPS: u32 = 4;
const RINGS: u32 = 5;
const ZONES: u32 = 6;
const COINS: u32 = 7;
const BALLOONS: u32 = 8;
/// No trail has more coins than this.
const LONGEST_TRAIL: u32 = 16;

pub fn things(game: &Blocks, see: &mut dyn FnMut(Thing)) {
    see(Thing::rect("square", game.square()).moving(vec2(0.0, game.flight.speed)).harmless());
    for gate in &game.gates {
        let [top, bottom] = gate.opening();
        let [next_top, next_bottom] = gate.opening_after(game.scroll * DT);
        // In a closing gate the two sides of the gap move toward each other.
        let top_velocity = vec2(-game.scroll, (next_top - top) / DT);
        let bottom_velocity = vec2(-game.scroll, (next_bottom - bottom) / DT);
        let middle_velocity = (top_velocity + bottom_velocity) / 2.0;
        let mut see_part = |part: Thing, velocity, series| {
            see(part.moving(velocity).numbered(series, gate.laid_at));
        };
        for bar in gate.standing_bars() {
            let is_above_gap =
                bar.slot == UPPER || (bar.slot != LOWER && gate.fork == Some(Fork::Above));
            let velocity = if is_above_gap { top_velocity } else { bottom_velocity };
            let can_score = gate.near_misses[bar.slot].can_score();
            see_part(Thing::rect("bar", bar.rect).near_miss(can_score), velocity, BARS[bar.slot]);
        }
        let gap = Rect::between(vec2(gate.left, top), vec2(gate.right(), bottom));
        see_part(Thing::rect("gap", gap).harmless(), middle_velocity, GAPS);
        if let Some(at) = gate.ring_at(0.0) {
            let radius = game.ring_reach() - game.square().half.x;
            see_part(Thing::circle("ring", at, radius).harmless(), middle_velocity, RINGS);
        }
        gate.coins(|number, at| {
            let radius = game.coin_reach() - game.square().half.x;
            let coin = Thing::circle("coin", at, radius).harmless().moving(middle_velocity);
            see(coin.numbered(COINS, gate.laid_at * LONGEST_TRAIL + u32::from(number)));
        });
    }
    for column in &game.balloons {
        for (row, at) in column.balloons() {
            let balloon = Thing::circle("balloon", at, balloons::RADIUS).harmless();
            let number = column.sent_at + row as u32;
            see(balloon.moving(vec2(-balloons::SPEED, 0.0)).numbered(BALLOONS, number));
        }
    }
    let Some(spawner) = game.pattern_spawner() else { return };
    let left = spawner.reversed.start.max(0.0);
    let right = spawner.reversed.end.min(FIELD.x);
    if left < right {
        let zone = Thing::rect("reversed", Rect::between(vec2(left, 0.0), vec2(right, FIELD.y)));
        see(zone.moving(vec2(-game.scroll, 0.0)).harmless().numbered(ZONES, spawner.reversals));
    }
}
