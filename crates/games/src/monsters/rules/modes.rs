//! Everything that differs between Classic and Deluxe.

use super::{
    acts::{ITINERARY, WAVES},
    gate::END_RADIUS,
    monster::Monster,
    room::{INSET, SPAN},
    waves::{WAVES_1, Wave},
};
use nearmiss_sim::{Input, Itinerary, Tick, Vec2, geometry::wrap, ticks, vec2};

#[derive(Clone, Copy)]
pub struct Rules {
    pub speed: f32,
    /// Turns an input into shares of `speed` along each axis.
    pub steer: fn(Input) -> Vec2,
    pub hits: Hits,
    pub hero_radius: f32,
    /// How long a spawn is marked on the floor first.
    pub marked_for: Tick,
    pub first_bouncers: u32,
    pub bouncer_every: Tick,
    /// A bouncer's speed along each axis of a true diagonal.
    pub bouncer_speed: f32,
    /// How many degrees off a true diagonal a bouncer may set out.
    pub bouncer_slant: f32,
    /// With waves come gates, gems and points. Without, the score is the time.
    pub waves: Option<&'static [Wave]>,
    pub itinerary: Option<&'static Itinerary>,
}

pub static CLASSIC: Rules = Rules {
    speed: 256.0,
    steer: |input| input.eight_way().as_vec2(),
    hits: Hits::Boxes { monster_radius: 16.0 },
    hero_radius: 16.0,
    marked_for: 0,
    first_bouncers: 1,
    bouncer_every: ticks(5.0),
    bouncer_speed: 100.0,
    bouncer_slant: 0.0,
    waves: None,
    itinerary: None,
};

pub static DELUXE: Rules = Rules {
    speed: 235.0,
    steer: Input::stick,
    hits: Hits::Circles,
    hero_radius: 8.0,
    marked_for: ticks(1.0),
    first_bouncers: 1,
    bouncer_every: ticks(6.0),
    bouncer_speed: 90.0,
    bouncer_slant: 20.0,
    waves: Some(&WAVES),
    itinerary: Some(&ITINERARY),
};

pub static DELUXE_1: Rules = Rules {
    bouncer_every: ticks(5.0),
    bouncer_speed: 75.0,
    waves: Some(&WAVES_1),
    itinerary: None,
    ..DELUXE
};

#[derive(Clone, Copy, PartialEq)]
pub enum Hits {
    /// Everyone is an upright square, a radius to each side, and all monsters are one size.
    Boxes { monster_radius: f32 },
    /// Everyone is a circle, smaller than they look.
    Circles,
}

impl Rules {
    /// Where the hero is after holding `input` for `seconds`. The pilot plans with this too.
    pub fn travel(&self, from: Vec2, input: Input, seconds: f32) -> Vec2 {
        let direction = (self.steer)(input);
        // Lesson: speed
        let velocity = direction * self.speed;
        let to = from + velocity * seconds;

        vec2(wrap(to.x - INSET, SPAN.x), wrap(to.y - INSET, SPAN.y)) + INSET
    }

    /// How near the hero's centre may come to this monster's.
    pub fn reach(&self, monster: &Monster) -> f32 {
        self.hero_radius + self.radius_of(monster)
    }

    fn radius_of(&self, monster: &Monster) -> f32 {
        match self.hits {
            Hits::Boxes { monster_radius } => monster_radius,
            Hits::Circles => monster.kind.radius(),
        }
    }

    /// How near the hero's centre may come to the end of a gate.
    pub fn gate_end_reach(&self) -> f32 {
        self.hero_radius + END_RADIUS
    }

    /// The clear distance between the hero and a monster.
    pub fn gap(&self, hero: Vec2, monster: &Monster) -> f32 {
        // Lesson: hero_radius
        let distance = self.distance(hero, monster.at);
        let both_halves = self.hero_radius + self.radius_of(monster);
        distance - both_halves
    }

    /// As this mode's hit shapes measure it.
    fn distance(&self, from: Vec2, to: Vec2) -> f32 {
        let offset = (to - from).abs();
        if self.hits == Hits::Circles { offset.length() } else { offset.max_element() }
    }
}
