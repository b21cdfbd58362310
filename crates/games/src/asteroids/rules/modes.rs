//! Everything that differs between Classic and Deluxe.

use super::{
    FIELD,
    journey::ITINERARY,
    sectors::{PLAN, SectorPlan},
};
use nearmiss_sim::{Itinerary, Tick, ticks};

#[derive(Clone, Copy)]
pub struct Rules {
    pub rocket_radius: f32,
    /// Forward under thrust, and up or down.
    pub speed: f32,
    /// Backward without thrust.
    pub drift: f32,
    /// Whether a stick pushed part of the way gives part of the speed.
    pub analogue: bool,
    /// Staying alive earns a point this often.
    pub point_every: Tick,
    /// Where rocks are recycled: how many there are, how many more come now and then, the greatest
    /// radius and the greatest speed.
    pub first_rocks: u32,
    pub more_rocks: u32,
    pub largest_rock: f32,
    pub fastest_rock: f32,
    /// The sectors to fly. Without them, rocks are recycled.
    pub sectors: Option<&'static SectorPlan>,
    /// How near a rock must pass to score.
    pub near_miss_gap: Option<f32>,
    pub near_misses_a_shield: Option<u32>,
    /// Right of this x, all points count double.
    pub bonus_line: Option<f32>,
    /// With it come acts, perks, fever and a finale.
    pub itinerary: Option<&'static Itinerary>,
    pub starts_shielded: bool,
    /// Without it, fever only makes the rocket safe.
    pub has_hyperdrive: bool,
    /// The black hole pulls a rocket that is nearer than this.
    pub hole_reach: f32,
    pub finale: Option<Finale>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Finale {
    /// Three passes round the black hole.
    Slingshot,
    /// Lasting until the black hole has crossed the field, as in a retired revision.
    Crossing,
}

pub static CLASSIC: Rules = Rules {
    rocket_radius: 12.0,
    speed: 90.0,
    drift: 90.0,
    analogue: false,
    point_every: ticks(1.0),
    first_rocks: 10,
    more_rocks: 5,
    largest_rock: 15.0,
    fastest_rock: 300.0,
    sectors: None,
    near_miss_gap: None,
    near_misses_a_shield: None,
    bonus_line: None,
    itinerary: None,
    starts_shielded: false,
    has_hyperdrive: false,
    hole_reach: 0.0,
    finale: None,
};

pub static DELUXE: Rules = Rules {
    rocket_radius: 11.0,
    speed: 220.0,
    drift: 130.0,
    analogue: true,
    point_every: ticks(0.1),
    sectors: Some(&PLAN),
    near_miss_gap: Some(22.0),
    near_misses_a_shield: Some(30),
    bonus_line: Some(FIELD.x * 2.0 / 3.0),
    itinerary: Some(&ITINERARY),
    starts_shielded: true,
    has_hyperdrive: true,
    hole_reach: 220.0,
    finale: Some(Finale::Slingshot),
    ..CLASSIC
};
