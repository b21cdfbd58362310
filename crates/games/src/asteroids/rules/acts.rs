//! Deluxe's journey, as tables: two sectors to an act, two more round the black hole, and the perks.

use super::{
    FIELD,
    course::{CALM, SECTOR},
    rock::Kind,
    sectors::*,
};
use nearmiss_sim::{Itinerary, Perk, Tick, Vec2, seconds, vec2};

/// Crystals fly to a rocket that is within this many px.
pub const MAGNET: (Perk, f32) = (Perk::Own(0), 150.0);
/// The rocket is this many times as fast.
pub const AFTERBURNER: (Perk, f32) = (Perk::Own(1), 1.25);
/// What `Feats::own` count.
pub const CRYSTALS_TAKEN: usize = 0;
pub const ROCKS_SMASHED: usize = 1;

pub const SECTORS_A_LEG: u32 = 2;
pub const LEG: Tick = SECTORS_A_LEG * (SECTOR + CALM);

/// The black hole slides along the bottom edge, from out of sight to out of sight, in the finale.
pub const HOLE_RADIUS: f32 = 96.0;
pub const HOLE_FROM: Vec2 = vec2(FIELD.x + 150.0, FIELD.y);
pub const HOLE_VELOCITY: Vec2 = vec2(-(FIELD.x + 300.0) / seconds(LEG), 0.0);

pub static ITINERARY: Itinerary = Itinerary {
    perks: [
        Perk::Daredevil,
        Perk::Patience,
        Perk::Slim,
        Perk::SecondChance,
        Perk::Hothead,
        MAGNET.0,
        AFTERBURNER.0,
    ],
    act_lasts: Some(LEG),
    fever_needs: 8,
    chain: 4.0,
    shields_at_first: 0,
    offers_at: [vec2(400.0, 160.0), vec2(400.0, 440.0)],
    offer_reach: 50.0,
    offers_drift: 0.0,
    prize: 20_000,
};

/// Pieces of the planet, which curve as they fall.
const DEBRIS: Traffic = Traffic {
    kind: Kind::Debris,
    radii: &[12.0, 16.0, 22.0, 30.0],
    speed: 170.0..230.0,
    slant: 0.2,
    crowds: false,
    ..BELT
};
/// Its molten middle, in lumps that come too thick to go round.
const CORE: Traffic = Traffic {
    radii: &[36.0, 46.0],
    speed: 150.0..170.0,
    slant: 0.05,
    crystals: GIANTS.crystals,
    ..DEBRIS
};

pub static ROUTE: Route = Route {
    lessons: &[
        &[(&BELT, 2.4)],
        &[(&SPLITTERS, 1.1)],
        &[(&CORRIDOR, 3.0)],
        &[(&COMETS, 1.6), (&BELT, 0.8)],
        &[(&GIANTS, 0.75), (&BELT, 2.0)],
        &[(&WELLS, 0.7), (&BELT, 2.2)],
        &[(&DEBRIS, 5.0), (&COMETS, 0.5)],
        &[(&CORE, 1.7), (&DEBRIS, 3.6)],
    ],
    speed_step: 0.06,
    top_speed_factor: 1.9,
    ..ROUTE_1
};
