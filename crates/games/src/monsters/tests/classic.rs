use super::{Bench, wanderer};
use crate::{
    monsters::rules::{Event, Monsters, arena::shortest_way, modes::CLASSIC, monster::Kind},
    testing::follow_reference_paths,
};
use nearmiss_sim::{Button::*, Game, Input, Outcome, Vec2, ticks, vec2};

fn empty_arena() -> Bench {
    let mut game = Monsters::new(&CLASSIC, &nearmiss_sim::Setup::seeded(1));
    game.arena.monsters.clear();
    Bench::new(game)
}

#[test]
fn the_hero_follows_the_reference_paths() {
    let clear = |game: &mut Monsters| game.arena.monsters.clear();
    follow_reference_paths("monsters", &empty_arena().game, clear, |a, b| {
        shortest_way(a, b).length()
    });
}

#[test]
fn a_wrap_keeps_its_overshoot_and_diagonals_are_faster() {
    let mut bench = empty_arena();
    assert_eq!((bench.game.field(), bench.hero()), (vec2(512.0, 480.0), vec2(272.0, 256.0)));
    bench.hold(&[Right, Down], 1.0);
    assert!(bench.hero().abs_diff_eq(vec2(48.0, 64.0), 0.01));
    bench.hold(&[Left, Right], 1.0);
    assert!(bench.hero().abs_diff_eq(vec2(48.0, 64.0), 0.01));
}

#[test]
fn a_stick_is_its_nearest_of_eight_directions_at_full_speed() {
    let tilt = Input::NONE.with_stick(vec2(0.7, 0.3));
    assert_eq!(CLASSIC.travel(vec2(100.0, 100.0), tilt, 0.5), vec2(228.0, 228.0));
}

#[test]
fn monsters_bounce_off_the_walls_and_do_not_wrap() {
    let mut bench = empty_arena();
    bench.add(Kind::Bouncer, vec2(174.0, -140.0), vec2(100.0, -100.0));
    let bounces = bench.hold(&[], 1.5);
    assert!(matches!(bounces[..], [Event::Bounced { .. }, Event::Bounced { .. }]));
    let monster = &bench.game.arena.monsters[0];
    assert!(monster.at.abs_diff_eq(vec2(396.0, 66.0), 0.01));
    assert_eq!(monster.velocity, vec2(-100.0, 100.0));
}

/// In the original some appeared on the hero, and all set off down and to the right.
#[test]
fn one_more_comes_every_five_seconds_far_from_the_hero_on_any_diagonal() {
    let mut diagonals = [0; 4];
    for seed in 0..100 {
        let mut bench = Bench::new(Monsters::new(&CLASSIC, &nearmiss_sim::Setup::seeded(seed)));
        let mut input = wanderer(seed);
        while bench.now <= ticks(20.0) {
            let monsters = &bench.game.arena.monsters;
            assert_eq!(monsters.len() as u32, 1 + bench.now / ticks(5.0));
            if bench.now.is_multiple_of(ticks(5.0)) {
                let new = monsters.last().unwrap();
                assert!(shortest_way(bench.hero(), new.at).length() >= 160.0);
                assert_eq!(new.at, new.at.clamp(Vec2::splat(16.0), vec2(496.0, 464.0)));
                assert_eq!(new.velocity.abs(), Vec2::splat(100.0));
                diagonals[new.velocity.is_negative_bitmask() as usize] += 1;
            }
            bench.step_unharmed(input());
        }
    }
    assert!(diagonals.iter().all(|count| (95..155).contains(count)), "{diagonals:?}");
}

#[test]
fn the_run_ends_when_both_distances_are_at_most_32() {
    for (apart, outcome) in [
        (vec2(32.0, -32.0), Outcome::Lost),
        (vec2(32.5, 0.0), Outcome::Unfinished),
        (vec2(0.0, -32.5), Outcome::Unfinished),
    ] {
        let mut bench = empty_arena();
        bench.add(Kind::Bouncer, apart, Vec2::ZERO);
        bench.step(Input::NONE);
        assert_eq!(bench.game.status().outcome, outcome);
    }
}

#[test]
fn the_score_is_milliseconds_up_to_the_tick_of_the_catch() {
    let mut bench = empty_arena();
    bench.hold(&[], 1.25);
    assert_eq!((bench.game.status().score, bench.game.status().streak), (1250, None));
    bench.add(Kind::Bouncer, Vec2::ZERO, Vec2::ZERO);
    bench.step(Input::NONE);
    assert_eq!((bench.game.status().score, bench.game.status().outcome), (1258, Outcome::Lost));
}
