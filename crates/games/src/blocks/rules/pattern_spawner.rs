//! Lays [`patterns`](super::patterns) gate by gate, just beyond the right edge. `Rules::patterns`
//! switches this on.
//!
//! Nothing here depends on the square, so everyone on one seed meets the same course.

use super::{
    Blocks, Event, FIELD, Spawner,
    gate::{Fork, Gate, ISLAND, NARROW_GAP},
    modes::Rules,
    patterns::{Pattern, PatternPlan, Rings},
};
use nearmiss_sim::{DT, Random, Tick};
use std::ops::Range;

const FIRST_GATE_SECONDS: f32 = 1.9;
/// Gates are laid when they come this near, a little outside the field.
const LAID_AT: f32 = FIELD.x + 20.0;
/// Gravity flips this many seconds before a reversed pattern's first gate, and after its last.
const FLIP_SECONDS: f32 = 1.1;
/// How far a ring at the edge of a gap is from the bar.
const RING_INSET: f32 = 24.0;

#[derive(Clone)]
pub struct PatternSpawner {
    plan: &'static PatternPlan,
    /// While there is one, it is flown in place of the plan's patterns.
    script: Option<&'static [Pattern]>,
    /// How many of the script's patterns have begun, and how many in the whole run.
    begun_of_script: usize,
    pub patterns_begun: u32,
    /// No gate is laid that would still be on the field after this many seconds.
    pub seconds_left: f32,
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
    pub fn new(
        plan: &'static PatternPlan,
        script: Option<&'static [Pattern]>,
        mut random: Random,
    ) -> Self {
        let pattern = &script.unwrap_or(plan.lessons)[0];
        Self {
            plan,
            script,
            begun_of_script: 1,
            patterns_begun: 1,
            seconds_left: f32::INFINITY,
            pattern,
            gates_left: pattern.heights.len(),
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
        self.next_x = LAID_AT;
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
        if self.next_x <= LAID_AT {
            if self.gates_left > 0 {
                self.lay_gate(now, scroll, gates);
            } else if self.has_time(2.0 * FLIP_SECONDS, scroll) {
                self.begin_pattern(scroll, events);
            }
        }
        if self.reversed.contains(&rules.start.x) != was_reversed {
            events.push(Event::Flipped);
        }
    }

    /// Whether a gate that is laid this many seconds from now will have crossed the field in time.
    fn has_time(&self, seconds: f32, scroll: f32) -> bool {
        seconds + FIELD.x / scroll + FLIP_SECONDS < self.seconds_left
    }

    fn begin_pattern(&mut self, scroll: f32, events: &mut Vec<Event>) {
        let is_new = self.choose_pattern();
        self.patterns_begun += 1;
        self.gates_left = self.pattern.heights.len();
        self.mirror = self.random.sign();
        let Pattern { style, reversed, .. } = *self.pattern;
        if reversed {
            // Its end is known once its last gate is laid.
            self.reversed = self.next_x..f32::INFINITY;
            self.reversals += 1;
            self.next_x += FLIP_SECONDS * scroll;
        }
        events.push(Event::Pattern { style, reversed, new: is_new });
    }

    /// Returns whether the pattern is being met for the first time.
    fn choose_pattern(&mut self) -> bool {
        if let Some(script) = self.script {
            self.pattern = &script[self.begun_of_script % script.len()];
            self.begun_of_script += 1;
            self.begun_of_script <= script.len()
        } else if let Some(lesson) = self.plan.lessons.get(self.patterns_begun as usize) {
            self.pattern = lesson;
            true
        } else {
            self.pattern = self.random_pattern();
            false
        }
    }

    /// Any pattern of another style. Gravity is never reversed twice running.
    fn random_pattern(&mut self) -> &'static Pattern {
        loop {
            let table = *self.random.pick(&[self.plan.lessons, self.plan.mixes]);
            let pattern = self.random.pick(table);
            if pattern.style != self.pattern.style && !(pattern.reversed && self.pattern.reversed) {
                return pattern;
            }
        }
    }

    fn lay_gate(&mut self, now: Tick, scroll: f32, gates: &mut Vec<Gate>) {
        let pattern = self.pattern;
        let planned = pattern.heights[pattern.heights.len() - self.gates_left];
        let height = self.mirror * planned + self.random.between(-pattern.jitter..pattern.jitter);
        self.gates_left -= 1;
        if !self.has_time(pattern.apart + pattern.width / scroll, scroll) {
            self.gates_left = 0;
        }
        let ends_pattern = self.gates_left == 0;
        let gap = pattern.gap * self.plan.gap(now);
        let ring = self.place_ring(gap);
        gates.push(Gate {
            laid_at: now,
            style: pattern.style,
            look: self.random.unit(),
            left: self.next_x,
            width: pattern.width,
            middle: FIELD.y / 2.0 + height,
            gap,
            fork: self.fork(),
            ring,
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
            Rings::InAFork => Some(self.mirror * (gap / 2.0 + ISLAND + NARROW_GAP / 2.0)),
            Rings::AtAnEdge => Some(self.random.sign() * (gap / 2.0 - RING_INSET)),
        }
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
    pub fn down(&self, ahead: f32) -> f32 {
        let x = self.rules.start.x + ahead;
        let is_reversed = self.pattern_spawner().is_some_and(|it| it.reversed.contains(&x));
        if is_reversed { -1.0 } else { 1.0 }
    }
}
