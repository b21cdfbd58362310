//! Earlier revisions of Deluxe, which old replays still play. Nothing here may ever change, so it
//! takes no number from today's rules.

use super::{
    Asteroids,
    modes::{Finale, Rules},
    rock::{Kind, Rock},
    sectors::{CrystalChance, SectorPlan, Traffic},
};
use nearmiss_sim::{Chapter, DT, Itinerary, Perk, PerkEffects, Tick, Vec2, seconds, ticks, vec2};

pub static DELUXE_2: Rules = Rules {
    rocket_radius: 11.0,
    speed: 220.0,
    drift: 130.0,
    analogue: true,
    point_every: ticks(0.1),
    first_rocks: 10,
    more_rocks: 5,
    largest_rock: 15.0,
    fastest_rock: 300.0,
    sectors: Some(&PLAN_2),
    near_miss_gap: Some(18.0),
    near_misses_a_shield: Some(12),
    bonus_line: Some(800.0 * 2.0 / 3.0),
    itinerary: Some(&ITINERARY_2),
    starts_shielded: false,
    has_hyperdrive: false,
    hole_reach: 700.0,
    finale: Some(Finale::Crossing),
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
    act_lasts: Some(ticks(46.0)),
    multiplier_lasts: 4.0,
    perfect_within: 1.0 / 3.0,
    fever_fills_from: 8,
    first_fever_needs: 8,
    fever_needs: 8,
    fever_lasts: ticks(6.0),
    fever_tops_multiplier: false,
    feverish_rate: 2.0,
    shields_at_first: 0,
    offers_at: [vec2(400.0, 160.0), vec2(400.0, 440.0)],
    offer_reach: 50.0,
    offers_drift: 0.0,
    prize: 20_000,
};

static PLAN_2: SectorPlan = SectorPlan {
    opening: &[
        (vec2(470.0, 130.0), 20.0),
        (vec2(560.0, 356.0), 26.0),
        (vec2(640.0, 520.0), 16.0),
        (vec2(690.0, 210.0), 12.0),
        (vec2(760.0, 80.0), 26.0),
        (vec2(770.0, 430.0), 10.0),
    ],
    opening_speed: 150.0..240.0,
    opening_slalom: None,
    lines_corridors: false,
    corridor_half_width: 78.0,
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
    mixes: &[
        &[(&BELT, 2.2), (&COMETS, 0.5)],
        &[(&GIANTS, 0.5), (&SPLITTERS, 0.7)],
        &[(&CORRIDOR, 3.0), (&COMETS, 0.25)],
        &[(&WELLS, 0.5), (&BELT, 2.0)],
        &[(&SPLITTERS, 0.8), (&COMETS, 0.6)],
        &[(&GIANTS, 0.4), (&BELT, 1.6), (&COMETS, 0.4)],
    ],
    speed_step: 0.06,
    top_speed_factor: 1.9,
    crowd_step: 0.03,
};

pub static DELUXE_1: Rules = Rules {
    rocket_radius: 11.0,
    speed: 220.0,
    drift: 130.0,
    analogue: true,
    point_every: ticks(0.1),
    first_rocks: 10,
    more_rocks: 5,
    largest_rock: 15.0,
    fastest_rock: 300.0,
    sectors: Some(&PLAN_1),
    near_miss_gap: Some(18.0),
    near_misses_a_shield: Some(12),
    bonus_line: Some(800.0 * 2.0 / 3.0),
    itinerary: None,
    starts_shielded: false,
    has_hyperdrive: false,
    hole_reach: 700.0,
    finale: None,
};

