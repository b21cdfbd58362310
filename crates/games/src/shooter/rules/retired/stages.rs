//! The waves and bosses of revisions 1 and 2.

use crate::shooter::rules::{
    bosses::{Boss, phase},
    enemy::{
        Kind::{self, *},
        Manoeuvre::*,
    },
    gun::{Aim::*, Ammo::*, fan, ring, single},
    stages::{Path, Stage, wave},
};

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

static ALBATROSS: Boss = Boss {
    kind: Kind::Albatross,
    phases: [
        // Broadsides.
        phase(
            340,
            90.0,
            &[
                fan(Rose, 7, 14.0, 135.0, 2.0).burst(3, 0.14, 0.0),
                ring(Amber, 14, 100.0, 2.0).turrets().after(1.0),
            ],
        ),
        // Searchlights.
        phase(
            370,
            40.0,
            &[
                fan(Feather, 3, 32.0, 150.0, 0.2).aim(Sway(38.0, 4.0)).turrets(),
                fan(Shell, 3, 22.0, 125.0, 1.8),
            ],
        ),
        // A propeller.
        phase(
            400,
            60.0,
            &[
                ring(Rose, 6, 115.0, 0.16).aim(Spin(42.0)),
                single(Needle, 200.0, 2.0).burst(4, 0.1, -8.0).turrets(),
            ],
        ),
    ],
};

static KRAKEN: Boss = Boss {
    kind: Kind::Kraken,
    phases: [
        // Tentacles.
        phase(
            480,
            30.0,
            &[
                ring(Rose, 10, 125.0, 0.18).aim(Sway(26.0, 3.6)),
                fan(Amber, 3, 11.0, 150.0, 1.5).turrets(),
            ],
        ),
        // Starfish.
        phase(
            510,
            100.0,
            &[
                ring(Amber, 55, 100.0, 1.1).aim(Spin(31.0)).petals(5),
                single(Shell, 150.0, 1.6).turrets(),
            ],
        ),
        // Whirlpools.
        phase(
            540,
            40.0,
            &[
                ring(Feather, 6, 105.0, 0.2).aim(Spin(37.0)).turrets(),
                fan(Rose, 5, 12.0, 150.0, 2.0).burst(3, 0.12, -6.0),
            ],
        ),
    ],
};

static PHOENIX: Boss = Boss {
    kind: Kind::Phoenix,
    phases: [
        // Wingbeats.
        phase(
            560,
            80.0,
            &[
                fan(Feather, 11, 15.0, 145.0, 1.5)
                    .burst(5, 0.07, -10.0)
                    .aim(Sway(25.0, 5.3))
                    .turrets(),
                fan(Shell, 5, 20.0, 125.0, 1.5).after(0.75),
            ],
        ),
        // A net of fire.
        phase(
            590,
            20.0,
            &[
                ring(Rose, 11, 90.0, 0.24).aim(Spin(21.0)),
                ring(Amber, 11, 90.0, 0.24).aim(Spin(-21.0)),
                single(Needle, 180.0, 2.2).burst(4, 0.1, -8.0).turrets(),
            ],
        ),
        // The sun.
        phase(
            680,
            0.0,
            &[
                ring(Feather, 18, 66.0, 1.6).burst(5, 0.15, 0.0).aim(Spin(9.0)),
                ring(Rose, 42, 66.0, 1.6).burst(2, 0.3, 0.0).aim(Spin(-5.0)).after(0.95),
                single(Shell, 115.0, 2.4).turrets(),
            ],
        ),
    ],
};
