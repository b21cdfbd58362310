//! Deluxe's journey, as tables: the patterns of each act and of the finale, and the perks.

use super::patterns::*;
use nearmiss_sim::{Itinerary, Journey, Leg, Perk, Tick, ticks, vec2};

/// Gravity and lift are this share of their usual strength.
pub const FEATHER: (Perk, f32) = (Perk::Own(0), 0.75);
/// Rings are taken from this many times as far, and keep the multiplier alive.
pub const RINGMASTER: (Perk, f32) = (Perk::Own(1), 1.6);
/// What `Feats::own` count.
pub const RINGS_TAKEN: usize = 0;
pub const BARS_BURST: usize = 1;

pub const ACT: Tick = ticks(44.0);
pub const NEAR_MISSES_A_SHIELD: u32 = 7;
/// This many rings jam the Bricklayer.
pub const RINGS_TO_WIN: u32 = 20;

pub static ITINERARY: Itinerary = Itinerary {
    perks: [
        Perk::Daredevil,
        Perk::Patience,
        Perk::Slim,
        Perk::SecondChance,
        Perk::Hothead,
        FEATHER.0,
        RINGMASTER.0,
    ],
    act_lasts: Some(ACT),
    fever_needs: 3,
    chain: 5.5,
    shields_at_first: 0,
    offers_at: [vec2(110.0, 105.0), vec2(110.0, 315.0)],
    offer_reach: 52.0,
    offers_drift: 110.0,
    prize: 5_000,
};

pub static ROUTE: Route = Route {
    gap: (185.0, 100.0),
    hardest_after: 170.0,
    squeeze: 72.0,
    squeezes_over: 400.0,
    ..ROUTE_1
};

const FORK: Pattern = Pattern {
    style: Style::Fork,
    heights: &[-58.0; 4],
    jitter: 6.0,
    apart: 1.3,
    rings: Rings::InAFork,
    ..PLAIN
};
const THROWN: Pattern = Pattern { closes_by: 110.0, gap: 1.05, rings: Rings::AtAnEdge, ..CLOSING };

/// Each is flown in order, and then again for as long as its leg lasts.
static SCRIPTS: [&[Pattern]; 4] = [
    &[Pattern { gap: 1.1, ..PLAIN }, STAIRS, FORK, ZIGZAG],
    &[TUNNEL, FORK, MOVING, Pattern { sway: 24.0, ..ZIGZAG }],
    &[
        CLOSING,
        Pattern { closes_by: 90.0, ..MOVING },
        Pattern { reversed: true, gap: 1.15, ..PLAIN },
        Pattern { reversed: true, gap: 1.15, ..STAIRS },
    ],
    &[
        THROWN,
        Pattern { heights: ZIGZAG.heights, style: Style::Zigzag, ..THROWN },
        Pattern { sway: 36.0, style: Style::Moving, ..THROWN },
        Pattern { heights: STAIRS.heights, apart: 0.8, style: Style::Stairs, ..THROWN },
    ],
];

/// `None` in overtime, whose patterns are drawn at random.
pub fn script(journey: &Journey) -> Option<&'static [Pattern]> {
    (journey.leg != Leg::Overtime).then(|| SCRIPTS[usize::from(journey.hazards_of())])
}
