//! What Deluxe adds: hunters, the gates that destroy them, gems and points. `Rules::hunt` switches
//! this on. Each of those has its own file, which adds methods to [`Hunt`].

use super::{
    COURSE_STREAM, DROPS_STREAM, Event, LOOT_STREAM,
    arena::Arena,
    gates::{Gate, MOST_GATES},
    gems::Gem,
    loot::{Loot, MOST_LOOT},
    modes::HuntRules,
    monster::{Kind, Monster},
};
use nearmiss_sim::{Chapter, Random, Setup, TICKS_PER_SECOND, Tally, Tick, Vec2};

/// A monster that passes with no more than this to spare is a near miss.
pub const NEAR_MISS_GAP: f32 = 20.0;
const NEAR_MISS_POINTS: u32 = 50;
const POINTS_A_SECOND: u32 = 10;
const SPLINTERS: usize = 3;

#[derive(Clone)]
pub struct Hunt {
    pub rules: &'static HuntRules,
    /// Counted from 1.
    pub wave: u32,
    pub gates: Vec<Gate>,
    pub gems: Vec<Gem>,
    pub loot: Vec<Loot>,
    /// The score, the multiplier and the journey.
    pub tally: Tally,
    pub most_kills_at_once: u32,
    pub kings_wounds: u32,
    /// The ticks since the run began, or on a journey since this chapter did.
    pub(super) clock: Tick,
    pub(super) gates_made: u32,
    pub(super) loot_made: u32,
    /// The velocity that a bounce off a gate's end adds to the hero's.
    pub(super) bounce: Vec2,
    /// Where each victim of the latest blast stood, and from how many of them it has leapt on.
    pub(super) struck: Vec<Vec2>,
    pub(super) leaps_made: usize,
    pub(super) seed: u64,
    /// For what is the same for every player, for what comes of this player's kills, and for loot.
    pub(super) course: Random,
    pub(super) drops: Random,
    pub(super) luck: Random,
}

/// What was destroyed at one stroke.
#[derive(Default)]
pub struct Kills {
    pub count: u32,
    pub points: u32,
}

impl Hunt {
    /// One gate stands open from the start.
    pub fn new(rules: &'static HuntRules, setup: &Setup, arena: &mut Arena) -> Self {
        const ROOM_FOR_KILLS: usize = 256;
        let mode = arena.rules;
        let mut hunt = Self {
            rules,
            wave: 1,
            gates: Vec::with_capacity(MOST_GATES),
            gems: Vec::with_capacity(ROOM_FOR_KILLS),
            loot: Vec::with_capacity(MOST_LOOT),
            tally: Tally::new(mode.itinerary, setup),
            most_kills_at_once: 0,
            kings_wounds: 0,
            clock: 0,
            gates_made: 0,
            loot_made: 0,
            bounce: Vec2::ZERO,
            struck: Vec::with_capacity(ROOM_FOR_KILLS),
            leaps_made: 0,
            seed: setup.seed,
            course: Random::new(setup.seed, COURSE_STREAM),
            drops: Random::new(setup.seed, DROPS_STREAM),
            luck: Random::new(setup.seed, LOOT_STREAM),
        };
        if let Some(chapter) = hunt.tally.chapter() {
            hunt.begin_chapter(chapter, &mode, arena, &mut Vec::new());
        }
        hunt.add_first_gate(arena);
        hunt
    }

    /// Call before the monsters move.
    pub(super) fn step(&mut self, now: Tick, arena: &mut Arena, events: &mut Vec<Event>) {
        if !self.tally.is_resting() {
            self.clock += 1;
            if self.clock.is_multiple_of(TICKS_PER_SECOND) {
                self.tally.earn(POINTS_A_SECOND);
            }
            self.send_packs(arena, events);
            self.leap(arena, events);
            self.step_gates(arena, events);
            if self.tally.chapter() == Some(Chapter::Finale) {
                self.wound_king(arena, events);
            }
        }
        self.move_gems(arena.hero, events);
        if self.rules.loot_points.is_some() {
            self.step_loot(now, arena.hero);
        }
    }

    /// Call after they have moved.
    pub(super) fn meet_monsters(&mut self, arena: &mut Arena, events: &mut Vec<Event>) {
        if self.tally.chapter() == Some(Chapter::Finale) {
            self.keep_king_in_view(arena, events);
        }
        self.burn_hero(arena);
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

    pub fn can_destroy(&self, kind: Kind) -> bool {
        kind.is_hunter() || (kind == Kind::Bouncer && self.rules.fells_bouncers)
    }

    /// Turns the monsters that are `within` into gems. They pay as if they came after `earlier` kills.
    pub(super) fn destroy(
        &mut self,
        from: Vec2,
        earlier: u32,
        arena: &mut Arena,
        events: &mut Vec<Event>,
        within: impl Fn(&Monster) -> bool,
    ) -> Kills {
        let mut kills = Kills::default();
        // The list is lifted out, so that a splitter can mark its splinters in the arena meanwhile.
        let mut monsters = std::mem::take(&mut arena.monsters);
        monsters.retain(|monster| {
            let Monster { kind, at, .. } = *monster;
            if !self.can_destroy(kind) || !within(monster) {
                return true;
            }
            kills.count += 1;
            let points = self.rules.kill_points * (earlier + kills.count);
            kills.points += self.tally.earn(points.min(self.rules.most_kill_points));
            self.drop_gem(monster);
            events.push(Event::Destroyed { kind, at, from });
            if kind == Kind::Splitter {
                arena.mark_pack(Kind::Splinter, SPLINTERS, Some(at), &mut self.drops, events);
            }
            false
        });
        arena.monsters = monsters;
        kills
    }
}
