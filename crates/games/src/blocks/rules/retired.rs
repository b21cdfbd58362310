//! Earlier revisions of Deluxe, which old replays still play. Nothing here may ever change, so it
//! takes nothing from today's tables.
//!
//! The constants beside the code, such as `PATTERN_POINTS`, serve every revision. To change one,
//! first make it a field of [`Rules`].

use super::{
    feather::Feather,
    modes::Rules,
    patterns::{Pattern, PatternPlan, Rings, Style},
};
use nearmiss_sim::{Itinerary, Perk, PerkEffects, ticks, vec2};

pub static DELUXE_2: Rules = Rules {
    start: vec2(110.0, 210.0),
    size: 18.0,
    gravity: 900.0,
    lift: 1300.0,
    top_speed: 420.0,
    bounce: Some(0.55),
    scroll: (150.0, 290.0),
    fastest_after: 260.0,
    points_a_second: 0,
    gate_points: 10,
    near_miss_points: 25,
    ring_points: 75,
    near_miss_gap: Some(18.0),
    gate_every: ticks(3.0),
    gate_width: 10.0,
    narrowest_gap: 50.0,
    patterns: Some(&PLAN_2),
    itinerary: Some(&ITINERARY_2),
    hits_come_first: false,
    fever_size: 1.0,
    has_balloons: false,
    shield_needs: Some([7; 4]),
    feather: Feather { push: 0.75, brake: 1.0, top_speed: 1.0 },
    part_points: 0,
};

static PLAN_2: PatternPlan = PatternPlan {
    scripts: &[
        &[Pattern { gap_factor: 1.1, ..PLAIN }, STAIRS, FORK, ZIGZAG],
        &[TUNNEL, FORK, MOVING, Pattern { sway: 24.0, ..ZIGZAG }],
        &[
            CLOSING,
            Pattern { closes_by: 90.0, ..MOVING },
            Pattern { reversed: true, gap_factor: 1.15, ..PLAIN },
            Pattern { reversed: true, gap_factor: 1.15, ..STAIRS },
        ],
        &[
            FINALE_GATES,
            Pattern { offsets: ZIGZAG.offsets, style: Style::Zigzag, ..FINALE_GATES },
            Pattern { sway: 36.0, style: Style::Moving, ..FINALE_GATES },
            Pattern { offsets: STAIRS.offsets, apart: 0.8, style: Style::Stairs, ..FINALE_GATES },
        ],
    ],
    introductions: PLAN_1.introductions,
    mixes: PLAN_1.mixes,
    laid_from: 500.0,
    rest: 2.0,
    gap: (185.0, 100.0),
    hardest_after: 170.0,
    squeeze: 72.0,
    squeezes_over: 400.0,
};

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
    act_lasts: Some(ticks(44.0)),
    multiplier_lasts: 5.5,
    perfect_within: 1.0 / 3.0,
    fever_fills_from: 8,
    first_fever_needs: 3,
    fever_needs: 3,
    fever_lasts: ticks(6.0),
    fever_tops_multiplier: false,
    feverish_rate: 2.0,
    shields_at_first: 0,
    offers_at: [vec2(110.0, 105.0), vec2(110.0, 315.0)],
    offer_reach: 52.0,
    offers_drift: 110.0,
    prize: 5_000,
};

pub static DELUXE_1: Rules = Rules {
    start: vec2(110.0, 210.0),
    size: 18.0,
    gravity: 900.0,
    lift: 1300.0,
    top_speed: 420.0,
    bounce: Some(0.55),
    scroll: (160.0, 280.0),
    fastest_after: 90.0,
    points_a_second: 0,
    gate_points: 10,
    near_miss_points: 25,
    ring_points: 75,
    near_miss_gap: Some(10.0),
    gate_every: ticks(3.0),
    gate_width: 10.0,
    narrowest_gap: 50.0,
    patterns: Some(&PLAN_1),
    itinerary: None,
    hits_come_first: false,
    fever_size: 1.0,
    has_balloons: false,
    shield_needs: None,
    feather: Feather { push: 1.0, brake: 1.0, top_speed: 1.0 },
    part_points: 0,
};

