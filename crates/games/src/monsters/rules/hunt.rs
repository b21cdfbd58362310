//! What Deluxe adds: hunters, the gates that destroy them, gems and points. `Rules::waves` switches
//! this on. Each of those has its own file, which adds methods to [`Hunt`].

use super::{
    COURSE_STREAM, DROPS_STREAM, Event,
    arena::Arena,
    gates::{Gate, MOST_GATES},
    gems::Gem,
    monster::{Kind, Monster},
    waves::Wave,
};
use nearmiss_sim::{Random, Setup, TICKS_PER_SECOND, Tally, Tick};

/// A monster that passes with no more than this to spare is a near miss.
pub const NEAR_MISS_GAP: f32 = 20.0;
const NEAR_MISS_POINTS: u32 = 50;
const POINTS_A_SECOND: u32 = 10;
/// The first of several kills at once pays this, the second twice this, and so on.
const KILL_POINTS: u32 = 20;
const SPLINTERS: usize = 3;

#[derive(Clone)]
pub struct Hunt {
    /// Counted from 1.
    pub wave: u32,
    pub gates: Vec<Gate>,
    pub gems: Vec<Gem>,
    /// The score, the multiplier and the journey.
    pub tally: Tally,
    pub most_kills_at_once: u32,
    pub kings_wounds: u32,
    /// The ticks since the run began, or on a journey since this chapter did.
    pub(super) clock: Tick,
    pub(super) gates_made: u32,
    pub(super) waves: &'static [Wave],
    /// For what is the same for every player, and for what comes of this player's kills.
    pub(super) course: Random,
    pub(super) drops: Random,
}

/// What was destroyed at one stroke.
#[derive(Default)]
pub struct Kills {
    pub count: u32,
    pub points: u32,
}

impl Hunt {
    /// One gate stands open from the start.
    pub fn new(waves: &'static [Wave], setup: &Setup, arena: &mut Arena) -> Self {
        const ROOM_FOR_GEMS: usize = 64;
        let rules = arena.rules;
        let mut hunt = Self {
            wave: 1,
            gates: Vec::with_capacity(MOST_GATES),
            gems: Vec::with_capacity(ROOM_FOR_GEMS),
            tally: Tally::new(rules.itinerary, setup),
            most_kills_at_once: 0,
            kings_wounds: 0,
            clock: 0,
            gates_made: 0,
            waves,
            course: Random::new(setup.seed, COURSE_STREAM),
            drops: Random::new(setup.seed, DROPS_STREAM),
        };
        if let Some(chapter) = hunt.tally.chapter() {
            hunt.begin_chapter(chapter, &rules, arena, &mut Vec::new());
        }
        hunt.add_gate(arena, 0);
        hunt
    }

    /// Call before the monsters move.
    pub(super) fn step(&mut self, arena: &mut Arena, events: &mut Vec<Event>) {
        if !self.tally.is_resting() {
            self.clock += 1;
            if self.clock.is_multiple_of(TICKS_PER_SECOND) {
                self.tally.earn(POINTS_A_SECOND);
            }
            self.send_packs(arena, events);
            self.step_gates(arena, events);
            self.wound_king(arena, events);
        }
        self.move_gems(arena.hero, events);
    }

    /// Call after they have moved.
    pub(super) fn meet_monsters(&mut self, arena: &mut Arena, events: &mut Vec<Event>) {
        self.protect_hero(arena, events);
        if arena.catch.is_none() {
            self.score_near_misses(arena, events);
        }
    }

    fn score_near_misses(&mut self, arena: &mut Arena, events: &mut Vec<Event>) {
        let reach = self.tally.reach(NEAR_MISS_GAP);
        for monster in &mut arena.monsters {
            let gap = arena.rules.gap(arena.hero, monster);
            // Running through one unharmed is no near miss.
            if let Some(least_gap) = monster.pass.least_gap(gap, reach)
                && least_gap > 0.0
            {
                let share = least_gap / reach;
                let near_miss = self.tally.graded_near_miss(monster.at, NEAR_MISS_POINTS, share);
                events.push(Event::NearMiss(near_miss));
            }
        }
    }

    /// Turns the hunters that are `within` into gems.
    pub(super) fn destroy(
        &mut self,
        arena: &mut Arena,
        events: &mut Vec<Event>,
        within: impl Fn(&Monster) -> bool,
    ) -> Kills {
        let is_destroyed = |monster: &Monster| monster.kind.is_hunter() && within(monster);
        let mut kills = Kills::default();
        while let Some(index) = arena.monsters.iter().position(is_destroyed) {
            let monster = arena.monsters.remove(index);
            kills.count += 1;
            kills.points += self.tally.earn(KILL_POINTS * kills.count);
            self.drop_gem(&monster);
            events.push(Event::Destroyed { kind: monster.kind, at: monster.at });
            if monster.kind == Kind::Splitter {
                let from = Some(monster.at);
                arena.mark_pack(Kind::Splinter, SPLINTERS, from, &mut self.drops, events);
            }
        }
        kills
    }
}
