//! Earlier revisions of Deluxe, which old replays still play. Nothing here may ever change, so it
//! takes no number from today's rules.

use super::{
    modes::{Hits, Rules},
    monster::Kind::{Charger, Chaser, Splitter},
    waves::{Wave, pack},
};
use nearmiss_sim::{Input, ticks};

pub static DELUXE_1: Rules = Rules {
    speed: 235.0,
    steer: Input::stick,
    hits: Hits::Circles,
    hero_radius: 8.0,
    marked_for: ticks(1.0),
    first_bouncers: 1,
    bouncer_every: ticks(5.0),
    bouncer_speed: 75.0,
    bouncer_slant: 20.0,
    waves: Some(&WAVES_1),
    itinerary: None,
};

static WAVES_1: [Wave; 8] = [
    &[pack(4.0, 2, Chaser), pack(9.0, 2, Chaser)],
    &[pack(2.0, 3, Chaser), pack(5.5, 3, Chaser), pack(9.0, 4, Chaser)],
    &[pack(1.0, 1, Charger), pack(7.0, 1, Charger)],
    &[pack(1.0, 5, Chaser), pack(4.0, 1, Charger), pack(8.0, 5, Chaser)],
    &[pack(1.0, 1, Splitter), pack(7.0, 2, Splitter)],
    &[pack(1.0, 6, Chaser), pack(4.0, 1, Splitter), pack(8.0, 6, Chaser)],
    &[pack(1.0, 2, Charger), pack(4.0, 7, Chaser), pack(8.0, 1, Splitter)],
    &[pack(1.0, 7, Chaser), pack(3.0, 2, Splitter), pack(5.0, 1, Charger), pack(8.0, 7, Chaser)],
];
