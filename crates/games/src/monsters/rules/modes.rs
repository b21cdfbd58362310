//! Everything that differs between Classic and Deluxe.

use super::{
    journey::ITINERARY,
    waves::{WAVES, Wave},
};
use nearmiss_sim::{Input, Itinerary, Tick, Vec2, ticks};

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
    /// With it come acts, perks, fever and a finale.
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

#[derive(Clone, Copy, PartialEq)]
pub enum Hits {
    /// Everyone is an upright square, a radius to each side, and all monsters are one size.
    Boxes { monster_radius: f32 },
    /// Everyone is a circle, smaller than they look.
    Circles,
}
