//! What a bot sees.

use super::{Blocks, FIELD};
use nearmiss_sim::{DT, Thing, geometry::Rect, vec2};

// The series of ids. Each of a gate's three bars has its own.
const BARS: [u32; 3] = [1, 2, 3];
const GAPS: u32 = 4;
const RINGS: u32 = 5;
const ZONES: u32 = 6;

pub fn things(game: &Blocks, see: &mut dyn FnMut(Thing)) {
    see(Thing::rect("square", game.square()).moving(vec2(0.0, game.flight.speed)).harmless());
    for gate in &game.gates {
        let [top, bottom] = gate.opening();
        let [next_top, _] = gate.opening_after(game.scroll * DT);
        let velocity = vec2(-game.scroll, (next_top - top) / DT);
        let mut see_part = |part: Thing, series| {
            see(part.moving(velocity).numbered(series, gate.laid_at));
        };
        for bar in gate.standing_bars() {
            let can_score = gate.near_misses[bar.slot].can_score();
            see_part(Thing::rect("bar", bar.rect).near_miss(can_score), BARS[bar.slot]);
        }
        let gap = Rect::between(vec2(gate.left, top), vec2(gate.right(), bottom));
        see_part(Thing::rect("gap", gap).harmless(), GAPS);
        if let Some(at) = gate.ring_at(0.0) {
            let radius = game.ring_reach() - game.square().half.x;
            see_part(Thing::circle("ring", at, radius).harmless(), RINGS);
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
