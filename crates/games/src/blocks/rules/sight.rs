//! What a bot sees.

use super::Blocks;
use nearmiss_sim::{DT, Thing, geometry::Rect, vec2};

pub fn things(game: &Blocks, see: &mut dyn FnMut(Thing)) {
    see(Thing::rect("square", game.square()).moving(vec2(0.0, game.flight.speed)).harmless());
    for gate in &game.gates {
        let ([top, bottom], [next_top, _]) = (gate.opening(0.0), gate.opening(game.scroll * DT));
        let velocity = vec2(-game.scroll, (next_top - top) / DT);
        gate.standing().for_each(|(_, bar)| see(Thing::rect("bar", bar).moving(velocity)));
        let gap = Rect::between(vec2(gate.left, top), vec2(gate.right(), bottom));
        see(Thing::rect("gap", gap).moving(velocity).harmless());
        if let Some(at) = gate.ring_at(0.0) {
            see(Thing::circle("ring", at, game.ring_reach() - game.square().half.x)
                .moving(velocity)
                .harmless());
        }
    }
    if let Some(zone) = game.course().map(|course| &course.reversed).filter(|zone| !zone.is_empty())
    {
        let zone = Rect::between(
            vec2(zone.start.max(0.0), 0.0),
            vec2(zone.end.min(super::FIELD.x), super::FIELD.y),
        );
        (zone.half.x > 0.0)
            .then(|| see(Thing::rect("reversed", zone).moving(vec2(-game.scroll, 0.0)).harmless()));
    }
}
