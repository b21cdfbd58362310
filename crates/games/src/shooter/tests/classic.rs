use super::{Bench, count, lives_lost};
use crate::shooter::rules::{
    Event, FIELD, Shooter, enemy::Kind, gun::Ammo, modes::CLASSIC, on_field,
};
use nearmiss_sim::{Button::*, Game, Input, Outcome, Setup, Tick, Vec2, seconds, ticks, vec2};

fn start(seed: u64) -> Bench {
    Bench::new(Shooter::new(&CLASSIC, &Setup::seeded(seed)))
}

fn untouchable(seed: u64) -> Bench {
    let mut bench = start(seed);
    bench.game.sky.plane.shield = Tick::MAX;
    bench
}

#[test]
fn the_plane_slides_at_300_and_stays_inside() {
    let mut bench = untouchable(1);
    assert_eq!((bench.game.field(), bench.plane()), (vec2(480.0, 640.0), vec2(240.0, 615.0)));
    bench.hold(&[Left, Up], 0.5);
    assert!(bench.plane().abs_diff_eq(vec2(90.0, 615.0), 0.01));
    bench.hold(&[Left, Right], 0.5);
    assert!(bench.plane().abs_diff_eq(vec2(90.0, 615.0), 0.01));
    bench.hold(&[Left], 1.0);
    assert_eq!(bench.plane().x, 25.0);
    bench.hold(&[Right], 2.0);
    assert_eq!(bench.plane().x, 455.0);
}

#[test]
fn a_light_touch_of_the_stick_is_full_speed() {
    let mut bench = start(1);
    bench.step(Input::NONE.with_stick(vec2(0.3, 0.0)));
    assert_eq!(bench.plane().x, 242.5);
}

#[test]
fn action_fires_from_the_nose_and_repeats_while_held() {
    let mut bench = untouchable(1);
    assert_eq!(count!(bench.hold(&[Special], 0.2), Event::Shot | Event::Bombed { .. }), 0);
    bench.hold(&[Action], 0.1);
    let [shot] = &bench.game.sky.shots[..] else { panic!("one press is one shot") };
    assert!(shot.at.abs_diff_eq(vec2(240.0, 590.0 - 60.0), 0.01));
    assert_eq!(count!(bench.hold(&[Action], 1.5), Event::Shot), 10);
    bench.step(Input::NONE);
    assert_eq!(count!(bench.step(Input::holding(&[Action])), Event::Shot), 1);
}

#[test]
fn enemies_come_from_above_for_the_plane_ever_faster() {
    let mut bench = untouchable(2);
    let mut arrivals = Vec::new();
    while bench.now < ticks(130.0) {
        bench.game.sky.enemies.clear();
        bench.step(Input::toward(if bench.now % 400 < 200 { 1 } else { -1 }, 0));
        if let [enemy] = &bench.game.sky.enemies[..] {
            assert!(enemy.at.y < -20.0 && (20.0..460.0).contains(&enemy.at.x.round()));
            assert!(enemy.velocity.angle_to(bench.plane() - enemy.at).abs() < 0.001);
            arrivals.push((seconds(bench.now), enemy.velocity.length()));
        }
    }
    let pace = |index: usize| vec2(arrivals[index + 1].0 - arrivals[index].0, arrivals[index].1);
    assert!(pace(0).abs_diff_eq(vec2(1.0, 120.0), 0.01));
    assert!(pace(arrivals.len() - 2).abs_diff_eq(vec2(0.4, 200.0), 0.01));
}

#[test]
fn an_enemy_fires_at_the_plane_every_second_and_a_half_while_high_on_the_field() {
    let mut bench = untouchable(3);
    let mut fired = Vec::new();
    for _ in 0..ticks(5.5) {
        bench.game.sky.enemies.truncate(1);
        for event in bench.step(Input::NONE) {
            if let Event::Fired { from, .. } = event {
                let velocity = bench.game.sky.bullets.flying.last().unwrap().velocity;
                assert!(velocity.abs_diff_eq((bench.plane() - from).normalize() * 200.0, 0.01));
                assert!((0.0..400.0).contains(&from.y));
                fired.push(bench.now);
            }
        }
    }
    assert!(bench.game.sky.enemies[0].at.y > 550.0);
    assert!(fired.len() >= 2 && fired.windows(2).all(|pair| pair[1] - pair[0] == ticks(1.5)));
}

/// The original never destroyed an enemy.
#[test]
fn a_shot_and_the_enemy_that_it_hits_are_both_destroyed_for_100() {
    for (aside, kills) in [(25.0, 1), (25.5, 0)] {
        let mut bench = start(1);
        bench.add_target(Kind::Fighter, vec2(aside, -80.0));
        assert_eq!(count!(bench.hold(&[Action], 0.1), Event::Killed { .. }), kills);
        assert_eq!(bench.game.sky.shots.len() as u32, 1 - kills);
        assert_eq!(bench.game.status().score, 100 * kills);
    }
}

#[test]
fn boxes_that_touch_at_a_corner_end_the_run_at_once() {
    for (spare, lost) in [(0.0, 1), (0.5, 0)] {
        let mut shot_at = start(1);
        let mut rammed = start(1);
        shot_at.add_bullet(Ammo::Slug, Vec2::splat(-30.0 - spare), Vec2::ZERO);
        rammed.add_target(Kind::Fighter, Vec2::splat(-45.0 - spare));
        for mut bench in [shot_at, rammed] {
            assert_eq!(lives_lost(&bench.step(Input::NONE)), lost);
            assert_eq!(bench.game.status().outcome == Outcome::Lost, lost == 1);
            assert_eq!(bench.game.status().streak, None);
        }
    }
}

#[test]
fn whatever_leaves_the_field_is_freed() {
    let mut bench = untouchable(4);
    bench.hold(&[Left], 1.0);
    bench.hold(&[Action], 60.0);
    let sky = &bench.game.sky;
    assert!(!sky.shots.is_empty() && sky.shots.iter().all(|shot| shot.at.y > -10.0));
    bench.game.hazards(&mut |at| assert!(on_field(at, 50.0), "{at}"));
}

#[test]
fn no_corner_is_safe_even_with_fire_held() {
    for (seed, side) in (0..20).zip([Left, Right].into_iter().cycle()) {
        let mut bench = start(seed);
        assert_eq!(lives_lost(&bench.hold(&[side, Action], 20.0)), 1);
        assert!(bench.plane().x.min(FIELD.x - bench.plane().x) == 25.0);
    }
}
