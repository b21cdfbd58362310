//! A gate's blast, and the lightning that leaps on from each monster that it destroys.
//!
//! It leaps from one place a tick, so it can be watched, and no tick looks at the crowd twice.

use super::{
    Event,
    arena::Arena,
    gates::Gate,
    hunt::{Hunt, Kills},
    journey::MOST_KILLS_AT_ONCE,
    monster::Monster,
};
use nearmiss_sim::Vec2;

impl Hunt {
    pub(super) fn blast(&mut self, gate: &Gate, arena: &mut Arena, events: &mut Vec<Event>) {
        let radius = self.blast_radius();
        let is_within = |at| gate.distance(at) <= radius;
        self.struck.clear();
        self.leaps_made = 0;
        self.take_loot(events, &is_within);
        let Kills { count, points } = self.strike(gate.at, arena, events, &is_within);
        events.push(Event::GateFired { at: gate.at, kills: count, points });
    }

    pub(super) fn leap(&mut self, arena: &mut Arena, events: &mut Vec<Event>) {
        let Some(leap) = self.rules.blast_leap else { return };
        let Some(&from) = self.struck.get(self.leaps_made) else { return };
        self.leaps_made += 1;
        let reach = leap * self.blast_scale();
        let kills = self.strike(from, arena, events, &|at| at.distance(from) <= reach);
        if kills.count > 0 {
            events.push(Event::Leapt { kills: self.struck.len() as u32, points: kills.points });
        } else if self.leaps_made == self.struck.len() {
            self.pay_for_sweep(arena, events);
        }
    }

    /// A blast that has run its course pays extra if no hunter is left, or on its way.
    fn pay_for_sweep(&mut self, arena: &Arena, events: &mut Vec<Event>) {
        let coming = arena.marks.iter().map(|mark| &mark.monster);
        if !arena.monsters.iter().chain(coming).any(|it| it.kind.is_hunter()) {
            let points = self.tally.earn(self.rules.sweep_points);
            self.tally.count_goal_points(points);
            events.push(Event::Swept { points });
        }
    }

    /// Destroys what `is_within` reach, as part of the latest blast.
    fn strike(
        &mut self,
        from: Vec2,
        arena: &mut Arena,
        events: &mut Vec<Event>,
        is_within: &dyn Fn(Vec2) -> bool,
    ) -> Kills {
        let first_event = events.len();
        let earlier = self.struck.len() as u32;
        let kills = self.destroy(from, earlier, arena, events, |it: &Monster| is_within(it.at));
        for event in &events[first_event..] {
            if let Event::Destroyed { at, .. } = *event {
                self.struck.push(at);
            }
        }
        self.tally.count_goal_points(kills.points);
        self.most_kills_at_once = self.most_kills_at_once.max(earlier + kills.count);
        self.tally.record_feat(MOST_KILLS_AT_ONCE, earlier + kills.count);
        kills
    }
}
