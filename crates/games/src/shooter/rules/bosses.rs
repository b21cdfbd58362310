//! The three bosses, as tables of phases. Every phase has a gun that aims, so nowhere is safe.

use super::{
    enemy::Kind,
    gun::{Aim::*, Ammo::*, Gun, fan, ring, single},
};

pub struct Boss {
    pub kind: Kind,
    pub phases: [Phase; 3],
}

pub struct Phase {
    /// How many shots it takes.
    pub health: u32,
    /// How far the boss swings to each side.
    pub swing: f32,
    pub guns: &'static [Gun],
}

const fn phase(health: u32, swing: f32, guns: &'static [Gun]) -> Phase {
    Phase { health, swing, guns }
}

pub static ALBATROSS: Boss = Boss {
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

pub static KRAKEN: Boss = Boss {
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

pub static PHOENIX: Boss = Boss {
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
