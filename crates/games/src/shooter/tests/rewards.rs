//! Wingmen, stars and fever's balloons.

use super::{Bench, count, empty_sky, lives_lost, practice};
use crate::{
    shooter::{
        DELUXE, DELUXE_2,
        rules::{Event, enemy::Kind, pickup::Prize, weapons::LANCE},
    },
    testing::start_fever,
};
use nearmiss_sim::{Input, Tick, ticks, vec2};

#[test]
fn the_wingmen_join_by_the_eleventh_second_wherever_the_plane_is() {
    for (seed, input) in (0..).zip(Input::MOVES) {
        for (mode, joins) in [(&DELUXE, true), (&DELUXE_2, false)] {
            let mut bench = practice(mode, 0, seed);
            bench.game.sky.plane.shield = Tick::MAX;
            for _ in 0..ticks(11.0) {
                bench.step(input);
            }
            assert_eq!(bench.game.sky.plane.has_wingmen, joins, "{input:?}");
        }
    }
}

/// The angle from straight up of each rocket that is fired in two seconds.
fn rockets(prepare: fn(&mut Bench)) -> Vec<f32> {
    let mut bench = empty_sky(&DELUXE);
    bench.game.sky.plane.has_wingmen = true;
    prepare(&mut bench);
    let mut angles = Vec::new();
    for _ in 0..ticks(2.0) {
        bench.step(Input::NONE);
        for rocket in bench.game.sky.shots.drain(..).filter(|shot| shot.is_rocket) {
            angles.push(rocket.velocity.perp().to_angle().to_degrees().round());
        }
    }
    angles
}

#[test]
fn each_wingman_fires_twice_a_second_or_once_beside_a_lance() {
    assert_eq!(rockets(|_| ()), [0.0; 8]);
    assert_eq!(rockets(|bench| bench.journey().taken[0] = Some(LANCE)), [0.0; 4]);
}

#[test]
fn in_fever_five_times_the_rockets_sweep_to_both_sides() {
    let angles = rockets(|bench| start_fever(&mut bench.game.sky.tally));
    assert_eq!(angles.len(), 40);
    assert!([-48.0, 0.0, 48.0].iter().all(|angle| angles.contains(angle)), "{angles:?}");
}

#[test]
fn a_plane_that_waits_in_a_lane_of_stars_grazes_every_bullet_unhurt() {
    let mut bench = empty_sky(&DELUXE);
    bench.add_target(Kind::Kite, vec2(-100.0, -300.0)).guns = Kind::Kite.spec().guns;
    bench.hold(&[], 1.0);
    bench.game.sky.enemies.clear();
    let stars = &bench.game.sky.pickups;
    assert_eq!((stars.len(), bench.game.sky.bullets.flying.len()), (2, 2));
    bench.game.sky.plane.at.x = stars[0].at.x;
    let events = bench.hold(&[], 3.0);
    assert_eq!(count!(events, Event::Collected { prize: Prize::Star, .. }), 2);
    assert_eq!((count!(events, Event::NearMiss(_)), lives_lost(&events)), (2, 0));
}

#[test]
fn a_burst_has_one_star_and_revision_2_has_none() {
    for (mode, stars) in [(&DELUXE, 1), (&DELUXE_2, 0)] {
        let mut bench = empty_sky(mode);
        bench.add_target(Kind::Manta, vec2(150.0, -400.0)).guns = Kind::Manta.spec().guns;
        bench.hold(&[], 1.0);
        let sky = &bench.game.sky;
        assert_eq!((sky.bullets.flying.len(), sky.pickups.len()), (10, stars));
    }
}

#[test]
fn fever_sends_twenty_balloons_a_second() {
    for (mode, balloons) in [(&DELUXE, 20), (&DELUXE_2, 0)] {
        let mut bench = empty_sky(mode);
        start_fever(&mut bench.game.sky.tally);
        let popped = count!(bench.hold(&[], 1.0), Event::Popped { .. });
        assert_eq!(bench.game.sky.enemies.len() as u32 + popped, balloons);
    }
}

#[test]
fn a_balloon_bursts_at_a_touch_and_does_no_harm() {
    let mut bench = empty_sky(&DELUXE);
    bench.add_target(Kind::Balloon, vec2(0.0, 10.0));
    let events = bench.hold(&[], 1.0);
    assert_eq!((count!(events, Event::Popped { points: 10, .. }), lives_lost(&events)), (1, 0));
}
