//! Everything that differs between Classic and Deluxe.

use super::{
    journey::ITINERARY,
    patterns::{PLAN, PatternPlan},
};
use nearmiss_sim::{Itinerary, Tick, Vec2, ticks, vec2};

#[derive(Clone, Copy)]
pub struct Rules {
    pub start: Vec2,
    /// The side of the square's hit box.
    pub size: f32,
    /// In px/s². Holding action replaces gravity with lift.
    pub gravity: f32,
    pub lift: f32,
    pub top_speed: f32,
    /// The share of its speed with which the square comes off the floor or the ceiling. Without
    /// it, they are deadly.
    pub bounce: Option<f32>,
    /// How fast the gates slide at the start, and after `fastest_after` seconds.
    pub scroll: (f32, f32),
    pub fastest_after: f32,
    /// For staying alive; the multiplier does not count.
    pub points_a_second: u32,
    pub gate_points: u32,
    /// How near a bar must pass to score, in a mode that has near misses.
    pub near_miss_gap: Option<f32>,
    /// Where gates are random: how often one comes, how wide it is, and its least gap.
    pub gate_every: Tick,
    pub gate_width: f32,
    pub narrowest_gap: f32,
    /// The patterns to fly. Without them, gates are random.
    pub patterns: Option<&'static PatternPlan>,
    /// With it come acts, perks, fever and a finale.
    pub itinerary: Option<&'static Itinerary>,
}

pub static CLASSIC: Rules = Rules {
    start: vec2(60.0, 130.0),
    size: 20.0,
    gravity: 125.0,
    lift: 500.0,
    top_speed: f32::INFINITY,
    bounce: None,
    scroll: (50.0, 50.0),
    fastest_after: f32::INFINITY,
    points_a_second: 50,
    gate_points: 0,
    near_miss_gap: None,
    gate_every: ticks(3.0),
    gate_width: 10.0,
    narrowest_gap: 50.0,
    patterns: None,
    itinerary: None,
};

pub static DELUXE: Rules = Rules {
    start: vec2(110.0, 210.0),
    size: 18.0,
    gravity: 900.0,
    lift: 1300.0,
    top_speed: 420.0,
    bounce: Some(0.55),
    scroll: (150.0, 290.0),
    fastest_after: 260.0,
    points_a_second: 0,
    gate_points: 10,
    near_miss_gap: Some(18.0),
    patterns: Some(&PLAN),
    itinerary: Some(&ITINERARY),
    ..CLASSIC
};
