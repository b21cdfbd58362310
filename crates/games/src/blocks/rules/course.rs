//! Deluxe's gates: the route's patterns, laid gate by gate just beyond the right edge. Nothing
//! here depends on the square, so everyone on one seed meets the same course.

use super::{
    Event, FIELD, acts,
    gate::{Gate, ISLAND, NARROW_GAP},
    modes::Rules,
    patterns::{Pattern, Rings, Route},
};
use nearmiss_sim::{DT, Journey, Random, Tick, seconds};
use std::ops::Range;

const FIRST_GATE_SECONDS: f32 = 1.9;
/// Gates are laid when they come this near, a little outside the field.
const LAID_AT: f32 = FIELD.x + 20.0;
/// Gravity flips this many seconds before a reversed pattern's first gate, and after its last.
const FLIP_SECONDS: f32 = 1.1;
/// How far a ring at the edge of a gap is from the bar.
const RING_INSET: f32 = 24.0;

#[derive(Clone)]
pub struct Course {
    route: &'static Route,
    /// The patterns of this leg of a journey, and how many have begun.
    script: Option<(&'static [Pattern], usize)>,
    /// The seconds that this leg has left. No gate is laid that would outlast it.
    time_left: f32,
    pattern: &'static Pattern,
    /// Which pattern of the run this is, from 1.
    pub number: u32,
    /// Where gravity pulls upward, from left to right.
    pub reversed: Range<f32>,
    /// How many of the pattern's gates have been laid, and where the next thing goes.
    laid: usize,
    pub next_x: f32,
    /// How many stretches of reversed gravity there have been.
    pub reversals: u32,
    /// 1, or -1 when the pattern is mirrored.
    mirror: f32,
    random: Random,
}

impl Course {
    pub fn new(
        route: &'static Route,
        rules: &Rules,
        (now, journey): (Tick, Option<&Journey>),
        mut random: Random,
        gates: &mut Vec<Gate>,
    ) -> Self {
        let (scroll, script) = (rules.scroll_at(now), journey.and_then(acts::script));
        let next_x = rules.start.x + FIRST_GATE_SECONDS * scroll;
        let (pattern, mirror) = (&script.unwrap_or(route.lessons)[0], random.sign());
        let mut course = Self {
            route,
            script: script.map(|it| (it, 1)),
            time_left: f32::INFINITY,
            pattern,
            number: 1,
            reversed: 0.0..0.0,
            reversals: 0,
            laid: 0,
            next_x,
            mirror,
            random,
        };
        course.lay_gate(now, scroll, gates);
        course
    }

    /// Call on every tick of a journey, before [`Course::step`].
    pub fn follow(&mut self, journey: &Journey) {
        self.time_left = journey.left().map_or(f32::INFINITY, seconds);
        if journey.is_resting() {
            self.next_x = f32::INFINITY;
        } else if journey.clock == 0 {
            self.script = acts::script(journey).map(|script| (script, 0));
            (self.laid, self.next_x) = (self.pattern.heights.len(), LAID_AT);
        }
    }

    /// Whether a gate that is laid this many seconds from now will be behind before the leg ends.
    fn has_time(&self, seconds: f32, scroll: f32) -> bool {
        seconds + FIELD.x / scroll + FLIP_SECONDS < self.time_left
    }

    /// Everything has slid left for a tick at `scroll` px/s.
    pub fn step(&mut self, now: Tick, scroll: f32, gates: &mut Vec<Gate>, events: &mut Vec<Event>) {
        let slide = scroll * DT;
        self.next_x -= slide;
        self.reversed = self.reversed.start - slide..self.reversed.end - slide;
        if self.next_x > LAID_AT {
            return;
        }
        if self.laid < self.pattern.heights.len() {
            self.lay_gate(now, scroll, gates);
        } else if self.has_time(2.0 * FLIP_SECONDS, scroll) {
            events.push(self.begin_pattern(scroll));
        }
    }

    fn begin_pattern(&mut self, scroll: f32) -> Event {
        let (lesson, again) = match &mut self.script {
            Some((script, begun)) => {
                *begun += 1;
                (script.get(*begun - 1), script.get((*begun - 1) % script.len()))
            }
            None => (self.route.lessons.get(self.number as usize), None),
        };
        self.pattern = lesson.or(again).unwrap_or_else(|| self.random_pattern());
        (self.number, self.laid, self.mirror) = (self.number + 1, 0, self.random.sign());
        let Pattern { style, reversed, .. } = *self.pattern;
        if reversed {
            self.reversed = self.next_x..f32::INFINITY;
            self.reversals += 1;
            self.next_x += FLIP_SECONDS * scroll;
        }
        Event::Pattern { style, reversed, new: lesson.is_some() }
    }

    /// Any pattern of another style. Gravity is never reversed twice running.
    fn random_pattern(&mut self) -> &'static Pattern {
        loop {
            let table = *self.random.pick(&[self.route.lessons, self.route.mixes]);
            let pattern = self.random.pick(table);
            if pattern.style != self.pattern.style && !(pattern.reversed && self.pattern.reversed) {
                return pattern;
            }
        }
    }

    fn lay_gate(&mut self, now: Tick, scroll: f32, gates: &mut Vec<Gate>) {
        let Pattern { style, heights, jitter, apart, width, gap, sway, closes_by, reversed, rings } =
            *self.pattern;
        let height = self.mirror * heights[self.laid] + self.random.between(-jitter..jitter);
        self.laid = if self.has_time(apart + width / scroll, scroll) {
            self.laid + 1
        } else {
            heights.len()
        };
        let gap = gap * self.route.gap(now);
        let ring = match rings {
            Rings::None => None,
            Rings::InAFork => Some(self.mirror * (gap / 2.0 + ISLAND + NARROW_GAP / 2.0)),
            Rings::AtAnEdge => Some(self.random.sign() * (gap / 2.0 - RING_INSET)),
        };
        let ends_pattern = self.laid == heights.len();
        gates.push(Gate {
            laid_at: now,
            style,
            look: self.random.unit(),
            left: self.next_x,
            width,
            middle: FIELD.y / 2.0 + height,
            gap,
            fork: if rings == Rings::InAFork { self.mirror } else { 0.0 },
            ring,
            sway,
            closes_by,
            ends_pattern,
            ..Gate::default()
        });
        self.next_x += width;
        if ends_pattern && reversed {
            self.next_x += FLIP_SECONDS * scroll;
            self.reversed.end = self.next_x;
        }
        self.next_x += scroll * if ends_pattern { self.route.rest } else { apart };
    }
}
