//! Lays [`patterns`](super::patterns) gate by gate, just beyond the right edge. `Rules::patterns`
//! switches this on.
//!
//! Nothing here depends on the square, so everyone on one seed meets the same course.

use super::{
    Blocks, Event, FIELD, Spawner,
    coins::{LONG_TAIL, Trail},
    gate::{Fork, Gate, ISLAND_HEIGHT, NARROW_GAP},
    modes::Rules,
    patterns::{Pattern, PatternPlan, Rings},
};
use nearmiss_sim::{DT, Random, Tick, geometry::ramp};
use std::ops::Range;

const FIRST_GATE_SECONDS: f32 = 1.9;
/// Gravity flips this many seconds before a reversed pattern's first gate, and after its last.
const FLIP_SECONDS: f32 = 1.1;
/// A pattern begins only if there is time to flip gravity and flip it back, should it need that.
const LEAST_PATTERN_SECONDS: f32 = 2.0 * FLIP_SECONDS;
/// How far a ring at the edge of a gap is from the bar.
const RING_INSET: f32 = 24.0;
/// This many seconds after a clock has run out, gates come with no gap at all.
const SHUT_AFTER: f32 = 10.0;

#[derive(Clone)]
pub struct PatternSpawner {
    pub plan: &'static PatternPlan,
    /// While there is one, it is flown in place of the plan's patterns.
    script: Option<&'static [Pattern]>,
    /// How many of the script's patterns have begun, and how many in the whole run.
    begun_of_script: usize,
    pub patterns_begun: u32,
    /// No gate is laid that would still be on the field after this many seconds.
    pub seconds_left: f32,
    pub seconds_overdue: f32,
    /// The pattern that is being laid, and how many of its gates are still to come.
    pattern: &'static Pattern,
    gates_left: usize,
    /// 1, or -1 when the pattern is upside down.
    mirror: f32,
    /// Where the next gate or pattern goes. It slides left with the gates.
    pub next_x: f32,
    /// The x from which gravity pulls upward, and the x at which that ends. They slide too.
    pub reversed: Range<f32>,
    /// How many stretches of reversed gravity there have been.
    pub reversals: u32,
    random: Random,
}

impl PatternSpawner {
    /// The first pattern begins unannounced, and must not be a reversed one.
    pub fn new(
        plan: &'static PatternPlan,
        script: Option<&'static [Pattern]>,
        mut random: Random,
    ) -> Self {
        let pattern = &script.unwrap_or(plan.introductions)[0];
        Self {
            plan,
            script,
            begun_of_script: 1,
            patterns_begun: 1,
            seconds_left: f32::INFINITY,
            seconds_overdue: 0.0,
            pattern,
            gates_left: pattern.offsets.len(),
            mirror: random.sign(),
            next_x: 0.0,
            reversed: 0.0..0.0,
            reversals: 0,
            random,
        }
    }

    /// It is on the field from the start, so that nobody waits for the game to begin.
    pub fn lay_first_gate(&mut self, rules: &Rules, now: Tick, gates: &mut Vec<Gate>) {
        let scroll = rules.scroll_at(now);
        self.next_x = rules.start.x + FIRST_GATE_SECONDS * scroll;
        self.lay_gate(now, scroll, gates);
    }

    /// Lays nothing more until [`PatternSpawner::begin`].
    pub fn pause(&mut self) {
        self.next_x = f32::INFINITY;
    }

    /// Starts at once on this script, or without one on the plan's patterns.
    pub fn begin(&mut self, script: Option<&'static [Pattern]>) {
        self.script = script;
        self.begun_of_script = 0;
        self.gates_left = 0;
        self.next_x = self.plan.laid_from;
    }

    pub fn step(
        &mut self,
        rules: &Rules,
        now: Tick,
        gates: &mut Vec<Gate>,
        events: &mut Vec<Event>,
    ) {
        let scroll = rules.scroll_at(now);
        let was_reversed = self.reversed.contains(&rules.start.x);
        let slide = scroll * DT;
        self.next_x -= slide;
        self.reversed.start -= slide;
        self.reversed.end -= slide;
        if self.next_x <= self.plan.laid_from {
            if self.gates_left > 0 {
                self.lay_gate(now, scroll, gates);
            } else if self.has_time(LEAST_PATTERN_SECONDS, scroll) {
                self.begin_pattern(scroll, events);
            }
        }
        if self.reversed.contains(&rules.start.x) != was_reversed {
            events.push(Event::Flipped);
        }
    }

    /// Whether a gate that is laid this many seconds from now will have crossed the field in time,
    /// with enough left for gravity to flip back.
    fn has_time(&self, seconds: f32, scroll: f32) -> bool {
        seconds + FIELD.x / scroll + FLIP_SECONDS < self.seconds_left
    }

