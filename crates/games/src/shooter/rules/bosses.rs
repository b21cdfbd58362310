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

pub(super) const fn phase(health: u32, swing: f32, guns: &'static [Gun]) -> Phase {
    Phase { health, swing, guns }
}

pub static ALBATROSS: Boss = Boss {
    kind: Kind::Albatross,
    phases: [
        // Broadsides.
        phase(
            150,
            40.0,
            &[
                fan(Amber, 3, 36.0, 115.0, 2.4).burst(2, 0.24, 0.0).stars(),
                ring(Rose, 10, 90.0, 4.0).after(1.0),
            ],
        ),
        // Searchlights.
        phase(
            170,
            60.0,
            &[
                single(Feather, 140.0, 0.24).aim(Sway(24.0, 5.0)).turrets().stars(),
                single(Shell, 115.0, 2.2),
            ],
        ),
        // A propeller.
        phase(
            190,
            60.0,
            &[
                ring(Rose, 4, 100.0, 0.26).aim(Spin(42.0)).stars(),
                single(Amber, 150.0, 2.4).turrets(),
            ],
        ),
    ],
};

pub static KRAKEN: Boss = Boss {
    kind: Kind::Kraken,
    phases: [
        // Tentacles.
        phase(
            260,
            30.0,
            &[
                ring(Feather, 7, 120.0, 0.24).aim(Sway(22.0, 4.4)).stars(),
                single(Amber, 165.0, 1.8).turrets(),
            ],
        ),
        // Starfish.
        phase(
            280,
            90.0,
            &[
                ring(Rose, 40, 105.0, 1.5).aim(Spin(31.0)).petals(5),
                single(Shell, 130.0, 2.4).turrets().stars(),
            ],
        ),
        // Whirlpools.
        phase(
            300,
            40.0,
            &[
                ring(Crescent, 9, 115.0, 0.7).aim(Spin(17.0)).turrets(),
                fan(Amber, 3, 22.0, 160.0, 2.0).burst(3, 0.2, 0.0).stars(),
            ],
        ),
    ],
};

pub static PHOENIX: Boss = Boss {
    kind: Kind::Phoenix,
    phases: [
        // Wingbeats.
        phase(
            680,
            40.0,
            &[
                fan(Feather, 11, 15.0, 155.0, 1.5)
                    .burst(5, 0.08, -10.0)
                    .aim(Sway(25.0, 5.3))
                    .turrets()
                    .stars(),
                fan(Shell, 5, 20.0, 145.0, 1.5).after(0.75),
                fan(Amber, 3, 14.0, 200.0, 1.5).turrets().after(1.2),
            ],
        ),
        // A net of fire.
        phase(
            720,
            50.0,
            &[
                ring(Crescent, 13, 130.0, 0.36).aim(Spin(19.0)).turrets(),
                fan(Needle, 3, 12.0, 230.0, 1.4).burst(3, 0.1, -8.0).turrets().stars(),
            ],
        ),
        // The sun.
        phase(
            820,
            0.0,
            &[
                ring(Feather, 20, 118.0, 1.3).burst(4, 0.15, 0.0).aim(Spin(9.0)).stars(),
                ring(Rose, 42, 118.0, 1.3).burst(2, 0.3, 0.0).aim(Spin(-5.0)).after(0.8),
                fan(Shell, 3, 24.0, 150.0, 1.6).turrets(),
            ],
        ),
    ],
};
