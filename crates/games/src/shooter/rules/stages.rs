//! Deluxe's three stages, as tables of waves. A wave is written as if it came from the left; the
//! seed mirrors some waves.

use super::{
    bosses::{ALBATROSS, Boss, KRAKEN, PHOENIX},
    enemy::{
        Kind::{self, *},
        Manoeuvre::{self, *},
    },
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
}

/// One enemy, entering from the top at `x`, this many seconds into the stage.
const fn wave(starts: f32, kind: Kind, path: Path, x: f32) -> Wave {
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
    }
}

impl Wave {
    /// `count` of them, `apart` seconds apart, each `step` px further right.
    const fn times(self, count: u32, apart: f32, step: f32) -> Self {
        Self { count, apart: ticks(apart), step, ..self }
    }

    /// With its mirror image.
    const fn both(self) -> Self {
        Self { both_sides: true, ..self }
    }

    /// Its last enemy drops a weapon pickup.
    const fn weapon(self) -> Self {
        Self { carries_weapon: true, ..self }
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

type Path = &'static [Manoeuvre];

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

pub static STAGES: [Stage; 3] = [
    Stage {
        boss: &ALBATROSS,
        waves: &[
            wave(0.3, Raider, SWEEP, 90.0).times(5, 0.45, 0.0),
            wave(4.0, Raider, HOOK, 70.0).times(4, 0.5, 0.0).both(),
            wave(8.0, Raider, STRAIGHT, 120.0).times(5, 0.4, 60.0).weapon(),
            wave(13.0, Manta, HOVER, 130.0).both(),
            wave(17.0, Raider, SNAKE, 60.0).times(5, 0.5, 0.0).both(),
            wave(20.0, Manta, HOVER, 240.0),
            // A rest.
            wave(27.0, Dart, POUNCE, 80.0).times(4, 0.7, 100.0),
            wave(31.5, Raider, SWEEP, 50.0).times(6, 0.4, 0.0).both(),
            wave(34.0, Manta, HOVER, 150.0).both(),
            wave(37.0, Dart, POUNCE, 50.0).times(2, 0.9, 70.0).both(),
            wave(39.0, Raider, STRAIGHT, 210.0).times(4, 0.35, -50.0).both(),
            // A rest.
            wave(46.0, Gunship, PATROL, 200.0).weapon(),
            wave(51.0, Raider, HOOK, 50.0).times(5, 0.5, 0.0).both(),
            wave(57.0, Manta, HOVER, 90.0).times(3, 0.7, 150.0),
            wave(60.0, Raider, SNAKE, 50.0).times(6, 0.45, 0.0).both(),
            wave(63.0, Manta, SWEEP, 70.0).times(2, 1.0, 0.0).both(),
            wave(67.0, Dart, POUNCE, 60.0).times(5, 0.5, 85.0),
        ],
    },
    Stage {
        boss: &KRAKEN,
        waves: &[
            wave(2.0, Gyro, HOVER, 140.0).both(),
            wave(7.0, Raider, SNAKE, 50.0).times(5, 0.4, 0.0).both(),
            wave(10.0, Gyro, HOVER, 240.0).weapon(),
            wave(13.0, Dart, POUNCE, 50.0).times(3, 0.7, 60.0).both(),
            wave(19.0, Heron, HOVER, 90.0).times(3, 0.6, 150.0),
            // A rest.
            wave(27.0, Manta, SWEEP, 70.0).times(3, 0.9, 0.0).both(),
            wave(31.0, Heron, HOVER, 60.0).both(),
            wave(33.0, Raider, STRAIGHT, 215.0).times(4, 0.35, -45.0).both(),
            wave(37.0, Gunship, PATROL, 200.0).weapon(),
            wave(40.0, Dart, POUNCE, 40.0).times(3, 1.2, 20.0).both(),
            // A rest.
            wave(51.0, Gyro, DRIFT, 80.0).times(3, 1.2, 160.0),
            wave(54.0, Raider, HOOK, 50.0).times(5, 0.4, 0.0).both(),
            wave(59.0, Heron, HOVER, 70.0).times(2, 0.8, 100.0).both(),
            wave(62.0, Manta, HOVER, 240.0).weapon(),
            wave(64.0, Raider, SWEEP, 50.0).times(6, 0.35, 0.0).both(),
        ],
    },
    Stage {
        boss: &PHOENIX,
        waves: &[
            wave(2.0, Burr, DRIFT, 70.0).times(5, 0.7, 85.0),
            wave(9.0, Heron, HOOK, 60.0).times(3, 0.7, 0.0).both(),
            wave(12.0, Burr, DRIFT, 60.0).times(2, 1.0, 110.0).both(),
            wave(15.0, Gyro, HOVER, 240.0).weapon(),
            wave(17.0, Dart, POUNCE, 40.0).times(4, 0.5, 50.0).both(),
            // A rest.
            wave(26.0, Gunship, PATROL, 85.0).both(),
            wave(30.0, Raider, STRAIGHT, 215.0).times(4, 0.4, -50.0).both(),
            wave(37.0, Manta, SNAKE, 60.0).times(3, 0.9, 0.0).both(),
            wave(40.0, Heron, HOVER, 100.0).times(3, 0.5, 140.0).weapon(),
            // A rest.
            wave(49.0, Burr, DRIFT, 50.0).times(3, 0.8, 70.0).both(),
            wave(52.0, Gyro, HOVER, 110.0).both(),
            wave(55.0, Raider, SWEEP, 50.0).times(7, 0.35, 0.0).both(),
            wave(60.0, Gunship, PATROL, 200.0).weapon(),
            wave(63.0, Dart, POUNCE, 40.0).times(4, 0.8, 30.0).both(),
        ],
    },
];