static PLAN_1: PatternPlan = PatternPlan {
    scripts: &[],
    introductions: &[
        Pattern { gap_factor: 1.2, ..PLAIN },
        STAIRS,
        ZIGZAG,
        TUNNEL,
        MOVING,
        CLOSING,
        Pattern { reversed: true, gap_factor: 1.15, ..PLAIN },
    ],
    mixes: &[
        Pattern { offsets: &[80.0, 40.0, 0.0, -40.0, -80.0, -40.0, 0.0, 40.0, 80.0], ..STAIRS },
        Pattern {
            offsets: &[-60.0, -60.0, 60.0, 60.0, -60.0, -60.0, 60.0, 60.0],
            apart: 0.8,
            ..ZIGZAG
        },
        Pattern {
            offsets: &[60.0, 60.0, 42.0, 24.0, 6.0, -12.0, -30.0, -48.0, -66.0, -66.0],
            ..TUNNEL
        },
        Pattern { offsets: STAIRS.offsets, apart: 0.7, ..CLOSING },
        Pattern { closes_by: 90.0, ..MOVING },
        Pattern { reversed: true, ..STAIRS },
        Pattern { reversed: true, ..TUNNEL },
    ],
    laid_from: 500.0,
    rest: 2.0,
    gap: (170.0, 95.0),
    hardest_after: 90.0,
    squeeze: 30.0,
    squeezes_over: 180.0,
};

const PLAIN: Pattern = Pattern {
    style: Style::Plain,
    offsets: &[0.0, -20.0, 20.0, 45.0, 10.0, -40.0, -10.0, 30.0],
    jitter: 12.0,
    apart: 1.15,
    width: 28.0,
    gap_factor: 1.0,
    sway: 0.0,
    closes_by: 0.0,
    reversed: false,
    rings: Rings::None,
    first_wider_by: 0.0,
    trails: &[],
    coins_each_side: 0,
    is_thrown: false,
};
const STAIRS: Pattern = Pattern {
    style: Style::Stairs,
    offsets: &[105.0, 75.0, 45.0, 15.0, -15.0, -45.0, -75.0, -105.0],
    jitter: 0.0,
    apart: 0.6,
    ..PLAIN
};
const TUNNEL: Pattern = Pattern {
    style: Style::Tunnel,
    offsets: &[0.0, 0.0, -18.0, -36.0, -50.0, -36.0, -14.0, 8.0, 28.0, 28.0],
    jitter: 3.0,
    apart: 0.0,
    width: 84.0,
    gap_factor: 1.3,
    ..PLAIN
};
const ZIGZAG: Pattern = Pattern {
    style: Style::Zigzag,
    offsets: &[-40.0, 45.0, -50.0, 55.0, -60.0, 65.0, -65.0, 65.0],
    apart: 0.95,
    ..PLAIN
};
const MOVING: Pattern = Pattern {
    style: Style::Moving,
    offsets: &[0.0, 15.0, -15.0, 0.0, 25.0, -25.0, 10.0, 0.0],
    gap_factor: 1.1,
    sway: 48.0,
    ..PLAIN
};
const CLOSING: Pattern = Pattern {
    style: Style::Closing,
    offsets: &[0.0, 30.0, -25.0, 10.0, -45.0, 0.0, 45.0, -10.0],
    gap_factor: 0.9,
    closes_by: 140.0,
    ..PLAIN
};
const FORK: Pattern = Pattern {
    style: Style::Fork,
    offsets: &[-58.0; 4],
    jitter: 6.0,
    apart: 1.3,
    rings: Rings::InAFork,
    ..PLAIN
};
const FINALE_GATES: Pattern =
    Pattern { closes_by: 110.0, gap_factor: 1.05, rings: Rings::AtAnEdge, ..CLOSING };
