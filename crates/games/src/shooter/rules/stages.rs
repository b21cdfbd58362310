//! Deluxe's three stages, as tables of waves. A wave is written as if it came from the left; the
//! seed mirrors some waves.

use super::{
    bosses::{ALBATROSS, Boss, KRAKEN, PHOENIX},
    enemy::{
        Kind::{self, *},
        Manoeuvre::{self, *},
    },
    gun::{Aim::*, Ammo::*, Gun, fan, ring, single},
};
use nearmiss_sim::{Tick, ticks};

pub struct Stage {
    pub waves: &'static [Wave],
    pub boss: &'static Boss,
}

#[derive(Clone, Copy)]
pub struct Wave {
    pub starts: Tick,
    pub kind: Kind,
    pub path: Path,
    pub x: f32,
    pub count: u32,
    pub apart: Tick,
    pub step: f32,
    pub both_sides: bool,
    pub carries_weapon: bool,
    pub is_guard: bool,
    /// In place of its kind's usual guns, on the first lap.
    pub guns: Option<&'static [Gun]>,
}

/// One enemy, entering from the top at `x`, this many seconds into the stage.
pub(super) const fn wave(starts: f32, kind: Kind, path: Path, x: f32) -> Wave {
    Wave {
        starts: ticks(starts),
        kind,
        path,
        x,
        count: 1,
        apart: 1,
        step: 0.0,
        both_sides: false,
        carries_weapon: false,
        is_guard: false,
        guns: None,
    }
}

impl Wave {
    /// `count` of them, `apart` seconds apart, each `step` px further right.
    pub(super) const fn times(self, count: u32, apart: f32, step: f32) -> Self {
        Self { count, apart: ticks(apart), step, ..self }
    }

    /// With its mirror image.
    pub(super) const fn both(self) -> Self {
        Self { both_sides: true, ..self }
    }

    /// Its last enemy drops a weapon pickup.
    pub(super) const fn weapon(self) -> Self {
        Self { carries_weapon: true, ..self }
    }

    const fn armed(self, guns: &'static [Gun]) -> Self {
        Self { guns: Some(guns), ..self }
    }

    /// The last act goes on until its enemies are shot down.
    const fn guard(self) -> Self {
        Self { is_guard: true, ..self }
    }

    /// Which of its enemies enters at this tick of the stage, if one does.
    pub fn member_due(&self, clock: Tick) -> Option<u32> {
        let since = clock.checked_sub(self.starts)?;
        if since >= self.count * self.apart || !since.is_multiple_of(self.apart) {
            return None;
        }
        Some(since / self.apart)
    }
}

pub type Path = &'static [Manoeuvre];

const STRAIGHT: Path = &[Fly(0.0, 0.0, 125.0)];
const DRIFT: Path = &[Fly(0.0, 0.0, 72.0)];
const SWEEP: Path = &[Fly(1.1, 0.0, 170.0), Fly(1.2, 140.0, 80.0), Fly(0.0, 170.0, -20.0)];
const HOOK: Path = &[Fly(1.9, 0.0, 180.0), Fly(0.8, 130.0, 0.0), Fly(0.0, 10.0, -170.0)];
const SNAKE: Path = &[
    Fly(1.3, 100.0, 100.0),
    Fly(1.3, -100.0, 90.0),
    Fly(1.3, 100.0, 90.0),
    Fly(0.0, -100.0, 130.0),
];
const HOVER: Path = &[Fly(1.4, 0.0, 130.0), Fly(4.0, 8.0, 6.0), Fly(0.0, -70.0, -110.0)];
const POUNCE: Path = &[Fly(1.2, 20.0, 130.0), TakeAim(0.8), Dive(400.0)];
const PATROL: Path =
    &[Fly(2.2, 0.0, 95.0), Fly(3.5, 22.0, 0.0), Fly(3.5, -22.0, 0.0), Fly(0.0, 0.0, -90.0)];

const LINGER: Path = &[Fly(1.3, 0.0, 130.0), Fly(3.4, 0.0, 0.0), Fly(0.0, 0.0, -130.0)];
const STAY: Path = &[Fly(2.2, 0.0, 95.0), Fly(0.0, 0.0, 0.0)];

