//! The finale: the Ogre King, who is hurt only by charging through a gate.

use super::{
    Event,
    arena::{Arena, FIELD},
    hunt::Hunt,
    monster::{Activity, Kind, Monster},
};
use nearmiss_sim::Vec2;

/// He falls when he has charged through this many gates.
pub const KINGS_HEALTH: u32 = 7;
/// His centre must pass this near to a gate's line.
const KINGS_REACH: f32 = 14.0;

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
    /// He is so large that he meets a wall sooner than the others do.
    pub(super) fn keep_king_in_view(&self, arena: &mut Arena, events: &mut Vec<Event>) {
        let Some(margin) = self.rules.kings_margin else { return };
        let Some(king) = arena.monsters.iter_mut().find(|it| it.kind == Kind::King) else { return };
        let free = king.at;
        king.at = free.clamp(Vec2::splat(margin), FIELD - margin);
        if king.at != free && king.activity == Activity::Charging {
            king.crash(events);
        }
    }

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
            let random =
                if self.rules.keeps_courses_apart { &mut self.drops } else { &mut self.course };
            arena.mark_pack(guards.kind, guards.count, Some(at), random, events);
        }
        let points = self.tally.earn(self.rules.wound_points);
        self.tally.count_goal_points(points);
        events.push(Event::KingWounded { at, points });
        let gate = self.gates.remove(index);
        self.blast(&gate, arena, events);
    }
}
