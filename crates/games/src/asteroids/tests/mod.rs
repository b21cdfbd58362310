mod achievements;
mod classic;
mod deluxe;
mod fairness;
mod journey;

use super::rules::{
    Asteroids,
    modes::Rules,
    rock::{Kind, Rock},
};
use nearmiss_sim::{Random, Vec2, vec2};

type Bench = crate::testing::Bench<Asteroids>;

/// Puts a rock of radius 10 at `offset` from the rocket, flying left at `speed`.
fn place(bench: &mut Bench, kind: Kind, offset: Vec2, speed: f32) {
    let at = bench.game.rocket + offset;
    bench.game.rocks.push(Rock::new(kind, at, vec2(-speed, 0.0), 10.0, &mut Random::new(0, 0)));
}

/// The median of the seconds that runs last on 101 seeds, when `play` ends each.
fn median_life(rules: &Rules, play: impl Fn(&mut Bench)) -> f32 {
    let life = |seed| {
        let mut bench = Bench::new(Asteroids::new(rules, &nearmiss_sim::Setup::seeded(seed)));
        play(&mut bench);
        bench.now
    };
    let mut lives: Vec<_> = (0..101).map(life).collect();
    lives.sort();
    nearmiss_sim::seconds(lives[50])
}