const ROOKIE: &[Gun] = &[single(Amber, 135.0, 2.2).stars()];
const NARROW_FAN: &[Gun] = &[fan(Amber, 3, 26.0, 125.0, 1.8).burst(2, 0.2, 0.0).stars()];
const SHORT_BURST: &[Gun] = &[single(Needle, 205.0, 2.2).burst(3, 0.12, -8.0).stars()];
const VETERAN: &[Gun] = &[fan(Amber, 3, 16.0, 195.0, 1.2).stars()];
const GUARD: &[Gun] = &[
    ring(Crescent, 12, 145.0, 0.5).aim(Spin(23.0)),
    fan(Needle, 3, 14.0, 240.0, 1.3).burst(3, 0.1, -8.0).stars(),
];

pub static STAGES: [Stage; 3] = [
    Stage {
        boss: &ALBATROSS,
        waves: &[
            wave(0.3, Raider, SWEEP, 90.0).times(5, 0.45, 0.0).armed(ROOKIE),
            wave(4.5, Kite, LINGER, 150.0).both(),
            wave(9.5, Raider, HOOK, 70.0).times(3, 0.6, 0.0).both().armed(ROOKIE),
            wave(11.5, Raider, STRAIGHT, 120.0).times(5, 0.3, 60.0).weapon().armed(ROOKIE),
            wave(13.5, Raider, SNAKE, 60.0).times(4, 0.5, 0.0).armed(ROOKIE),
            wave(16.5, Manta, HOVER, 130.0).both().armed(NARROW_FAN),
            wave(19.5, Kite, LINGER, 240.0).weapon(),
            wave(20.5, Raider, STRAIGHT, 190.0).times(3, 0.35, -55.0).both().armed(ROOKIE),
            wave(24.0, Dart, POUNCE, 110.0).times(3, 0.9, 130.0),
            wave(27.0, Raider, SWEEP, 50.0).times(4, 0.4, 0.0).both().armed(ROOKIE),
        ],
    },
    Stage {
        boss: &KRAKEN,
        waves: &[
            wave(1.0, Gyro, HOVER, 240.0).weapon(),
            wave(4.0, Raider, SNAKE, 50.0).times(4, 0.5, 0.0).both().armed(ROOKIE),
            wave(7.5, Kite, LINGER, 100.0).both(),
            wave(11.0, Gyro, HOVER, 130.0).both(),
            wave(14.5, Raider, STRAIGHT, 210.0).times(4, 0.35, -50.0).both().armed(ROOKIE),
            wave(18.0, Heron, HOVER, 130.0).times(2, 0.9, 220.0).weapon().armed(SHORT_BURST),
            wave(21.5, Dart, POUNCE, 60.0).times(4, 0.8, 120.0),
            wave(25.0, Raider, SWEEP, 50.0).times(5, 0.4, 0.0).both().armed(ROOKIE),
            wave(28.0, Gunship, PATROL, 200.0).weapon(),
            wave(31.0, Raider, SWEEP, 50.0).times(3, 0.5, 0.0).armed(ROOKIE),
        ],
    },
    Stage {
        boss: &PHOENIX,
        waves: &[
            wave(1.0, Burr, DRIFT, 90.0).times(4, 0.1, 100.0),
            wave(5.5, Raider, SWEEP, 50.0).times(6, 0.35, 0.0).both(),
            wave(8.5, Heron, HOOK, 60.0).times(3, 0.7, 0.0).both(),
            wave(12.0, Burr, DRIFT, 60.0).times(2, 1.0, 110.0).both(),
            wave(14.0, Gyro, HOVER, 240.0).weapon(),
            wave(16.0, Dart, POUNCE, 40.0).times(4, 0.5, 50.0).both(),
            wave(18.5, Raider, STRAIGHT, 215.0).times(4, 0.4, -50.0).both().armed(VETERAN),
            // A rest.
            wave(25.5, Manta, SNAKE, 60.0).times(3, 0.9, 0.0).both(),
            wave(28.5, Kite, LINGER, 70.0).times(2, 0.4, 110.0).both(),
            wave(31.0, Heron, HOVER, 100.0).times(3, 0.5, 140.0).weapon(),
            wave(34.0, Raider, SNAKE, 50.0).times(5, 0.4, 0.0).both().armed(VETERAN),
            wave(38.0, Gunship, STAY, 130.0).both().guard().armed(GUARD),
        ],
    },
];