static PLAN_1: SectorPlan = SectorPlan {
    opening: &[
        (vec2(470.0, 130.0), 20.0),
        (vec2(560.0, 356.0), 26.0),
        (vec2(640.0, 520.0), 16.0),
        (vec2(690.0, 210.0), 12.0),
        (vec2(760.0, 80.0), 26.0),
        (vec2(770.0, 430.0), 10.0),
    ],
    opening_speed: 150.0..240.0,
    opening_slalom: None,
    lines_corridors: false,
    corridor_half_width: 78.0,
    lessons: &[
        &[(&BELT, 3.0)],
        &[(&SPLITTERS, 1.6)],
        &[(&CORRIDOR, 3.0)],
        &[(&COMETS, 1.6)],
        &[(&GIANTS, 0.8)],
        &[(&WELLS, 0.8)],
    ],
    mixes: &[
        &[(&BELT, 2.2), (&COMETS, 0.5)],
        &[(&GIANTS, 0.5), (&SPLITTERS, 0.7)],
        &[(&CORRIDOR, 3.0), (&COMETS, 0.25)],
        &[(&WELLS, 0.5), (&BELT, 2.0)],
        &[(&SPLITTERS, 0.8), (&COMETS, 0.6)],
        &[(&GIANTS, 0.4), (&BELT, 1.6), (&COMETS, 0.4)],
    ],
    speed_step: 0.05,
    top_speed_factor: 1.6,
    crowd_step: 0.03,
};

const BELT: Traffic = Traffic {
    kind: Kind::Stone,
    radii: &[10.0, 12.0, 16.0, 16.0, 20.0, 26.0],
    speed: 150.0..240.0,
    slant: 0.06,
    margin: 0.0,
    warning: 0.7,
    crowds: true,
    crystals: CrystalChance { chance: 0.16, count: 1 },
};
const SPLITTERS: Traffic = Traffic {
    kind: Kind::Splitter,
    radii: &[24.0],
    speed: 140.0..170.0,
    crystals: CrystalChance { chance: 0.3, count: 1 },
    ..BELT
};
const COMETS: Traffic = Traffic {
    kind: Kind::Comet,
    radii: &[14.0],
    speed: 620.0..680.0,
    slant: 0.16,
    warning: 1.0,
    crystals: CrystalChance { chance: 0.0, count: 0 },
    ..BELT
};
const GIANTS: Traffic = Traffic {
    kind: Kind::Giant,
    radii: &[54.0, 66.0, 78.0],
    speed: 95.0..95.0,
    slant: 0.0,
    crowds: false,
    crystals: CrystalChance { chance: 0.6, count: 4 },
    ..BELT
};
const WELLS: Traffic = Traffic {
    kind: Kind::Well,
    radii: &[22.0],
    speed: 120.0..120.0,
    crystals: CrystalChance { chance: 0.8, count: 3 },
    ..GIANTS
};
/// Each launch is one slice of both sides.
const CORRIDOR: Traffic = Traffic {
    kind: Kind::Wall,
    radii: &[24.0, 28.0],
    speed: 180.0..180.0,
    crystals: CrystalChance { chance: 0.15, count: 1 },
    ..GIANTS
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

/// `Finale::Crossing`: the black hole slides along the bottom edge, from out of sight to out of sight.
const CROSSING_LASTS: Tick = ticks(46.0);
const FIELD: Vec2 = vec2(800.0, 600.0);
const HOLE_RADIUS: f32 = 96.0;
const HOLE_FROM: Vec2 = vec2(FIELD.x + 150.0, FIELD.y);
const HOLE_VELOCITY: Vec2 = vec2(-(FIELD.x + 300.0) / seconds(CROSSING_LASTS), 0.0);
/// How hard it pulls debris, in px/s².
const FALL: f32 = 46.0;

impl Asteroids {
    pub(super) fn step_crossing(&mut self) {
        let (Some(sectors), Some(journey)) = (&mut self.sectors, &self.tally.journey) else {
            return;
        };
        if journey.chapter != Chapter::Finale {
            return;
        }
        if sectors.clock == 0 {
            let hole = sectors.new_rock(Kind::Hole, HOLE_FROM, HOLE_VELOCITY, HOLE_RADIUS);
            // It comes first in the list, where debris looks for it.
            self.rocks.insert(0, hole);
        }
        self.tally.count_toward_end(journey.clock + 1, CROSSING_LASTS);
    }

    pub(super) fn bend_debris_in_crossing(&mut self) {
        if self.rules.finale == Some(Finale::Crossing)
            && let Some(&Rock { kind: Kind::Hole, at: hole, .. }) = self.rocks.first()
        {
            for rock in &mut self.rocks {
                if rock.kind == Kind::Debris && rock.at.x < FIELD.x {
                    rock.velocity.y += (hole - rock.at).normalize_or_zero().y * FALL * DT;
                }
            }
        }
    }
}
