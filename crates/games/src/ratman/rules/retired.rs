//! Earlier revisions of Deluxe, which old replays still play. Nothing here may ever change, so it
//! takes no number from today's rules.

use super::{
    cats::CatBehaviour,
    maze::BuiltIn::{Attic, Bakery, Cellar, Dairy, Pantry},
    modes::{Rules, level},
};
use nearmiss_sim::ticks;

pub static DELUXE_1: Rules = Rules {
    mazes: &[Pantry, Cellar, Bakery, Dairy, Attic],
    levels: &[
        // The rat's and the cats' seconds a cell, seconds between cats, of catnip, snack points.
        level(0.170, 0.192, 4.0, 6.0, 200),
        level(0.160, 0.176, 3.0, 5.5, 300),
        level(0.152, 0.165, 2.5, 5.0, 400),
        level(0.145, 0.156, 2.0, 4.0, 500),
        level(0.139, 0.148, 2.0, 3.5, 600),
        level(0.132, 0.139, 1.5, 3.0, 700),
        level(0.124, 0.129, 1.5, 2.5, 800),
        level(0.116, 0.120, 1.0, 2.0, 900),
        level(0.106, 0.108, 1.0, 2.0, 1000),
        level(0.096, 0.097, 1.0, 2.0, 1000),
    ],
    endless: true,
    lives: 3,
    rat_speed: 100,
    cat_speed: 100,
    most_cats: 4,
    cat_behaviour: CatBehaviour::Hunt,
    straight_on: 6,
    catch_distance: 11.0,
    corner_cut: 5.0,
    head_start: ticks(1.0),
    first_release: None,
    patrol_lasts: ticks(7.0),
    follower_hunts_for: 0,
    portal_pace: 55,
    near_misses: true,
    near_miss_points: 100,
    patrols_score: false,
    cheese_keeps_multiplier: false,
    cats_raise_multiplier: false,
    catnip: true,
    snacks_at: &[70, 35],
    extra_life_at: Some(10_000),
    hole_opens_at: None,
    itinerary: None,
};
