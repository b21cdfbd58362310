//! The numbers of both modes. Speeds are in seconds a cell, and lengths in px.

use super::{
    big_cat::Fight,
    cats::CatBehaviour,
    journey::{ITINERARY, UNTIMED},
    maze::BuiltIn::{self, *},
    walker::pace,
};
use nearmiss_sim::{Itinerary, Tick, ticks};

#[derive(Clone, Copy)]
pub struct Rules {
    /// The mazes in order. Later levels get generated ones.
    pub mazes: &'static [BuiltIn],
    /// The levels in order. The last repeats.
    pub levels: &'static [Level],
    /// Whether a cleared maze leads to another, or else wins.
    pub endless: bool,
    pub lives: u32,
    /// In percent of the level's paces.
    pub rat_speed: u32,
    pub cat_speed: u32,
    /// Any more that the maze has are left out.
    pub most_cats: u32,
    pub cat_behaviour: CatBehaviour,
    /// A wandering cat is this many times likelier to go straight on than any one other way.
    pub straight_on: u32,
    /// A cat catches the rat when their centres are closer than this.
    pub catch_distance: f32,
    /// How far before or after a cell's centre the rat may turn.
    pub corner_cut: f32,
    /// How long a cat that starts outside a pen waits.
    pub head_start: Tick,
    /// The first cat leaves the pen after this, or else after the level's time between cats.
    pub first_release: Option<Tick>,
    /// The cats patrol for this long before each hunt.
    pub patrol_lasts: Tick,
    /// One cat skips its patrols for this long from the start of a run, to bring near misses.
    pub follower_hunts_for: Tick,
    /// Whether that cat hurries after a rat whose chain is long.
    pub follower_catches_up: bool,
    /// A cat's pace near a portal, in percent of its usual one.
    pub portal_pace: u32,
    /// No trap is within this many steps of a portal, whose far side a close-up does not show.
    pub traps_clear_of_portals: i32,
    pub near_misses: bool,
    pub near_miss_points: u32,
    /// The same cat counts again only after this much cheese, so a maze holds only so many.
    pub cheese_between_near_misses: u32,
    /// Whether a cat that is not hunting gives near misses too.
    pub patrols_score: bool,
    /// Whether each crumb gives the multiplier its whole time again, and each eaten cat raises it.
    pub cheese_keeps_multiplier: bool,
    pub cats_raise_multiplier: bool,
    /// Without it, the catnip in a maze is bare floor.
    pub catnip: bool,
    /// A snack sets out when these percentages of the cheese are left.
    pub snacks_at: &'static [u32],
    pub extra_life_at: Option<u32>,
    /// The mouse hole opens when this percentage of the cheese is left.
    pub hole_opens_at: Option<u32>,
    /// For staying to eat the last crumb when the hole is open.
    pub sweep_points: u32,
    /// Leaving a maze pays this percentage of what its cheese did.
    pub haul_percent: u32,
    /// With it come acts and their traps, perks, fever and a finale.
    pub itinerary: Option<&'static Itinerary>,
    /// The same for a player's own maze.
    pub custom_itinerary: Option<&'static Itinerary>,
    pub chain: bool,
    pub kittens: bool,
    pub feast: bool,
    /// The rat's pace in fever, in percent of its usual one.
    pub fever_pace: u32,
    pub fight: Fight,
}

pub struct Level {
    pub rat_pace: u32,
    pub cat_pace: u32,
    /// The time between one cat leaving the pen and the next.
    pub release_every: Tick,
    pub catnip_lasts: Tick,
    pub snack_points: u32,
}

pub const fn level(
    rat: f32,
    cat: f32,
    release_every: f32,
    catnip: f32,
    snack_points: u32,
) -> Level {
    Level {
        rat_pace: pace(rat),
        cat_pace: pace(cat),
        release_every: ticks(release_every),
        catnip_lasts: ticks(catnip),
        snack_points,
    }
}

pub static CLASSIC: Rules = Rules {
    mazes: &[Classic],
    levels: &[level(0.225, 0.2, 2.0, 0.0, 0)],
    endless: false,
    lives: 3,
    rat_speed: 100,
    cat_speed: 100,
    most_cats: 4,
    cat_behaviour: CatBehaviour::Wander,
    straight_on: 6,
    catch_distance: 14.0,
    corner_cut: 0.0,
    head_start: 0,
    first_release: None,
    patrol_lasts: 0,
    follower_hunts_for: 0,
    follower_catches_up: false,
    portal_pace: 100,
    traps_clear_of_portals: 0,
    near_misses: false,
    near_miss_points: 0,
    cheese_between_near_misses: 0,
    patrols_score: false,
    cheese_keeps_multiplier: false,
    cats_raise_multiplier: false,
    catnip: false,
    snacks_at: &[],
    extra_life_at: None,
    hole_opens_at: None,
    sweep_points: 0,
    haul_percent: 0,
    itinerary: None,
    custom_itinerary: None,
    chain: false,
    kittens: false,
    feast: false,
    fever_pace: 100,
    fight: Fight {
        margin: 0.0,
        stalks_beyond: 0.0,
        bite_points: 0,
        pounces_twice_from: 0,
        one_near_miss_a_bite: false,
    },
};

pub static DELUXE: Rules = Rules {
    mazes: &[Pantry, Cellar, Bakery, Dairy, Attic],
    levels: &[
        // The rat's and the cats' seconds a cell, seconds between cats, of catnip, snack points.
        level(0.170, 0.192, 4.0, 6.0, 200),
        level(0.164, 0.190, 4.5, 7.0, 300),
        level(0.146, 0.153, 1.5, 3.5, 400),
        level(0.143, 0.151, 1.5, 3.5, 500),
        level(0.139, 0.148, 1.5, 3.5, 600),
        level(0.132, 0.139, 1.5, 3.0, 700),
        level(0.124, 0.129, 1.5, 2.5, 800),
        level(0.116, 0.120, 1.0, 2.0, 900),
        level(0.106, 0.108, 1.0, 2.0, 1000),
        level(0.096, 0.097, 1.0, 2.0, 1000),
    ],
    endless: true,
    cat_behaviour: CatBehaviour::Hunt,
    catch_distance: 11.0,
    corner_cut: 5.0,
    head_start: ticks(1.0),
    first_release: Some(ticks(0.8)),
    patrol_lasts: ticks(6.0),
    follower_hunts_for: Tick::MAX,
    follower_catches_up: true,
    portal_pace: 55,
    traps_clear_of_portals: 6,
    near_misses: true,
    near_miss_points: 300,
    cheese_between_near_misses: 10,
    patrols_score: true,
    cats_raise_multiplier: true,
    catnip: true,
    snacks_at: &[70, 35],
    extra_life_at: Some(750_000),
    hole_opens_at: Some(10),
    sweep_points: 5_000,
    haul_percent: 50,
    itinerary: Some(&ITINERARY),
    custom_itinerary: Some(&UNTIMED),
    chain: true,
    kittens: true,
    feast: true,
    fever_pace: 120,
    fight: Fight {
        margin: 50.0,
        stalks_beyond: 100.0,
        bite_points: 1_000,
        pounces_twice_from: 3,
        one_near_miss_a_bite: true,
    },
    ..CLASSIC
};
