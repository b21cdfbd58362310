mod achievements;
mod classic;
mod deluxe;
mod fairness;
mod journey;

use super::rules::{
    Asteroids,
    rock::{Kind, Rock},
};
use crate::{Mode, testing::make_vulnerable};
use nearmiss_sim::{Random, Setup, Vec2, vec2};

type Bench = crate::testing::Bench<Asteroids>;

/// A run in which the first hit counts.
fn start(mode: &Mode, seed: u64) -> Bench {
    let mut bench = Bench::start(mode, &Setup::seeded(seed));
    make_vulnerable(&mut bench.game.tally);
    bench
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
