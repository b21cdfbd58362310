mod achievements;
mod classic;
mod deluxe;
mod fairness;
mod hyperdrive;
mod journey;
mod slingshot;
mod trails;
mod upright;

use super::ENTRY;
use super::rules::{
    Asteroids,
    modes::Rules,
    rock::{Kind, Rock},
};
use crate::{
    Mode,
    testing::{deluxe_revisions, make_vulnerable},
};
use nearmiss_sim::{Random, Setup, Vec2, vec2};

type Bench = crate::testing::Bench<Asteroids>;

/// A run in which the first hit counts.
fn start(mode: &Mode, seed: u64) -> Bench {
    let mut bench = Bench::start(mode, &Setup::seeded(seed));
    make_vulnerable(&mut bench.game.tally);
    bench.game.shield.charge = 0;
    bench
}

/// The same with nothing on the field.
fn empty_sky(mode: &Mode) -> Bench {
    let mut bench = start(mode, 1);
    bench.game.rocks.clear();
    bench.game.crystals.flying.clear();
    bench
}

/// The revisions of Deluxe whose rules have a mechanic.
fn revisions_with(has: fn(&Rules) -> bool) -> Vec<&'static Mode> {
    let modes: Vec<_> =
        deluxe_revisions(&ENTRY).filter(|mode| has(&start(mode, 0).game.rules)).collect();
    assert!(!modes.is_empty());
    modes
}

/// Puts a rock of radius 10 at `offset` from the rocket, flying left at `speed`.
fn place(bench: &mut Bench, kind: Kind, offset: Vec2, speed: f32) {
    let at = bench.game.rocket + offset;
    bench.game.rocks.push(Rock::new(kind, at, vec2(-speed, 0.0), 10.0, &mut Random::new(0, 0)));
}

/// The median of the seconds that runs last on 101 seeds, when `play` ends each.
fn median_life(mode: &Mode, play: impl Fn(&mut Bench)) -> f32 {
    let life = |seed| {
        let mut bench = start(mode, seed);
        play(&mut bench);
        bench.now
    };
    let mut lives: Vec<_> = (0..101).map(life).collect();
    lives.sort();
    nearmiss_sim::seconds(lives[50])
}
