//! Earlier revisions, which old replays still play. Nothing here may ever change, so it takes no
//! number from today's rules.

use super::{
    campaign::{CampaignPlan, Checkpoint, Pacing},
    modes::{Controls, Rules},
};
use nearmiss_sim::{ticks, vec2};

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
    double_points_within: 100.0,
    campaign: Some(&CAMPAIGN_1),
    itinerary: None,
};

static CAMPAIGN_1: CampaignPlan = CampaignPlan {
    pacing: Pacing {
        last_wave_by: [ticks(75.0); 3],
        boss_comes: [ticks(75.0); 3],
        phase_lasts: ticks(30.0),
        health_percent: 100,
    },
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