    fn begin_pattern(&mut self, scroll: f32, events: &mut Vec<Event>) {
        self.pattern = self.next_pattern();
        self.begun_of_script += 1;
        self.patterns_begun += 1;
        self.gates_left = self.pattern.offsets.len();
        self.mirror = self.random.sign();
        let Pattern { style, reversed, .. } = *self.pattern;
        if reversed {
            // Its end is known once its last gate is laid.
            self.reversed = self.next_x..f32::INFINITY;
            self.reversals += 1;
            self.next_x += FLIP_SECONDS * scroll;
        }
        events.push(Event::Pattern { style, reversed });
    }

    fn next_pattern(&mut self) -> &'static Pattern {
        if let Some(script) = self.script {
            return &script[self.begun_of_script % script.len()];
        }
        match self.plan.introductions.get(self.patterns_begun as usize) {
            Some(pattern) => pattern,
            None => self.random_pattern(),
        }
    }

    /// Any pattern of another style. Gravity is never reversed twice running.
    fn random_pattern(&mut self) -> &'static Pattern {
        loop {
            let table = *self.random.pick(&[self.plan.introductions, self.plan.mixes]);
            let pattern = self.random.pick(table);
            if pattern.style != self.pattern.style && !(pattern.reversed && self.pattern.reversed) {
                return pattern;
            }
        }
    }

    fn lay_gate(&mut self, now: Tick, scroll: f32, gates: &mut Vec<Gate>) {
        let pattern = self.pattern;
        let number = pattern.offsets.len() - self.gates_left;
        let planned = pattern.offsets[number];
        let height = self.mirror * planned + self.random.between(-pattern.jitter..pattern.jitter);
        self.gates_left -= 1;
        if !self.has_time(pattern.apart + pattern.width / scroll, scroll) {
            self.gates_left = 0;
        }
        let ends_pattern = self.gates_left == 0;
        let open = ramp(1.0, 0.0, self.seconds_overdue / SHUT_AFTER);
        let gap = open * (pattern.gap_factor * self.plan.gap(now) + pattern.widening(number));
        // A gap that is half shut has no room for pickups.
        let (ring, trail) = if open > 0.5 {
            (self.place_ring(gap), self.trail(number, ends_pattern))
        } else {
            (None, None)
        };
        gates.push(Gate {
            laid_at: now,
            style: pattern.style,
            phase: self.random.unit(),
            left: self.next_x,
            width: pattern.width,
            middle: FIELD.y / 2.0 + height,
            gap,
            fork: self.fork(),
            ring,
            trail,
            is_thrown: pattern.is_thrown,
            sway: pattern.sway,
            closes_by: pattern.closes_by,
            ends_pattern,
            ..Gate::default()
        });

        self.next_x += pattern.width;
        if ends_pattern && pattern.reversed {
            self.next_x += FLIP_SECONDS * scroll;
            self.reversed.end = self.next_x;
        }
        let open_air = if ends_pattern { self.plan.rest } else { pattern.apart };
        self.next_x += scroll * open_air;
    }

    /// How far below the middle of a gap of this height the ring hangs, if there is one.
    fn place_ring(&mut self, gap: f32) -> Option<f32> {
        match self.pattern.rings {
            Rings::None => None,
            Rings::InAFork => Some(self.mirror * (gap / 2.0 + ISLAND_HEIGHT + NARROW_GAP / 2.0)),
            Rings::AtAnEdge => Some(self.random.sign() * (gap / 2.0 - RING_INSET)),
        }
    }

    /// The coins of the gate with this `number` in its pattern.
    fn trail(&self, number: usize, ends_pattern: bool) -> Option<Trail> {
        let side = *self.pattern.trails.get(number).filter(|&&side| side != 0.0)?;
        let before = self.pattern.coins_each_side;
        let after = if ends_pattern { LONG_TAIL } else { before };
        Some(Trail { side: side * self.mirror, before, after, taken: 0 })
    }

    fn fork(&self) -> Option<Fork> {
        if self.pattern.rings != Rings::InAFork {
            return None;
        }
        Some(if self.mirror < 0.0 { Fork::Above } else { Fork::Below })
    }
}

impl Blocks {
    /// `None` in a mode whose gates are random.
    pub fn pattern_spawner(&self) -> Option<&PatternSpawner> {
        match &self.spawner {
            Spawner::Patterns(spawner) => Some(spawner),
            Spawner::Pairs(_) => None,
        }
    }

    /// Which way gravity pulls `ahead` px in front of the square: 1 for down, -1 for up.
    pub fn gravity_sign(&self, ahead: f32) -> f32 {
        let x = self.rules.start.x + ahead;
        let is_reversed = self.pattern_spawner().is_some_and(|it| it.reversed.contains(&x));
        if is_reversed { -1.0 } else { 1.0 }
    }
}
