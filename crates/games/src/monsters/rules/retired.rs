//! Earlier revisions of Deluxe, which old replays still play. Nothing here may ever change, so it
//! takes no number from today's rules.

use super::{
    modes::{Hits, HuntRules, Rules},
    monster::Kind::{Charger, Chaser, Ghost, Splitter},
    waves::{Wave, pack},
};
use nearmiss_sim::{Input, Itinerary, Perk, PerkEffects, ticks, vec2};

pub static DELUXE_2: Rules = Rules {
    speed: 235.0,
    steer: Input::stick,
    hits: Hits::Circles,
    hero_radius: 8.0,
    marked_for: ticks(1.0),
    first_bouncers: 1,
    bouncer_every: ticks(6.0),
    bouncer_speed: 90.0,
    bouncer_slant: 20.0,
    bouncer_sleeps: 0,
    hunt: Some(&HUNT_2),
    itinerary: Some(&ITINERARY_2),
};

static HUNT_2: HuntRules = HuntRules {
    waves: &WAVES_2,
    first_gate: None,
    spikes_from_act: 0,
    gates_wait_for_prey: false,
    blast_radius: 90.0,
    blast_leap: None,
    rests_mend_shield: false,
    fells_bouncers: false,
    fever_reach: 14.0,
    fevers_last_reach: 14.0,
    shield_reach: 0.0,
    kill_points: 20,
    most_kill_points: u32::MAX,
    fever_head_start: 0,
    sweep_points: 0,
    gem_points: 50,
    wound_points: 400,
    loot_points: None,
    kings_margin: None,
    fire_speed: None,
    keeps_courses_apart: false,
};

/// Three for each act, one that repeats while the king lives, and three for overtime.
static WAVES_2: [Wave; 13] = [
    &[pack(1.5, 2, Chaser), pack(10.0, 1, Chaser)],
    &[pack(2.0, 2, Chaser), pack(9.0, 2, Chaser)],
    &[pack(1.0, 1, Charger), pack(9.0, 2, Chaser)],
    &[pack(0.5, 5, Chaser), pack(4.0, 1, Charger), pack(8.0, 5, Chaser)],
    &[pack(1.0, 1, Splitter), pack(4.0, 3, Chaser), pack(7.0, 2, Splitter)],
    &[pack(1.0, 6, Chaser), pack(4.0, 1, Splitter), pack(7.0, 6, Chaser)],
    &[pack(0.5, 2, Charger), pack(3.0, 8, Chaser), pack(6.0, 2, Splitter), pack(9.0, 2, Charger)],
    &[pack(1.0, 4, Ghost), pack(5.0, 6, Chaser), pack(8.0, 4, Ghost)],
    &[pack(1.0, 8, Chaser), pack(3.0, 4, Ghost), pack(5.0, 2, Charger), pack(7.0, 1, Splitter)],
    &[pack(3.0, 5, Chaser), pack(8.0, 3, Ghost), pack(11.0, 3, Chaser)],
    &[pack(1.0, 6, Chaser), pack(4.0, 1, Splitter), pack(8.0, 3, Ghost)],
    &[pack(1.0, 2, Charger), pack(4.0, 7, Chaser), pack(8.0, 1, Splitter)],
    &[pack(1.0, 7, Chaser), pack(3.0, 2, Splitter), pack(5.0, 2, Ghost), pack(8.0, 7, Chaser)],
];

static ITINERARY_2: Itinerary = Itinerary {
    perks: [
        Perk::Daredevil,
        Perk::Patience,
        Perk::Slim,
        Perk::SecondChance,
        Perk::Hothead,
        Perk::Own(0),
        Perk::Own(1),
    ],
    perk_effects: PerkEffects {
        daredevil_reach: 1.4,
        daredevil_multiplier_time: 0.7,
        patience_multiplier_time: 1.75,
        patience_fever_rate: 0.75,
        slim_size: 0.6,
        second_chance_reach: 1.0,
        hothead_fever_rate: 2.0,
        hothead_fever_lasts: ticks(4.0),
    },
    free_perks: &[Perk::SecondChance, Perk::Own(0), Perk::Own(1)],
    choice_lasts: ticks(6.0),
    clocks: None,
    act_lasts: Some(ticks(42.0)),
    multiplier_lasts: 7.0,
    perfect_within: 1.0 / 3.0,
    fever_fills_from: 8,
    first_fever_needs: 3,
    fever_needs: 3,
    fever_lasts: ticks(6.0),
    fever_tops_multiplier: false,
    feverish_rate: 2.0,
    shields_at_first: 1,
    offers_at: [vec2(136.0, 220.0), vec2(376.0, 220.0)],
    offer_reach: 36.0,
    offers_drift: 0.0,
    prize: 12_000,
};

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
    bouncer_sleeps: 0,
    hunt: Some(&HUNT_1),
    itinerary: None,
};

static HUNT_1: HuntRules = HuntRules {
    waves: &WAVES_1,
    first_gate: None,
    spikes_from_act: 0,
    gates_wait_for_prey: false,
    blast_radius: 90.0,
    blast_leap: None,
    rests_mend_shield: false,
    fells_bouncers: false,
    fever_reach: 14.0,
    fevers_last_reach: 14.0,
    shield_reach: 0.0,
    kill_points: 20,
    most_kill_points: u32::MAX,
    fever_head_start: 0,
    sweep_points: 0,
    gem_points: 50,
    wound_points: 400,
    loot_points: None,
    kings_margin: None,
    fire_speed: None,
    keeps_courses_apart: false,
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
