//! Deluxe's traffic, as tables: what each sector sends, and how often.

use super::rock::Kind;
use nearmiss_sim::{Vec2, vec2};
use std::ops::Range;

/// One kind of traffic.
pub struct Traffic {
    pub kind: Kind,
    pub radii: &'static [f32],
    /// Leftward, in the first sector.
    pub speed: Range<f32>,
    /// The most that it moves up or down for each px leftward.
    pub slant: f32,
    /// Its lanes keep this far from the top and the bottom.
    pub margin: f32,
    /// The seconds for which it is announced before it enters the field.
    pub warning: f32,
    /// Whether it grows denser with each sector. Big things do not, or they would block the way.
    pub crowds: bool,
    pub crystals: CrystalChance,
}

/// By this `chance`, a rock has `count` crystals beside it.
#[derive(Clone, Copy)]
pub struct CrystalChance {
    pub chance: f32,
    pub count: u8,
}

const BELT: Traffic = Traffic {
    kind: Kind::Stone,
    radii: &[10.0, 12.0, 16.0, 16.0, 20.0, 26.0],
    speed: 150.0..240.0,
    slant: 0.06,
    margin: 0.0,
    warning: 0.7,
    crowds: true,
    crystals: CrystalChance { chance: 0.08, count: 1 },
};
/// Slow enough, and far enough from the edges, to be wholly on the field when it cracks.
const SPLITTERS: Traffic = Traffic {
    kind: Kind::Splitter,
    radii: &[24.0],
    speed: 120.0..138.0,
    margin: 50.0,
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
    crystals: CrystalChance { chance: 0.9, count: 5 },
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
const CORRIDOR: Traffic =
    Traffic { kind: Kind::Wall, radii: &[24.0, 28.0], speed: 180.0..180.0, ..GIANTS };
/// Pieces of the planet, which curve as they fall.
const DEBRIS: Traffic = Traffic {
    kind: Kind::Debris,
    radii: &[12.0, 12.0, 16.0, 16.0, 22.0, 30.0],
    speed: 110.0..150.0,
    slant: 0.2,
    crowds: false,
    crystals: COMETS.crystals,
    ..BELT
};
/// Each launch is a trail of crystals that bends round two geodes.
const SLALOMS: Traffic =
    Traffic { kind: Kind::Geode, radii: &[20.0], speed: 160.0..160.0, margin: 110.0, ..GIANTS };

/// A sector's traffic, each with its launches a second.
pub type Sector = &'static [(&'static Traffic, f32)];
pub const MOST_TRAFFIC: usize = 3;

pub struct SectorPlan {
    /// The stones that are on the field at the start: centre and radius.
    pub opening: &'static [(Vec2, f32)],
    pub opening_speed: Range<f32>,
    /// Where the trail begins that is on the field at the start.
    pub opening_slalom: Option<Vec2>,
    /// Whether a corridor has trails of crystals, or else scattered ones.
    pub lines_corridors: bool,
    /// Clear of its walls, where it is narrowest.
    pub corridor_half_width: f32,
    /// Flown once, in order. Each brings in one new kind.
    pub lessons: &'static [Sector],
    /// Flown in order after the lessons, again and again.
    pub mixes: &'static [Sector],
    /// Each sector adds this share to all speeds, up to `top_speed_factor` times the first's.
    pub speed_step: f32,
    pub top_speed_factor: f32,
    /// After n sectors the density has grown by n² times this share, so every run ends.
    pub crowd_step: f32,
}

pub static PLAN: SectorPlan = SectorPlan {
    opening: &[
        (vec2(500.0, 470.0), 26.0),
        (vec2(600.0, 390.0), 16.0),
        (vec2(690.0, 540.0), 20.0),
        (vec2(740.0, 80.0), 26.0),
        (vec2(770.0, 440.0), 12.0),
    ],
    opening_speed: 150.0..240.0,
    opening_slalom: Some(vec2(370.0, 225.0)),
    lines_corridors: true,
    corridor_half_width: 116.0,
    // Two for each act, and one for the finale.
    lessons: &[
        &[(&BELT, 1.5), (&SLALOMS, 0.3)],
        &[(&SPLITTERS, 0.8), (&SLALOMS, 0.25)],
        &[(&CORRIDOR, 3.0)],
        &[(&COMETS, 1.7), (&BELT, 1.3), (&SLALOMS, 0.25)],
        &[(&GIANTS, 0.6), (&BELT, 3.3)],
        &[(&WELLS, 0.6), (&BELT, 3.1), (&SLALOMS, 0.28)],
        &[(&DEBRIS, 3.6)],
    ],
    mixes: &[
        &[(&BELT, 2.2), (&COMETS, 0.5), (&SLALOMS, 0.25)],
        &[(&GIANTS, 0.5), (&SPLITTERS, 0.7)],
        &[(&CORRIDOR, 3.0), (&COMETS, 0.25)],
        &[(&WELLS, 0.5), (&BELT, 2.0), (&SLALOMS, 0.2)],
        &[(&SPLITTERS, 0.8), (&COMETS, 0.6), (&SLALOMS, 0.2)],
        &[(&GIANTS, 0.4), (&BELT, 1.6), (&COMETS, 0.4)],
    ],
    speed_step: 0.065,
    // Any faster, and a splitter could crack before it is on the field.
    top_speed_factor: 1.9,
    crowd_step: 0.032,
};

impl SectorPlan {
    /// The traffic of sector `number`, from 1.
    pub fn sector(&self, number: u32) -> Sector {
        let index = number as usize - 1;
        match index.checked_sub(self.lessons.len()) {
            Some(mix) => self.mixes[mix % self.mixes.len()],
            None => self.lessons[index],
        }
    }
}
