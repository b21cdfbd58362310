//! Earlier revisions, which old replays still play. Nothing here may ever change, so it takes no
//! number from today's rules.

mod stages;

use super::{
    campaign::{CampaignPlan, Checkpoint, Pacing},
    modes::{Controls, Rules},
};
use nearmiss_sim::{Itinerary, Perk, PerkEffects, ticks, vec2};

pub static DELUXE_2: Rules = Rules {
    start: vec2(240.0, 540.0),
    inset: 18.0,
    speed: 270.0,
    controls: Controls::Free { focus_speed: 120.0 },
    boxes: false,
    plane_radius: 3.0,
    bullets_ignored_beyond: f32::INFINITY,
    lives: 3,
    bombs_a_life: 2,
    barrels: &[2, 3, 4, 5],
    reload: ticks(0.1),
    shot_speed: 820.0,
    fighter_speed: 120.0,
    fighter_every: 1.0,
    enemies_fire_above: 480.0,
    entry_grace: ticks(0.6),
    near_misses: true,
    graze_points: 40,
    stars: false,
    wingmen: false,
    fever_balloons: false,
    double_points_within: 100.0,
    campaign: Some(&CAMPAIGN_2),
    itinerary: Some(&ITINERARY_2),
};

static CAMPAIGN_2: CampaignPlan = CampaignPlan {
    stages: &stages::STAGES,
    pacing: Pacing {
        last_wave_by: [ticks(27.0), ticks(40.0), ticks(41.0)],
        boss_comes: [ticks(33.0), ticks(48.0), ticks(49.0)],
        phase_lasts: Some(ticks(8.5)),
        points_a_second_left: [300; 3],
        health_percent: 42,
    },
    pacing_from_finale: Some(Pacing {
        last_wave_by: [ticks(75.0); 3],
        boss_comes: [ticks(75.0); 3],
        phase_lasts: Some(ticks(30.0)),
        points_a_second_left: [300; 3],
        health_percent: 100,
    }),
    finale_waits: 0,
    checkpoints: &[
        Checkpoint::start_of(0),
        Checkpoint::start_of(1),
        Checkpoint::start_of(2),
        Checkpoint::boss_of(2),
    ],
};

static ITINERARY_2: Itinerary = Itinerary {
    perks: [
        Perk::Daredevil,
        Perk::Patience,
        Perk::SecondChance,
        Perk::Hothead,
        Perk::Own(0),
        Perk::Own(1),
        Perk::Own(2),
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
    free_perks: &[Perk::SecondChance, Perk::Own(0), Perk::Own(1), Perk::Own(2)],
    choice_lasts: ticks(6.0),
    clocks: None,
    act_lasts: None,
    multiplier_lasts: 4.0,
    perfect_within: 1.0 / 3.0,
    fever_fills_from: 8,
    first_fever_needs: 16,
    fever_needs: 16,
    fever_lasts: ticks(6.0),
    fever_tops_multiplier: false,
    feverish_rate: 2.0,
    shields_at_first: 0,
    offers_at: [vec2(126.0, 380.0), vec2(354.0, 380.0)],
    offer_reach: 38.0,
    offers_drift: 0.0,
    prize: 80_000,
};

pub static DELUXE_1: Rules = Rules {
    start: vec2(240.0, 540.0),
    inset: 18.0,
    speed: 270.0,
    controls: Controls::Free { focus_speed: 120.0 },
    boxes: false,
    plane_radius: 3.0,
    bullets_ignored_beyond: 48.0,
    lives: 3,
    bombs_a_life: 2,
    barrels: &[2, 3, 4, 5],
    reload: ticks(0.1),
    shot_speed: 820.0,
    fighter_speed: 120.0,
    fighter_every: 1.0,
    enemies_fire_above: 480.0,
    entry_grace: ticks(0.6),
    near_misses: true,
    graze_points: 40,
    stars: false,
    wingmen: false,
    fever_balloons: false,
    double_points_within: 100.0,
    campaign: Some(&CAMPAIGN_1),
    itinerary: None,
};

static CAMPAIGN_1: CampaignPlan = CampaignPlan {
    stages: &stages::STAGES,
    pacing: Pacing {
        last_wave_by: [ticks(75.0); 3],
        boss_comes: [ticks(75.0); 3],
        phase_lasts: Some(ticks(30.0)),
        points_a_second_left: [300; 3],
        health_percent: 100,
    },
    pacing_from_finale: None,
    finale_waits: 0,
    checkpoints: &[
        Checkpoint::start_of(0),
        Checkpoint::boss_of(0),
        Checkpoint::start_of(1),
        Checkpoint::boss_of(1),
        Checkpoint::start_of(2),
        Checkpoint::boss_of(2),
    ],
};

/// Version 1 of Classic's changed numbers, in which bullets miss the corners of a wide plane.
pub fn with_hollow_corners(mut rules: Rules) -> Rules {
    rules.bullets_ignored_beyond = 48.0;
    rules
}
