//! Everything that differs between Classic and Deluxe.

use super::{
    BORDER, FIELD,
    acts::{ITINERARY, ROUTE},
    sectors::{ROUTE_1, Route},
};
use nearmiss_sim::{Input, Itinerary, Vec2, geometry::ramp, vec2};

#[derive(Clone, Copy)]
pub struct Rules {
    pub rocket_radius: f32,
    /// Forward under thrust, and up or down.
    pub speed: f32,
    /// Backward without thrust.
    pub drift: f32,
    /// Whether a stick pushed part of the way gives part of the speed.
    pub analogue: bool,
    /// Where rocks are recycled: how many there are, how many more come now and then, the greatest
    /// radius and the greatest speed.
    pub first_rocks: u32,
    pub more_rocks: u32,
    pub largest_rock: f32,
    pub fastest_rock: f32,
    /// The sectors to fly. Without them, rocks are recycled and the score is the time.
    pub route: Option<&'static Route>,
    pub itinerary: Option<&'static Itinerary>,
}

pub static CLASSIC: Rules = Rules {
    rocket_radius: 12.0,
    speed: 90.0,
    drift: 90.0,
    analogue: false,
    first_rocks: 10,
    more_rocks: 5,
    largest_rock: 15.0,
    fastest_rock: 300.0,
    route: None,
    itinerary: None,
};

pub static DELUXE: Rules = Rules {
    rocket_radius: 11.0,
    speed: 220.0,
    drift: 130.0,
    analogue: true,
    route: Some(&ROUTE),
    itinerary: Some(&ITINERARY),
    ..CLASSIC
};

pub static DELUXE_1: Rules = Rules { route: Some(&ROUTE_1), itinerary: None, ..DELUXE };

impl Rules {
    pub(super) fn controls(&self, input: Input) -> Vec2 {
        if self.analogue { input.axes() } else { input.eight_way().as_vec2() }
    }

    /// Where the rocket is after holding `input` for `seconds` while wells `pull` it.
    pub fn travel(&self, from: Vec2, input: Input, pull: Vec2, seconds: f32) -> Vec2 {
        let controls = self.controls(input);
        // Lesson: speed, drift
        let forward = ramp(-self.drift, self.speed, controls.x);
        let velocity = vec2(forward, controls.y * self.speed);
        let to = from + (velocity + pull) * seconds;

        to.clamp(BORDER, FIELD - BORDER)
    }
}
