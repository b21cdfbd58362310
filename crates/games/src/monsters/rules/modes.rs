//! Everything that differs between Classic and Deluxe.

use super::{
    journey::ITINERARY,
    waves::{WAVES, Wave},
};
use nearmiss_sim::{Input, Itinerary, Tick, Vec2, ticks, vec2};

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
    /// How long a new bouncer sleeps beside its [`hoard`](super::hoard). At 0 it has none.
    pub bouncer_sleeps: Tick,
    /// With it come waves, gates, gems and points. Without, the score is the time.
    pub hunt: Option<&'static HuntRules>,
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
    bouncer_sleeps: 0,
    hunt: None,
    itinerary: None,
};

pub static DELUXE: Rules = Rules {
    speed: 235.0,
    steer: Input::stick,
    hits: Hits::Circles,
    hero_radius: 8.0,
    marked_for: ticks(1.0),
    first_bouncers: 0,
    bouncer_every: ticks(6.0),
    bouncer_speed: 90.0,
    bouncer_slant: 20.0,
    bouncer_sleeps: ticks(4.0),
    hunt: Some(&HUNT),
    itinerary: Some(&ITINERARY),
};

#[derive(Clone, Copy)]
pub struct HuntRules {
    pub waves: &'static [Wave],
    /// Where the first gate stands, from the hero. Without it, that is left to chance.
    pub first_gate: Option<Vec2>,
    /// Before this act, which counts from 0, a gate's ends only bounce the hero.
    pub spikes_from_act: u8,
    /// Whether a gate with nothing in reach lets the hero through, and is not used up.
    pub gates_wait_for_prey: bool,
    /// Running through a gate destroys the monsters this near to any part of it.
    pub blast_radius: f32,
    /// How far the blast then leaps from each monster to the next.
    pub blast_leap: Option<f32>,
    /// Whether the rest after an act gives a shield to a hero who has none.
    pub rests_mend_shield: bool,
    /// Whether what destroys hunters destroys bouncers too.
    pub fells_bouncers: bool,
    /// How far beyond the hero monsters are destroyed in fever, as it ends, and when a shield breaks.
    pub fever_reach: f32,
    pub fevers_last_reach: f32,
    pub shield_reach: f32,
    /// The first of several kills at once pays this, the second twice this, and so on.
    pub kill_points: u32,
    /// No kill pays more, so that saving up a whole act's horde is no better than blasting it.
    pub most_kill_points: u32,
    /// What the hero's touch destroys in fever pays as if it came after this many kills.
    pub fever_head_start: u32,
    /// For a leaping blast that leaves no hunter.
    pub sweep_points: u32,
    pub gem_points: u32,
    pub wound_points: u32,
    /// With it fever brings [`loot`](super::loot).
    pub loot_points: Option<u32>,
    /// The king's centre keeps this far inside the field, so that all of him shows.
    pub kings_margin: Option<f32>,
    /// How fast the [`fire`](super::fire) rises when a clock has run out.
    pub fire_speed: Option<f32>,
    /// Whether each chapter and the king's guards have their own streams of chance, so that how
    /// the fight with him goes cannot move any pack.
    pub keeps_courses_apart: bool,
}

static HUNT: HuntRules = HuntRules {
    waves: &WAVES,
    first_gate: Some(vec2(44.0, 0.0)),
    spikes_from_act: 1,
    gates_wait_for_prey: true,
    blast_radius: 80.0,
    blast_leap: Some(44.0),
    rests_mend_shield: true,
    fells_bouncers: true,
    fever_reach: 44.0,
    fevers_last_reach: 130.0,
    shield_reach: 90.0,
    kill_points: 25,
    most_kill_points: 250,
    fever_head_start: 1,
    sweep_points: 4000,
    gem_points: 80,
    wound_points: 2000,
    loot_points: Some(20),
    kings_margin: Some(48.0),
    fire_speed: Some(32.0),
    keeps_courses_apart: true,
};

#[derive(Clone, Copy, PartialEq)]
pub enum Hits {
    /// Everyone is an upright square, a radius to each side, and all monsters are one size.
    Boxes { monster_radius: f32 },
    /// Everyone is a circle, smaller than they look.
    Circles,
}
