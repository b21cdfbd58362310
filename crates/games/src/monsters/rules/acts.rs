//! Deluxe's journey, as tables: each room's pillars and three waves, the king's, and the perks.

use super::{
    monster::Kind::{self, *},
    waves::{WAVE_LENGTH, Wave, pack},
};
use nearmiss_sim::{Itinerary, Perk, Vec2, vec2};

/// A gate's blast is this many times as wide.
pub const THUNDER: (Perk, f32) = (Perk::Own(0), 1.35);
/// The hero is this many times as fast.
pub const BOOTS: (Perk, f32) = (Perk::Own(1), 1.18);
/// What `Feats::own` count.
pub const MOST_KILLS_AT_ONCE: usize = 0;
pub const GEMS_TAKEN: usize = 1;

pub const WAVES_AN_ACT: u32 = 3;
/// The king falls when it has charged through this many gates.
pub const KINGS_HEALTH: u32 = 7;
/// At these wounds he calls for help.
pub const GUARDS: [(u32, Kind, usize); 2] = [(2, Charger, 3), (5, Ghost, 6)];

pub static ITINERARY: Itinerary = Itinerary {
    perks: [
        Perk::Daredevil,
        Perk::Patience,
        Perk::Slim,
        Perk::SecondChance,
        Perk::Hothead,
        THUNDER.0,
        BOOTS.0,
    ],
    act_lasts: Some(WAVES_AN_ACT * WAVE_LENGTH),
    fever_needs: 3,
    chain: 7.0,
    shields_at_first: 1,
    offers_at: [vec2(136.0, 220.0), vec2(376.0, 220.0)],
    offer_reach: 36.0,
    offers_drift: 0.0,
    prize: 12_000,
};

pub const PILLAR_RADIUS: f32 = 24.0;
/// The king's hall has none, so that nothing stops its charge.
pub static PILLARS: [&[Vec2]; 4] = [
    &[vec2(128.0, 340.0), vec2(384.0, 150.0)],
    &[vec2(150.0, 150.0), vec2(362.0, 150.0), vec2(150.0, 350.0), vec2(362.0, 350.0)],
    &[vec2(256.0, 120.0), vec2(116.0, 320.0), vec2(396.0, 320.0)],
    &[],
];

/// Three for each act, one that repeats while the king lives, and three for overtime.
pub static WAVES: [Wave; 13] = [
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
