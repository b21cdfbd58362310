//! The rules. Lengths are in px, speeds in px/s, and y points down.
//!
//! Each tick the hero slides along the floor, a spike may drop, and every spike falls a little.

pub mod modes;

use modes::Rules;
use nearmiss_sim::{
    DT, Game, Input, NearMiss, Pass, Random, Status, Tally, Thing, Tick, Vec2, geometry::ramp,
    seconds, ticks, vec2,
};

pub const FIELD: Vec2 = vec2(480.0, 480.0);
pub const FLOOR: f32 = 440.0;
/// Spikes start above the field, out of sight.
const ROOF: f32 = -30.0;
/// A spike that passes with no more than this to spare is a near miss.
pub const NEAR_MISS_GAP: f32 = 20.0;
const NEAR_MISS_POINTS: u32 = 50;
const DODGE_POINTS: u32 = 10;
const COURSE_STREAM: u32 = 0;

#[derive(Clone)]
pub struct Spike {
    pub at: Vec2,
    pub pass: Pass,
    pub dropped_at: Tick,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    NearMiss(NearMiss),
    Landed { at: Vec2 },
    Hit { spike: Vec2 },
}

#[derive(Clone)]
pub struct Cave {
    pub rules: Rules,
    pub hero: Vec2,
    /// Where the hero was a tick ago, for drawing between ticks.
    pub hero_was: Vec2,
    pub alive: bool,
    pub spikes: Vec<Spike>,
    pub tally: Tally,
    next_spike: Tick,
    course: Random,
}

/// Where the hero is after holding `input` for `seconds`. The pilot plans with this too.
pub fn travel(rules: &Rules, from: Vec2, input: Input, seconds: f32) -> Vec2 {
    // Lesson: hero_speed
    let velocity = input.axes().x * rules.hero_speed;
    let x = from.x + velocity * seconds;

    vec2(x.clamp(rules.hero_radius, FIELD.x - rules.hero_radius), from.y)
}

impl Cave {
    pub fn new(rules: &Rules, seed: u64) -> Self {
        const ROOM_FOR_SPIKES: usize = 64;
        let start = vec2(FIELD.x / 2.0, FLOOR - rules.hero_radius);
        Self {
            rules: *rules,
            hero: start,
            hero_was: start,
            alive: true,
            spikes: Vec::with_capacity(ROOM_FOR_SPIKES),
            tally: Tally::default(),
            next_spike: 0,
            course: Random::new(seed, COURSE_STREAM),
        }
    }

    fn drop_spike(&mut self, now: Tick) {
        let at = vec2(self.course.between(0.0..FIELD.x), ROOF);
        self.spikes.push(Spike { at, pass: Pass::Far, dropped_at: now });
        // Lesson: spike_every, hardest_after
        let (first, last) = self.rules.spike_every;
        let progress = seconds(now) / self.rules.hardest_after;
        let wait = ramp(first, last, progress);

        self.next_spike = now + ticks(wait);
    }

    fn move_spikes(&mut self, events: &mut Vec<Event>) {
        self.spikes.retain_mut(|spike| {
            // Lesson: spike_speed
            let fall = self.rules.spike_speed * DT;
            spike.at.y += fall;

            // Lesson: hero_radius, spike_radius
            let distance = spike.at.distance(self.hero);
            let gap = distance - self.rules.hero_radius - self.rules.spike_radius;
            let is_hit = gap <= 0.0;

            if is_hit {
                self.alive = false;
                events.push(Event::Hit { spike: spike.at });
                return true;
            }
            if self.rules.near_misses && spike.pass.completes(gap, NEAR_MISS_GAP) {
                events.push(Event::NearMiss(self.tally.near_miss(spike.at, NEAR_MISS_POINTS)));
            }
            let landed = spike.at.y >= FLOOR;
            if landed {
                self.tally.earn(DODGE_POINTS);
                events.push(Event::Landed { at: spike.at });
            }
            !landed
        });
    }
}

impl Game for Cave {
    type Event = Event;

    fn step(&mut self, now: Tick, input: Input, events: &mut Vec<Event>) {
        self.tally.streak.step();
        self.hero_was = self.hero;
        self.hero = travel(&self.rules, self.hero, input, DT);
        if now >= self.next_spike {
            self.drop_spike(now);
        }
        self.move_spikes(events);
    }

    fn status(&self) -> Status {
        let streak = self.rules.near_misses.then_some(self.tally.streak);
        Status { streak, ..Status::one_life(self.tally.score, self.alive) }
    }

    fn field(&self) -> Vec2 {
        FIELD
    }

    fn player(&self) -> Vec2 {
        self.hero
    }

    fn hazards(&self, visit: &mut dyn FnMut(Vec2)) {
        for spike in &self.spikes {
            visit(spike.at);
        }
    }

    fn things(&self, see: &mut dyn FnMut(Thing)) {
        let Rules { hero_radius, spike_radius, spike_speed, .. } = self.rules;
        see(Thing::circle("hero", self.hero, hero_radius).from(self.hero_was).harmless());
        for spike in &self.spikes {
            let shape = Thing::circle("spike", spike.at, spike_radius);
            let falling = shape.moving(vec2(0.0, spike_speed));
            see(falling.near_miss(spike.pass.can_score()).numbered(1, spike.dropped_at));
        }
    }
}
