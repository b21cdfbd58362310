//! The rules. Lengths are in px, speeds in px/s, and y points down.

use nearmiss_sim::{
    DT, Game, Input, Limit, NearMiss, Pass, Random, Status, Streak, Tick, Vec2, geometry::ramp,
    seconds, ticks, vec2,
};

pub const FIELD: Vec2 = vec2(480.0, 480.0);
pub const FLOOR: f32 = 450.0;
pub const PLAYER_RADIUS: f32 = 12.0;
pub const PLAYER_SPEED: f32 = 260.0;
pub const SPIKE_RADIUS: f32 = 8.0;
pub const NEAR_MISS_GAP: f32 = 20.0;
const NEAR_MISS_POINTS: u32 = 50;
const DODGE_POINTS: u32 = 10;
/// Spikes start and end this far outside the field.
const MARGIN: f32 = 20.0;

/// The numbers that a mode may change.
pub struct Rules {
    pub spike_speed: f32,
    /// The seconds between spikes at the start, and after `hardest_after` seconds.
    pub spike_every: (f32, f32),
    pub hardest_after: f32,
}

pub static DELUXE: Rules =
    Rules { spike_speed: 240.0, spike_every: (0.4, 0.07), hardest_after: 90.0 };

#[derive(Clone)]
pub struct Spike {
    pub at: Vec2,
    pub pass: Pass,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    NearMiss(NearMiss),
    Landed { at: Vec2 },
    Hit { spike: Vec2 },
}

#[derive(Clone)]
pub struct Starter {
    pub rules: &'static Rules,
    pub player: Vec2,
    pub player_was: Vec2,
    pub spikes: Vec<Spike>,
    pub alive: bool,
    next_spike: Tick,
    course: Random,
    streak: Streak,
    score: u32,
}

/// Where the player is after holding `input` for `seconds`. The pilot plans with this too.
pub fn travel(from: Vec2, input: Input, seconds: f32) -> Vec2 {
    let x = from.x + input.axes().x * PLAYER_SPEED * seconds;
    vec2(x.limit(PLAYER_RADIUS, FIELD.x - PLAYER_RADIUS), from.y)
}

impl Starter {
    pub fn new(rules: &'static Rules, seed: u64) -> Self {
        let player = vec2(FIELD.x / 2.0, FLOOR - PLAYER_RADIUS);
        Self {
            rules,
            player,
            player_was: player,
            spikes: Vec::with_capacity(64),
            alive: true,
            next_spike: 0,
            course: Random::new(seed, 0),
            streak: Streak::default(),
            score: 0,
        }
    }

    fn drop_spike(&mut self, now: Tick) {
        let at = vec2(self.course.between(0.0..FIELD.x), -MARGIN);
        self.spikes.push(Spike { at, pass: Pass::default() });
        let (first, last) = self.rules.spike_every;
        self.next_spike = now + ticks(ramp(first, last, seconds(now) / self.rules.hardest_after));
    }

    fn move_spikes(&mut self, events: &mut Vec<Event>) {
        self.spikes.retain_mut(|spike| {
            spike.at.y += self.rules.spike_speed * DT;
            let gap = spike.at.distance(self.player) - PLAYER_RADIUS - SPIKE_RADIUS;
            if gap <= 0.0 {
                self.alive = false;
                events.push(Event::Hit { spike: spike.at });
            } else if spike.pass.completes(gap, NEAR_MISS_GAP) {
                let near_miss = self.streak.near_miss(spike.at, NEAR_MISS_POINTS);
                self.score += near_miss.points;
                events.push(Event::NearMiss(near_miss));
            }
            let landed = spike.at.y > FLOOR + MARGIN;
            if landed {
                self.score += DODGE_POINTS * self.streak.multiplier();
                events.push(Event::Landed { at: spike.at });
            }
            !landed
        });
    }
}

impl Game for Starter {
    type Event = Event;

    fn step(&mut self, now: Tick, input: Input, events: &mut Vec<Event>) {
        self.streak.step();
        self.player_was = self.player;
        self.player = travel(self.player, input, DT);
        if now >= self.next_spike {
            self.drop_spike(now);
        }
        self.move_spikes(events);
    }

    fn status(&self) -> Status {
        Status { streak: Some(self.streak), ..Status::one_life(self.score, self.alive) }
    }

    fn field(&self) -> Vec2 {
        FIELD
    }

    fn player(&self) -> Vec2 {
        self.player
    }

    fn hazards(&self, visit: &mut dyn FnMut(Vec2)) {
        self.spikes.iter().for_each(|spike| visit(spike.at));
    }
}
