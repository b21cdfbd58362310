//! The finale: the Ogre King, who is hurt only by charging through a gate.

use super::{
    Event,
    arena::Arena,
    hunt::Hunt,
    monster::{Activity, Kind, Monster},
};
use nearmiss_sim::Vec2;

/// He falls when he has charged through this many gates.
pub const KINGS_HEALTH: u32 = 7;
/// His centre must pass this near to a gate's line.
const KINGS_REACH: f32 = 14.0;
const WOUND_POINTS: u32 = 400;

/// Help that he calls for.
struct Guards {
    at_wounds: u32,
    kind: Kind,
    count: usize,
}

const GUARDS: [Guards; 2] = [
    Guards { at_wounds: 2, kind: Kind::Charger, count: 3 },
    Guards { at_wounds: 5, kind: Kind::Ghost, count: 6 },
];

impl Hunt {
    pub(super) fn wound_king(&mut self, arena: &mut Arena, events: &mut Vec<Event>) {
        let is_charging =
            |it: &&mut Monster| it.kind == Kind::King && it.activity == Activity::Charging;
        let Some(king) = arena.monsters.iter_mut().find(is_charging) else { return };
        let at = king.at;
        let crossed =
            self.gates.iter().position(|it| it.is_open() && it.distance(at) < KINGS_REACH);
        let Some(index) = crossed else { return };

        king.begin(Activity::Dazed, Vec2::ZERO);
        self.kings_wounds += 1;
        self.tally.count_toward_end(self.kings_wounds, KINGS_HEALTH);
        if let Some(guards) = GUARDS.iter().find(|it| it.at_wounds == self.kings_wounds) {
            events.push(Event::GuardsCalled(guards.kind));
            arena.mark_pack(guards.kind, guards.count, Some(at), &mut self.course, events);
        }
        let points = self.tally.earn(WOUND_POINTS);
        events.push(Event::KingWounded { at, points });
        let gate = self.gates.remove(index);
        self.blast(&gate, arena, events);
    }
}
