//! Everything that differs between Classic and Deluxe.

use super::{
    feather::Feather,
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
    pub near_miss_points: u32,
    pub ring_points: u32,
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
    /// Whether a crash is looked for before anything can score. If not, its tick is played out.
    pub hits_come_first: bool,
    /// In fever the square is this many times its size.
    pub fever_size: f32,
    /// Whether fever sends balloons to plough through.
    pub has_balloons: bool,
    /// How many near misses earn a shield, in each act and in the finale.
    pub shield_needs: Option<[u32; 4]>,
    pub feather: Feather,
    /// For each part that the Bricklayer loses.
    pub part_points: u32,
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
    near_miss_points: 0,
    ring_points: 0,
    near_miss_gap: None,
    gate_every: ticks(3.0),
    gate_width: 10.0,
    narrowest_gap: 50.0,
    patterns: None,
    itinerary: None,
    hits_come_first: false,
    fever_size: 1.0,
    has_balloons: false,
    shield_needs: None,
    feather: Feather { push: 1.0, brake: 1.0, top_speed: 1.0 },
    part_points: 0,
};

pub static DELUXE: Rules = Rules {
    start: vec2(110.0, 210.0),
    size: 18.0,
    gravity: 900.0,
    lift: 1300.0,
    top_speed: 420.0,
    bounce: Some(0.55),
    scroll: (165.0, 330.0),
    fastest_after: 260.0,
    points_a_second: 0,
    gate_points: 10,
    near_miss_points: 100,
    ring_points: 300,
    near_miss_gap: Some(22.0),
    patterns: Some(&PLAN),
    itinerary: Some(&ITINERARY),
    hits_come_first: true,
    fever_size: 2.5,
    has_balloons: true,
    shield_needs: Some([2, 20, 20, 20]),
    feather: Feather { push: 0.85, brake: 1.15, top_speed: 0.8 },
    part_points: 250,
    ..CLASSIC
};
